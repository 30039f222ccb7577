// Each view of the playground, used as a person would. One file, so that one browser serves all.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { openapi } from "../support/contract.mjs";
import { solves } from "../support/puzzles.mjs";
import { blank, phone, sample, startPlayground } from "./playground.mjs";

const { service, visit, stop } = await startPlayground();
after(stop);

async function playToTheEnd({ page, press, shows }, caption) {
  await page.getByLabel("Speed").selectOption("2000");
  await press("Play");
  await shows(".caption", caption);
  await page.getByRole("button", { name: "Play" }).waitFor();
}

describe("Sudoku", () => {
  test("a newcomer sees a search that plays", () =>
    visit("", async ({ page, shows, press }) => {
      await shows(".caption", "Place");
      await press("Pause");
      const position = await page.getByRole("slider").inputValue();
      for (let frame = 0; frame < 20; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.equal(await page.getByRole("slider").inputValue(), position);
    }, { reducedMotion: "no-preference" }));

  test("a pasted drawing is read, solved and rated, and its command runs", () =>
    visit(`#sudoku?puzzle=${blank}`, async ({ page, says, shows, press, grid, paste, runCommand }) => {
      await says("More than one solution");
      await paste(sample.replace(/(...)(...)(...)/g, "| $1 | $2 | $3 |\n"));
      await says("Exactly one solution");
      assert.equal(await grid(), sample);
      await press("Solve");
      await shows(".figures", /difficulty.*rating\d\.\d/);
      assert.ok(solves(sample, await grid()));
      assert.equal((await runCommand()).solution, await grid());

      await page.getByLabel("Or paste one").fill("# Ann's\n1,2,0,0\n3,0,1,0\n0,3,0,1\n0,0,4,3");
      await press("Read it");
      await says("Exactly one solution");
      assert.equal(await grid(), "12..3.1..3.1..43");
      assert.equal((await runCommand()).status, "unique");
    }));

  test("errors are shown as text, with conflicts lit", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, lit, grid, paste, isAccessible }) => {
      await says("Exactly one solution");
      const short = sample.slice(1);
      await paste(short);
      await says((await service.post("/sudoku", { puzzle: short })).json.detail);
      assert.equal(await grid(), sample);
      await paste(`11${blank.slice(2)}`);
      await says("The givens clash");
      assert.deepEqual(await lit(".conflict"), [[0, 0], [0, 1]]);
      await isAccessible();
      await page.goto(`${service.url}/#sudoku?rules=${encodeURIComponent('{"<img src=x>":1}')}`);
      await says('"<img src=x>" is not an option');
      await page.goto(`${service.url}/#sudoku?rules={"cag`);
      await says("cut short");
      await page.route("**/sudoku/convert", (route) => route.fulfill({ status: 502, body: "<html>" }));
      await paste(sample);
      await says("502");
    }, { refusals: [400, 422, 502] }));

  test("the keyboard alone enters givens and answers", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, lit, grid, keys }) => {
      await says("Exactly one solution");
      await keys(...Array(8).fill("Tab"), "ArrowRight", "2");
      await says("conflict");
      assert.deepEqual(await lit(".conflict"), [[0, 1], [0, 2]]);
      await keys("Backspace", "6", "9");
      await says("42 cells to go");
      assert.equal(await grid(), `.6${sample.slice(2)}`);
      await page.getByRole("button", { name: "Empty grid" }).press("Enter");
      await says("An empty grid");
      await keys(..."53..7....", "7", "Backspace", "6");
      await says("More than one solution");
      assert.deepEqual(await lit(".given"), [[0, 0], [0, 1], [0, 4], [1, 0]]);
      assert.equal(await grid(), `53..7....6${blank.slice(10)}`);
    }));

  test("a hint nudges, lights its step, and survives a link", async () => {
    const { puzzle } = (await service.get("/sudoku/generate?difficulty=hard&seed=1")).json.puzzles[0];
    const entries = [...blank];
    let hint;
    for (;;) {
      hint = (await service.post("/sudoku/hint", { puzzle, entries: entries.join("") })).json;
      if (hint.steps.length > 1) break;
      for (const { cell, value } of hint.steps[0].placements) entries[cell[0] * 9 + cell[1]] = value;
    }
    const [step] = hint.steps;
    const showsTheStep = async ({ page, says, lit }) => {
      await says(step.explanation);
      assert.deepEqual(await lit(".reason"), step.cells);
      assert.ok((await page.locator(".overlay svg > *").count()) > step.eliminations.length);
      assert.deepEqual(new Set((await lit(".reduced")).map(String)), new Set(step.eliminations.map(({ cell }) => `${cell}`)));
    };
    const link = await visit(`#sudoku?puzzle=${puzzle}&entries=${entries.join("")}`, async (tab) => {
      await tab.says("to go");
      await tab.press("Hint");
      await tab.says(hint.nudge);
      await tab.press("Show me");
      await showsTheStep(tab);
      await tab.isAccessible();
      return tab.link("step=1");
    });
    await visit(link, async (tab) => {
      await showsTheStep(tab);
      for (let left = hint.steps.length; left > 1; left--) await tab.press("Next step");
      await tab.press("Fill it in");
      const [{ cell, value }] = hint.steps.at(-1).placements;
      assert.equal(await tab.cell(...cell).textContent(), `${value}`);
    });
  });

  test("a hint points out a mistake", () =>
    visit(`#sudoku?puzzle=${sample}&entries=3${blank.slice(1)}&show=hint`, async ({ says, lit }) => {
      await says("A mistake");
      assert.deepEqual(await lit(".mistake"), [[0, 0]]);
    }));

  test("a generated killer keeps its cages in a link, and prints", async () => {
    const link = await visit(`#sudoku?puzzle=${sample}`, async ({ page, press, says, link }) => {
      await says("Exactly one solution");
      await page.getByLabel("Variant").selectOption("killer");
      await press("Generate");
      await says("A new puzzle");
      return link("cages");
    });
    await visit(link, async ({ page, press, says }) => {
      await says("Exactly one solution");
      const { cages } = JSON.parse(new URLSearchParams(link.split("?")[1]).get("rules"));
      assert.equal(await page.locator(".backdrop text").count(), cages.length);
      const [download] = await Promise.all([page.waitForEvent("download"), press("Print")]);
      assert.equal(readFileSync(await download.path(), "latin1").slice(0, 5), "%PDF-");
    });
  });

  test("a trace plays to its end, steps back, and is shared at that step", async () => {
    const [link, shown] = await visit(`#sudoku?puzzle=${sample}&show=watch`, async (tab) => {
      await playToTheEnd(tab, "Solution 1 is found");
      assert.ok(solves(sample, await tab.grid()));
      assert.equal((await tab.lit(".solution")).length, 43);
      await tab.press("Step back");
      await tab.press("Step back");
      assert.deepEqual(await tab.lit(":empty"), [[8, 8]]);
      assert.equal((await tab.lit(".forward")).length, 42);
      await tab.shows(".depth", "42");
      return [await tab.link("at=126"), await tab.grid()];
    });
    await visit(link, async ({ shows, grid, press }) => {
      await shows(".count", "126 / 128");
      assert.equal(await grid(), shown);
      await press("To the start");
      assert.equal(await grid(), sample);
    });
  });

  test("a search that runs out of time still plays", () =>
    visit(`#sudoku?show=watch&puzzle=${".".repeat(625)}`, async ({ says, shows, press }) => {
      await says("The search needs more time");
      await shows(".count", "0 / 200,000 or more");
      await press("To the next solution, or the end");
      await shows(".count", "200,000 / 300,000 or more");
    }, { refusals: [422] }));
});

