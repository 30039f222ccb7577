// The playground shows no stale answer, says what went wrong in its own words, and loses no work.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, describe, test } from "node:test";
import { solves } from "../support/puzzles.mjs";
import { blank, phone, sample, startPlayground } from "./playground.mjs";

const { service, visit, stop } = await startPlayground();
after(stop);

const zeros = (grid) => grid.replaceAll(".", "0");
const outcome = (page) => page.locator(".outcome").textContent();

/** Passes the requests to a path on with next to no time. */
const hurry = (page, path) =>
  page.route((url) => url.pathname === path && !url.search.includes("timeout_ms"), (route) => route.continue({ url: `${route.request().url()}&timeout_ms=20` }));

describe("Requests", () => {
  test("a slow count says so, with its time and Stop, and not the answer before", () =>
    visit("#queens?show=count", async ({ page, says, shows, press, hold, lit, isAccessible }) => {
      await says("92 solutions");
      await hold("/queens");
      await page.getByLabel("n", { exact: true }).fill("32");
      await press("Count");
      await shows(".pending", /Counting…(?!0\.0)\d+\.\d s/);
      assert.deepEqual([await outcome(page), await lit(".queen")], ["", []]);
      const [failed] = await Promise.all([page.waitForEvent("requestfailed", (request) => request.url().includes("count")), press("Stop")]);
      assert.match(failed.url(), /n=32/);
      await says("Stopped after");
      await page.goto(`${service.url}/#queens?n=4`);
      await shows(".pending", "Searching…");
      await isAccessible();
    }));

  test("a reply that is cut after its headers is an error", async (context) => {
    const proxy = createServer(async (request, response) => {
      const reply = await fetch(service.url + request.url);
      const body = Buffer.from(await reply.arrayBuffer());
      response.writeHead(reply.status, { "content-type": reply.headers.get("content-type"), "content-length": body.length });
      if (request.url.includes("n=1000")) response.write(body.subarray(0, 9), () => response.destroy());
      else response.end(body);
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    context.after(() => proxy.close());
    await visit("#series?name=factorial&n=20", async ({ page, says, press }) => {
      await says("2432902008176640000");
      await page.getByLabel("n", { exact: true }).fill("1000");
      assert.equal(await outcome(page), "");
      await press("Compute");
      await says("The answer was cut short");
      assert.doesNotMatch(await page.locator("main").textContent(), /2432902008176640000/);
    }, { origin: `http://127.0.0.1:${proxy.address().port}`, refusals: ["ERR_CONTENT_LENGTH_MISMATCH"] });
  });

  test("failed presses of Next skip no solution", () =>
    visit("#queens", async ({ page, says, press }) => {
      await says("Solution 1 of 92");
      await page.route("**/queens?*", (route) => route.abort(), { times: 3 });
      for (let presses = 0; presses < 3; presses++) {
        await press("Next solution");
        await says("The service does not answer");
      }
      await press("Next solution");
      await says("Solution 2 of 92");
    }, { refusals: ["ERR_FAILED"] }));

  for (const [name, device] of Object.entries({ laptop: { viewport: { width: 1366, height: 650 } }, phone }))
    test(`errors have no codes or options, and are on the screen of a ${name}`, () =>
      visit(`#sudoku?puzzle=${sample}&show=watch`, async ({ page, says, press }) => {
        const isPlainAndSeen = async () => {
          assert.doesNotMatch(await page.locator(".problem").textContent(), /_|=|shard/);
          const { y, height } = await page.locator(".problem").boundingBox();
          assert.ok(y >= 0 && y + height <= page.viewportSize().height);
        };
        await says("finds a solution");
        await page.getByLabel("Or paste one").fill("123");
        await press("Read it");
        await says("That is not a grid");
        await isPlainAndSeen();
        await hurry(page, "/queens");
        await page.goto(`${service.url}/#queens?n=20&show=count`);
        await says(/This takes too long.*of the count done.*Try something smaller/);
        await isPlainAndSeen();
      }, { ...device, refusals: [400, 422] }));
});

describe("Work", () => {
  const entries = `9${blank.slice(1)}`;
  const played = `9${sample.slice(1)}`;

  test("Back and Ctrl+Z restore answers after Generate, a paste, Empty grid and a key", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, press, paste, cell, keys, hasGrid }) => {
      await says("Exactly one solution");
      await cell(0, 0).click();
      await keys("9");
      for (const [replace, headline, undo] of [
        [() => press("Generate"), "A new puzzle", () => page.goBack()],
        [() => paste("12..3.1..3.1..43"), "Exactly one", () => keys("Control+z")],
        [() => press("Empty grid"), "An empty grid", () => keys("Control+z")],
      ]) {
        await says("42 cells to go");
        await replace();
        await says(headline);
        await undo();
        await hasGrid(played);
      }
      await keys("Control+z");
      await hasGrid(sample);
      await keys("Control+z", "Control+Shift+z"); // The first must not leave the site.
      await hasGrid(played);
    }));

  test("Back restores a search that was watched, a board before n was stepped, and pasted text", () =>
    visit("#queens?n=6&show=watch&at=9", async ({ page, says, shows, cell, lit, keys }) => {
      await shows(".count", "9 / ");
      await cell(0, 1).click();
      await says("Solution 1 of 1");
      await page.getByLabel("n", { exact: true }).press("ArrowUp");
      await says("Solution 1 of 40");
      await keys("Control+z");
      await says(/Solution 1 of 1(?!\d)/);
      assert.deepEqual(await lit(".given"), [[0, 1]]);
      await page.goBack();
      await shows(".count", "9 / ");

      await page.goto(`${service.url}/#series?name=reverse`);
      await page.getByLabel("text").fill("my\nown ");
      await page.getByRole("combobox").selectOption("sum");
      await says("36");
      await page.goBack();
      await says("own my");
      assert.equal(await page.getByLabel("text").inputValue(), "my\nown ");
    }));

  test("a reload keeps the typing of givens, the rating and the seed; a paste ends the typing", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, press, paste, keys, cell, lit }) => {
      await press("Empty grid");
      await says("An empty grid");
      await keys("5");
      await page.reload();
      await cell(0, 1).click();
      await keys("3");
      assert.deepEqual(await lit(".given"), [[0, 0], [0, 1]]);
      await paste(sample);
      await says("Exactly one solution");
      assert.ok(await page.getByLabel("answers").isChecked());

      await press("Generate");
      await says("A new puzzle");
      const facts = await page.locator(".about").textContent();
      assert.match(facts, /rating\d\.\dseed\d+/);
      await page.reload();
      await says("Exactly one solution");
      assert.equal(await page.locator(".about").textContent(), facts);
    }));

  test("Solve during a slow load solves the address's puzzle", () =>
    visit("#queens?n=1", async ({ page, says, press, hold, grid, link }) => {
      for (const [path, puzzle] of [["/sudoku/render", sample], ["/sudoku/convert", sample.replace(/.{9}/g, "$&%0A")]]) {
        const release = await hold(path);
        await page.goto(`${service.url}/#sudoku?puzzle=${puzzle}&entries=${entries}`);
        await press("Solve");
        assert.match(page.url(), /puzzle=..2.15.78/);
        await release();
        await says("difficulty");
        assert.ok(solves(sample, await grid()));
        assert.ok((await link("show=solve")).includes(`entries=${zeros(entries)}`));
      }
    }));

  test("a damaged link and a failed trace leave the address as it is", () =>
    visit(`#sudoku?puzzle=${sample}&rules=%7B%22cag`, async ({ page, says, shows, press }) => {
      const damaged = page.url();
      await press("Solve");
      await says("This link cannot be read");
      assert.equal(page.url(), damaged);
      for (const [path, view] of [["/sudoku", `sudoku?puzzle=${sample}`], ["/queens", "queens?n=8"]]) {
        await page.route((url) => url.pathname === path, (route) => route.abort(), { times: 1 });
        await page.goto(`${service.url}/#${view}&show=watch&at=61&rejects=true`);
        await says("does not answer");
        await page.reload();
        await shows(".count", /^61 \/ /);
        assert.ok(await page.getByLabel("Rejected moves").isChecked());
      }
    }, { refusals: ["ERR_FAILED"] }));

  test("a change that the browser refuses to put in the address gets there later", () =>
    visit(`#sudoku?puzzle=${sample}`, async ({ page, says, cell, link }) => {
      await says("Exactly one solution");
      await page.evaluate(() => {
        history.pushState = () => {
          throw new DOMException("Too many calls", "SecurityError");
        };
      });
      await cell(0, 0).press("9");
      await says("42 cells to go");
      await page.evaluate(() => delete history.pushState);
      await link("entries=9");
    }));

  test("a save that comes just after a navigation does not undo it", () =>
    visit("#queens?n=4", async ({ page, says }) => {
      await says("Solution 1 of 2");
      await page.evaluate(() => {
        location.hash = "series?name=sum&n=100";
        document.querySelector("[role=gridcell]").click();
      });
      await says("5050");
    }));

  test("addresses of the first release open, and new ones end in no punctuation", () =>
    visit(`#sudoku?puzzle=${sample}&entries=${entries}`, async ({ page, says, shows, grid, lit }) => {
      await says("42 cells to go");
      assert.equal(await grid(), played);
      assert.doesNotMatch(new URL(page.url()).hash, /\./);
      const rules = (value) => `rules=${encodeURIComponent(JSON.stringify(value))}`;
      const cages = [{ sum: 3, cells: [[0, 0], [0, 1]] }];
      for (const [hash, selector, text] of [
        [`sudoku?puzzle=${sample}&show=solve`, ".outcome", "rating"],
        [`sudoku?puzzle=${sample}&show=hint&step=1`, ".outcome", "Step 1 of 1"],
        [`sudoku?puzzle=${sample}&show=watch&at=126`, ".count", "126 / 128"],
        [`sudoku?puzzle=1..4.41.2.4..3.1&${rules({ cages })}`, ".backdrop", "3"],
        [`sudoku?puzzle=................&${rules({ regions: ["AAAA", "BBBB", "CCCC", "DDDD"], diagonal: true })}`, ".captions", "diagonal"],
        ["queens?n=8&solution=21", ".outcome", "Solution 21 of 92"],
        ["queens?n=4&show=watch&all=true&at=3&rejects=true", ".caption", "Reject a queen in r2c2"],
        ["api?open=getSeriesSum+Stats", "#Stats", "elapsed_us"],
        ["series?name=reverse&text=a%0Ab.", ".value", "b. a"],
        ["queens?n=4&board=.Q..%23...........&show=count", ".outcome", "1 solution"],
      ]) {
        await page.goto(`${service.url}/#${hash}`);
        await shows(selector, text);
        assert.match(page.url(), /[a-z\d]$/i);
      }
      assert.deepEqual([await lit(".given"), await lit(".blocked")], [[[0, 1]], [[1, 0]]]);
    }));
});
