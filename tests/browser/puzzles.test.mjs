// Causes, pencil marks, rules, the setter, levels and books in the playground.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { openapi } from "../support/contract.mjs";
import { solves } from "../support/puzzles.mjs";
import { sample, startPlayground } from "./playground.mjs";

const { service, visit, stop } = await startPlayground();
after(stop);

const post = async (path, body) => (await service.post(path, body)).json;
const addressOf = ({ puzzle, ...rules }) => `${new URLSearchParams({ puzzle, rules: JSON.stringify(rules) })}`;
const marksOf = (page) => page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.querySelector(".marks")?.textContent.replaceAll(" ", "") ?? ""));

describe("Causes", () => {
  test("an unsolvable and an ambiguous Sudoku have their cells lit, whatever was pressed", () =>
    visit(`#sudoku?puzzle=3${sample.slice(1)}`, async ({ says, lit, paste, press }) => {
      const { core_givens, suspects } = await post("/sudoku/analysis", { puzzle: `3${sample.slice(1)}` });
      await says(/No solution.*cannot hold together/);
      assert.deepEqual([await lit(".conflict"), await lit(".suspect")], [core_givens, suspects]);
      await paste(".2.4.4.221434321");
      for (const action of ["Solve", "Hint", "Print"]) {
        await press(action);
        await says(/More than one solution.*differ in 4 cells/);
        assert.deepEqual(await lit(".open"), [[0, 0], [0, 2], [1, 0], [1, 2]]);
      }
    }, { refusals: [422] }));

  test("an analysis that runs out of time keeps the verdict, and says that it is partial", () =>
    visit("#queens?n=1", async ({ page, says }) => {
      await page.route("**/sudoku/analysis", (route) => route.continue({ postData: { ...route.request().postDataJSON(), timeout_ms: 1 } }));
      await page.goto(`${service.url}/#setter?puzzle=${"0".repeat(256)}`);
      await says(/More than one solution.*Time ran out before the analysis/);
    }, { refusals: [422] }));

  test("a queens board without a completion has its queens or its line lit", () =>
    visit("#queens?n=4&board=Q000000000000000", async ({ page, says, lit }) => {
      await says("The queen at r1c1 cannot stay");
      assert.deepEqual(await lit(".conflict"), [[0, 0]]);
      await page.goto(`${service.url}/#queens?n=4&board=0000${"%23".repeat(4)}00000000&show=count`);
      await says("Row 2 has no free square");
      assert.deepEqual(await lit(".conflict"), [[1, 0], [1, 1], [1, 2], [1, 3]]);
    }));

  test("a search that ran out of time is given longer, and then has an end", () =>
    visit("#queens?n=1", async ({ page, says, shows, press }) => {
      await page.route(/timeout_ms=2000/, (route) => route.continue({ url: route.request().url().replace("=2000", "=1") }));
      await page.goto(`${service.url}/#queens?n=11&show=watch&all=true`);
      await press("Search for longer");
      await says("finds a solution");
      await shows(".count", "0 / 336,530");
    }, { refusals: [422] }));

  test("a long search plays over the end of a part, and reaches its solution", () => {
    const puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    return visit(`#sudoku?puzzle=${puzzle}&show=watch&at=99990&rejects=true`, async ({ shows, press, grid }) => {
      const { stats } = await post("/sudoku", { puzzle, limit: 1, algorithm: "backtracking" });
      await press("Play");
      await shows(".count", /^100,00[2-9] \/ |^100,0[1-9]\d \/ /);
      await press("To the next solution, or the end");
      await shows(".caption", "Solution 1 is found");
      assert.ok(solves(puzzle, await grid()));
      const count = (name) => name + stats[name].toLocaleString("en");
      await shows(".so-far", ["calls", "tests", "placements", "backtracks"].map(count).join(""));
    });
  });
});