describe("Queens", () => {
  const columns = async (lit, selector = ".queen") => (await lit(selector)).map(([, column]) => column);

  test("solutions are paged, shared and counted", async () => {
    const { solutions } = (await service.get("/queens?n=8&goal=all")).json;
    const link = await visit("#queens?solution=20", async ({ says, press, lit, link }) => {
      await says("Solution 20 of 92");
      await press("Next solution");
      await says("Solution 21");
      assert.deepEqual(await columns(lit), solutions[20]);
      return link("solution=21");
    });
    await visit(link, async ({ page, says, press, lit, runCommand }) => {
      await says("Solution 21");
      await press("Previous");
      await says("Solution 20");
      assert.deepEqual(await columns(lit), solutions[19]);
      await press("Count");
      await says("92 solutions, 12 up to symmetry");
      assert.equal((await runCommand()).count, 92);
      await page.getByLabel("n", { exact: true }).fill("3");
      await page.keyboard.press("Enter");
      await says("No solution");
    });
  });

  test("placed queens and blocked squares bind the solutions, and a clash is an error", () =>
    visit("#queens", async ({ page, says, cell, lit }) => {
      await says("Solution 1");
      await cell(0, 0).click();
      await says("Solution 1 of 4");
      await page.getByLabel("blocks").check();
      await cell(1, 6).click();
      await says("Solution 1 of 2");
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Shift+Q");
      await says("conflict");
      assert.deepEqual(await lit(".conflict"), [[0, 0], [0, 6]]);
    }, { refusals: [422] }));

  test("a trace plays to its end and steps back, with rejected moves on request", () =>
    visit("#queens?n=4&show=watch", async (tab) => {
      await playToTheEnd(tab, "Solution 1 is found");
      assert.deepEqual(await columns(tab.lit, ".solution"), [1, 3, 0, 2]);
      for (let step = 0; step < 5; step++) await tab.press("Step back");
      await tab.shows(".caption", "Take a queen back from r1c1");
      assert.deepEqual(await tab.lit(".back"), [[0, 0]]);
      await tab.page.getByLabel("Rejected moves").check();
      await tab.shows(".count", "21 / 31");
      await tab.shows(".caption", "Take a queen back from r1c1");
      await tab.shows(".so-far", "calls5tests17placements4backtracks4");
      await tab.page.getByLabel("Rejected moves").uncheck();
      await tab.shows(".count", "8 / 13");
      await tab.page.getByLabel("Rejected moves").check();
      await tab.shows(".count", "21 / 31");
      await tab.press("To the start");
      await tab.press("Step forward");
      await tab.press("Step forward");
      await tab.shows(".caption", "Reject a queen in r2c1: column, by r1c1");
    }));

  test("any moment of a trace in several parts shows what replaying them would", async () => {
    const events = [];
    for (const from of [0, 100000])
      for (const event of (await service.get(`/queens?n=11&trace=true&trace_limit=100000&trace_from=${from}`)).json.trace.events)
        events.push(event);
    await visit("#queens?n=11&show=watch&all=true", async ({ page, shows, lit }) => {
      await shows(".count", "0 / 336,530");
      for (const position of [100000, 1, 77777, 100001, 150001]) {
        const queens = [];
        for (const { event, value } of events.slice(0, position))
          if (event === "place") queens.push(value);
          else if (event === "remove") queens.pop();
        await page.getByRole("slider").fill(`${position}`);
        await shows(".count", `${position.toLocaleString("en")} / `);
        const placed = events.slice(0, position).filter(({ event }) => event === "place").length;
        await shows(".so-far", `placements${placed.toLocaleString("en")}backtracks`);
        assert.deepEqual(await columns(lit, ".queen:not(.back)"), queens);
      }
    });
  });
});

