// The main path through each view, in Firefox, with real clicks and keys.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { solves } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";
import { startFirefox } from "./marionette.mjs";
import { sample } from "./playground.mjs";

const [service, { send, stop }] = await Promise.all([startService(), startFirefox()]);
after(() => stop().then(service.stop));

const CONTROL = "\uE009";

/** Waits for an element. */
const find = async (path) => Object.values(await send("WebDriver:FindElement", { using: "xpath", value: path }))[0];
const click = async (path) => send("WebDriver:ElementClick", { id: await find(path) });
const run = (script) => send("WebDriver:ExecuteScript", { script, args: [] });
const open = (hash) => send("WebDriver:Navigate", { url: `${service.url}/#${hash}` });
const press = (name) => click(`//button[.="${name}" or @aria-label="${name}"]`);
const says = (text) => find(`//*[@class="outcome"][@aria-busy="false"][contains(., "${text}")]`);
const cell = (name) => `//*[@role="gridcell"][starts-with(@aria-label, "${name} ")]`;
const type = async (path, text) => send("WebDriver:ElementSendKeys", { id: await find(path), text });
const grid = () => run(`return Array.from(document.querySelectorAll("[role=gridcell]"), (cell) => (!cell.firstElementChild && cell.textContent) || ".").join("")`);

async function isAccessible() {
  const script = `${axe.source}; return window.axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))`;
  assert.deepEqual(await run(script), []);
}

test("a Sudoku is typed, undone, hinted, solved and watched", async () => {
  await open(`sudoku?puzzle=${sample}`);
  await says("Exactly one solution");
  await type(cell("r1c1"), "96");
  await says("41 cells to go");
  await type(cell("r1c3"), `${CONTROL}z`);
  await says("42 cells to go");
  await press("Hint");
  await press("Show me");
  await says("Step 1 of 1");
  await find(`//*[@class="overlay"]/*/*`);
  const pitch = await run(`const { clientWidth } = document.querySelector(".marks"); return clientWidth / document.querySelector("[role=gridcell]").clientWidth`);
  assert.ok(Math.abs(pitch - 0.84) < 0.03);
  await isAccessible();
  await press("Solve");
  await says("difficulty");
  assert.ok(solves(sample, await grid()));
  await press("Watch it backtrack");
  await says("finds a solution");
  await press("To the next solution, or the end");
  await find(`//p[.="Solution 1 is found."]`);
});

test("a rule is set, with a clue outside the grid", async () => {
  await open("setter?puzzle=0204040221434321");
  await says("More than one solution");
  await click(`//option[@value="x_sum"]`);
  for (const column of [1, 2, 3, 4]) await click(cell(`r1c${column}`));
  await type(`//input[@name="value"]`, "6");
  await press("Add rule");
  await says("Exactly one solution");
  assert.ok(parseFloat(await run(`return document.querySelector(".board").style.margin`)) > 5);
  await isAccessible();
});

test("queens are counted, a level is played, and a book, a series and an example are made", async () => {
  await open("queens");
  await press("Count");
  await says("92 solutions");
  await open("levels?regions=AABB-CCBB-CCDD-CCDD");
  await says("4 queens to go");
  for (const name of ["r1c2", "r2c4", "r3c1", "r4c3"]) await type(cell(name), "q");
  await says("Solved. Well done!");
  await open("series?name=factorial&n=20");
  await says("2432902008176640000");
  await press("Copy value");
  await find(`//button[.="Copied"]`);
  await open("api?open=getSeriesSum");
  await press("Run");
  await says("5050");
  await open("book");
  await press("Make the book");
  await says("book.pdf has 8 puzzles");
});