describe("Pencil marks", () => {
  test("they are typed, kept in the address, and checked by a hint", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, press, cell, keys, lit }) => {
      await page.getByLabel("marks", { exact: true }).check();
      await cell(0, 0).click();
      await keys("9", "3", "5", "9");
      await page.reload();
      await press("Hint");
      await says("A mistake");
      assert.deepEqual([(await marksOf(page))[0], await lit(".mistake")], ["35", [[0, 0]]]);
      await cell(0, 0).click();
      await keys("Delete");
      await press("Mark all");
      await says("Every candidate");
      const { candidates } = await post("/sudoku/hint", { puzzle: sample });
      assert.deepEqual(await marksOf(page), candidates.flat().map((values, index) => (sample[index] === "." ? values.join("") : "")));
    }));

  test("pasted ones are part of the puzzle", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, press, paste, hasGrid }) => {
      await paste("34 2 13 4\n13 4 13 2\n2 1 4 3\n4 3 2 1");
      await hasGrid(".2.4.4.221434321");
      await page.reload();
      await says("Exactly one solution");
      assert.equal((await marksOf(page))[0], "34");
      await press("Solve");
      await hasGrid("3214143221434321");
    }));

  test("hints on a killer never repeat an elimination", async () => {
    const { puzzle, cages } = (await service.get("/sudoku/generate?variant=killer&size=6&difficulty=medium&seed=1")).json.puzzles[0];
    await visit(`#sudoku?${addressOf({ puzzle, cages })}`, async ({ page, press }) => {
      const removed = [];
      for (let hints = 0; hints < 4; hints++) {
        const [reply] = await Promise.all([page.waitForResponse("**/sudoku/hint"), press(hints ? "Fill it in" : "Hint")]);
        const { steps } = await reply.json();
        removed.push(...steps.flatMap((step) => step.eliminations.map((each) => JSON.stringify(each))));
        for (const index of steps.keys()) await page.getByRole("button", { name: index ? "Next step" : "Show me" }).press("Enter");
      }
      assert.ok(removed.length > 0);
      assert.equal(new Set(removed).size, removed.length);
    });
  });

  test("a step with several views draws the one that is chosen", async () => {
    const puzzle = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    const entries = [...".".repeat(81)];
    let number = 0;
    while (!number) {
      const { steps } = await post("/sudoku/hint", { puzzle, entries: entries.join("") });
      number = steps.findIndex(({ views }) => views.length > 1) + 1;
      if (!number) for (const { cell, value } of steps.at(-1).placements) entries[cell[0] * 9 + cell[1]] = value;
    }
    await visit(`#sudoku?puzzle=${puzzle}&entries=${entries.join("")}&show=hint&step=${number}`, async ({ page, says, link }) => {
      await says(`Step ${number} of`);
      const first = await page.locator(".overlay").innerHTML();
      await page.getByLabel("View", { exact: true }).selectOption("1");
      await link("view=1");
      await says(`Step ${number} of`);
      assert.ok(await page.locator(".overlay svg > *").count());
      assert.notEqual(await page.locator(".overlay").innerHTML(), first);
    });
  });
});