describe("Series", () => {
  test("a recursion stands beside its loop, and a link repeats it", async () => {
    const link = await visit("#series", async ({ page, says, shows, press, link }) => {
      await shows(".calls", "fibonacci(5) → 5");
      assert.equal(await page.getByRole("group", { name: "The recursion" }).locator("li").count(), 15);
      assert.equal(await page.getByRole("group", { name: "The loop" }).locator("li").count(), 6);
      await shows(".calls", "pass 4 → 3");
      await page.getByRole("combobox").selectOption("factorial");
      await page.getByLabel("n", { exact: true }).fill("20");
      await press("Compute");
      await says("2432902008176640000");
      return link("n=20");
    });
    await visit(link, async ({ page, says, runCommand }) => {
      await says("2432902008176640000");
      assert.equal((await runCommand()).value, "2432902008176640000");
      await page.getByRole("combobox").selectOption("reverse");
      await says("three two one");
      assert.equal((await runCommand()).value, "three\ntwo\none\n");
    });
  });

  test("a recursion that is too deep leaves the value and the loop", () =>
    visit("#series?name=sum&n=20000", async ({ page, says, shows, press }) => {
      await says("200010000");
      await shows(".problem", "calls deep");
      assert.doesNotMatch(await page.locator(".problem").textContent(), /=/);
      await shows(".calls", "pass 3 → 6");
      await page.getByLabel("n", { exact: true }).fill("-1");
      await press("Compute");
      await says("never end");
    }, { refusals: [400] }));

  test("a deep recursion stays in its box, and numbers stay whole", () =>
    visit("#series?name=range&from=100000&to=100150", async ({ page, shows }) => {
      await shows(".calls", "depth 150 range(100150, 100150) → 100150");
      const box = await page.locator(".calls").first().boundingBox();
      const deepest = await page.locator(".calls").first().locator("code").last().boundingBox();
      assert.ok(deepest.x < box.x + box.width * 0.6);
      const broken = await page.locator(".value").evaluate(({ firstChild: text }) =>
        [...text.data.matchAll(/\d+/g)].filter(({ index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + 6);
          return range.getClientRects().length > 1;
        }),
      );
      assert.deepEqual(broken, []);
    }, phone));

  test("a long value is copied and downloaded whole", () =>
    visit("#series?name=pi&digits=20000", async ({ page, says, press }) => {
      const { value } = (await service.get("/series/pi?digits=20000")).json;
      await says("15,002 characters are not shown");
      await press("Copy value");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), value);
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
      assert.equal(readFileSync(await download.path(), "utf8"), value);
    }, { permissions: ["clipboard-read"] }));

  test("Nilakantha's error falls with depth, below its bound", () =>
    visit("#series?name=nilakantha&depth=500", async ({ page, shows }) => {
      await shows(".outcome", "3.141592653340542");
      await page.locator(".plot").waitFor();
      assert.equal(await page.locator(".chosen").textContent(), "Depth 500: 2.49e-10");
      const [bound, error] = await page.$$eval("polyline", (lines) => lines.map((line) => Array.from(line.points, ({ y }) => y)));
      assert.ok(error.every((y, index) => y >= bound[index] && y >= (error[index - 1] ?? 0)));
    }));
});

test("the reference lists every operation, runs its examples, and is shared open", async () => {
  const link = await visit("#api", async ({ page, shows, link }) => {
    await shows("summary", "/sudoku/render");
    const ids = await page.$$eval("details:has(b)", (all) => all.map(({ id }) => id));
    const operations = Object.values(openapi.paths).flatMap(Object.values);
    assert.deepEqual(ids.sort(), operations.map(({ operationId }) => operationId).sort());
    await page.getByText("/series/sum", { exact: true }).click();
    const shared = await link("open=getSeriesSum");
    await page.$$eval("details", (all) => all.forEach((entry) => (entry.open = true)));
    await shows("#Stats", "elapsed_us");
    await shows(".outcome", openapi.info.summary);
    await page.$$eval(".example .spread button", (buttons) => buttons.forEach((run) => run.click()));
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
    assert.equal(await page.locator(".example .value").count(), await page.locator(".example").count());
    assert.deepEqual(await page.locator(".example .value", { hasText: '"detail"' }).allTextContents(), []);
    return shared;
  });
  await visit(link, async ({ page, press, shows }) => {
    await press("Run");
    await shows("#getSeriesSum .value", '"5050"');
    await page.getByLabel("Query").fill("n=4");
    await shows("#getSeriesSum .command", "sum?n=4");
    await press("Run");
    await shows("#getSeriesSum .value", '"10"');
    await page.getByRole("link", { name: "Problem" }).first().click();
    await page.locator("#Problem").getByRole("link", { name: "Code" }).click();
    await shows("#Code", "bad_json | bad_parameter");
    assert.equal(await page.getByLabel("Query").inputValue(), "n=4");
  });
});

for (const [name, device] of Object.entries({
  "on a desktop in the dark": { colorScheme: "dark" },
  "on a phone": phone,
}))
  test(`each view is accessible ${name}`, () =>
    visit("", async ({ page, isAccessible }) => {
      for (const [hash, last] of [
        ["sudoku?show=watch&at=61", ".latest"],
        ["queens?show=watch&at=60", ".queen.latest"],
        [`sudoku?puzzle=${sample}&show=hint&step=1`, ".overlay svg"],
        [`setter?rules=${JSON.stringify({ rules: [{ type: "thermo", cells: [[0, 0], [0, 1]] }] })}`, ".marks"],
        ["levels?regions=AABB-CCBB-CCDD-CCDD&step=1", ".eliminated"],
        ["book", ".book .headline"],
        ["series?name=nilakantha", ".calls"],
        ["api?open=postSudoku", ".example"],
      ]) {
        await page.goto(`${service.url}/#${hash}`);
        await page.locator(last).first().waitFor();
        await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
        await isAccessible();
      }
    }, device));