describe("Rules", () => {
  test("every type is drawn inside the page and stated, and marks stand where a step's do", () =>
    visit("#queens?n=1", async ({ page, says }) => {
      const examples = readFileSync("docs/rules/examples.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));
      for (const { puzzle, rules } of examples) {
        await page.evaluate((hash) => new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = hash;
        }), `#sudoku?${addressOf({ puzzle, rules })}&type=givens`);
        await says("solution");
        const shown = await page.evaluate(() => {
          const left = document.querySelector(".stage").getBoundingClientRect().left;
          const shapes = [...document.querySelectorAll(".backdrop svg > *")];
          const isInside = shapes.every((shape) => shape.getBoundingClientRect().left > left - 8);
          return { isInside, captions: document.querySelector(".captions").children.length > 0, isCrowded: Boolean(document.querySelector(".crowded")) };
        });
        const { text } = await service.post("/sudoku/render", { puzzle, rules });
        assert.deepEqual(shown, { isInside: true, captions: true, isCrowded: text.includes('font-size="52"') }, rules[0].type);
      }
    }));

  test("each variant of the generator is offered, and its puzzle keeps its rules, in a book too", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, shows, press }) => {
      const { description } = openapi.paths["/sudoku/generate"].get.parameters.find(({ name }) => name === "variant");
      const offered = await page.getByLabel("Variant").locator("option").evaluateAll((options) => options.map(({ value }) => value));
      assert.deepEqual(offered.slice(1), description.match(/\(the default\), ([^.]*)/)[1].split(", "));
      await page.getByLabel("Variant").selectOption("thermo");
      await page.getByLabel("Size").selectOption("6");
      await press("Generate");
      await says("A new puzzle");
      await page.reload();
      await says("Exactly one solution");
      await shows(".captions", "thermometer");
      await page.goto(`${service.url}/#book?sections=${JSON.stringify([{ count: 1, variant: "little_killer", size: "6" }])}`);
      const [download] = await Promise.all([page.waitForEvent("download"), press("Make the book")]);
      assert.match(`${execFileSync("pdftotext", [await download.path(), "-"])}`, /little killer Sudoku.*diagonal/s);
    }));

  test("in the dark, a black dot stays black", () =>
    visit(`#sudoku?${addressOf({ puzzle: sample, rules: [{ type: "ratio", cells: [[0, 0], [0, 1]] }] })}`, async ({ page, says, isAccessible }) => {
      await says("solution");
      assert.equal(await page.locator(".backdrop").evaluate((layer) => getComputedStyle(layer).filter), "none");
      await isAccessible();
    }, { colorScheme: "dark" }));

  test("a pasted link brings its rules, and a warning for its drawings", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, shows, paste, hasGrid }) => {
      const rules = [{ type: "thermo", cells: ["r1c1", "r1c2"] }];
      await paste((await post("/sudoku/convert", { puzzle: "1..4.41.2.4..3.1", rules, to: "sudokupad" })).link);
      await hasGrid("1..4.41.2.4..3.1");
      await shows(".captions", "thermometer");
      const grid = Array(4).fill(Array(4).fill({}));
      await paste(JSON.stringify({ size: 4, grid, line: [{ lines: [["R1C1", "R2C2"]] }] }));
      await shows(".notice", "drawings (line)");
      await page.reload();
      await shows(".notice", "drawings (line)");
    }));

  test("a setter picks cells and a type, sees the verdict and the true candidates, and gets a link", () =>
    visit("#setter?puzzle=0204040221434321", async ({ page, says, press, cell, lit, keys, hasGrid }) => {
      await says("More than one solution");
      assert.deepEqual((await marksOf(page)).slice(0, 4), ["13", "", "13", ""]);
      const menu = page.getByLabel("Rule", { exact: false }).and(page.getByRole("combobox"));
      const types = await menu.locator("option").evaluateAll((options) => options.map(({ value }) => value));
      assert.deepEqual(types, openapi.components.schemas.SudokuRules.items.oneOf.map(({ title }) => title));

      await menu.selectOption("difference");
      for (const column of [0, 2]) await cell(0, column).click();
      assert.deepEqual(await lit("[aria-selected]"), [[0, 0], [0, 2]]);
      await press("Add rule");
      await says("That cannot be done");
      await menu.selectOption("thermo");
      await press("Add rule");
      await says("Exactly one solution");
      assert.deepEqual((await marksOf(page)).slice(0, 4), ["1", "", "3", ""]);

      await press("SudokuPad link");
      const link = await page.getByRole("link", { name: "Open it in SudokuPad" }).getAttribute("href");
      assert.deepEqual(await post("/sudoku/convert", { puzzle: link }), { puzzle: ".2.4.4.221434321", rules: [{ type: "thermo", cells: [[0, 0], [0, 2]] }] });

      await menu.selectOption("sum");
      await page.getByLabel("Cells").fill("r1c1 r2c1");
      await page.getByRole("spinbutton", { name: "Value" }).fill("7");
      await page.getByLabel("Coefficients").fill("2 1");
      await press("Add rule");
      await says(/No solution.*rule 1 \(Thermo\).*rule 2 \(Sum\)/);
      await press("Remove rule 1");
      await says("Exactly one solution");
      await keys("Control+z");
      await says("No solution");
      await press("Remove rule 1");
      await menu.selectOption("equal_sum");
      await cell(0, 0).click();
      await press("Next group");
      await cell(1, 2).click();
      await press("Add rule");
      await page.getByText("r1c1; r2c3").waitFor();
      await press("Play it here");
      await press("Solve");
      await hasGrid("3214143221434321");
    }, { refusals: [400] }));
});

describe("Levels", () => {
  test("a level is played with clicks, keys and hints, and survives a reload", () =>
    visit("#levels?regions=AABB-CCBB-CCDD-CCDD", async ({ page, says, press, cell, keys, lit }) => {
      await says("4 queens to go");
      await cell(0, 0).dblclick();
      await press("Hint");
      await says("The queen on r1c1 is wrong");
      assert.deepEqual(await lit(".conflict"), [[0, 0]]);
      await cell(0, 0).click();
      await keys("ArrowRight", "q");
      await says("3 queens to go");
      await press("Hint");
      await press("Show me");
      await page.reload();
      const [step] = (await post("/queens/hint", { regions: ["AABB", "CCBB", "CCDD", "CCDD"], board: [".Q..", "....", "....", "...."] })).steps;
      await says(step.explanation);
      assert.deepEqual([await lit(".eliminated"), await lit(".evidence")], [step.eliminations, [[0, 1]]]);
      await press("Next step");
      await press("Fill it in");
      await says("Look");
      await cell(2, 0).dblclick();
      await cell(3, 2).dblclick();
      await says("Solved. Well done!");
    }));

  test("a Star Battle is generated, and Back returns to the level before", () =>
    visit("#levels", async ({ page, says, shows, press, link }) => {
      await says("8 queens to go");
      const first = await link("regions");
      await page.getByLabel("Game").selectOption("2");
      await page.getByLabel("Difficulty").selectOption("easy");
      await press("Generate");
      await says("20 stars to go");
      await shows(".stage", /two stars in each row|2 stars in each row/);
      await page.goBack();
      await says("8 queens to go");
      assert.equal(await link("regions"), first);
    }));
});

test("a book has the sections and the paper that were chosen", () =>
  visit("#book?seed=5", async ({ page, press, says }) => {
    const make = async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), press("Make the book")]);
      const file = await download.path();
      return execFileSync("pdfinfo", [file]) + execFileSync("pdftotext", [file, "-"]);
    };
    await page.getByLabel("How many").fill("3");
    await press("Add a section");
    await page.getByLabel("Kind").last().selectOption("killer");
    await page.getByLabel("Difficulty").last().selectOption("medium");
    await page.getByLabel("Title").fill("Łatwe");
    await page.getByLabel("Paper").fill("6x9");
    await page.getByLabel("Per page").selectOption("6");
    await page.reload();
    await says("A book of 6 puzzles");
    await press("Make the book");
    await says(/under 7 pt\. Put fewer on a page/);
    await page.getByLabel("Per page").selectOption("");
    assert.match(await make(), /432 x 648 pts.*Łatwe.*Easy Sudoku.*Medium killer Sudoku/s);
    await page.getByLabel("A book of").selectOption("queens");
    assert.match(await make(), /Easy Queens/);
    await page.goBack();
    await says("A book of 6 puzzles");
  }, { refusals: [400] }));
