// POST /sudoku/analysis and its command. The library's tests check each claim by solving.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, flags } from "../support/program.mjs";
import { example } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const post = async (target, body) => (await service.post(target, body)).json;
const analyse = (body) => post("/sudoku/analysis", body);
const changed = (puzzle, cell, value) => puzzle.slice(0, cell) + value + puzzle.slice(cell + 1);

test("a mistyped given is a suspect, whether or not it clashes", async () => {
  const hidden = await analyse(changed(example.puzzle, 0, "3"));
  assert.equal(hidden.status, "unsolvable");
  assert.ok(hidden.suspects.some((cell) => `${cell}` === "0,0"));
  const clash = await analyse(changed(example.puzzle, 0, "8"));
  assert.deepEqual([clash.core_givens, clash.core_rules, clash.suspects], [[[0, 0], [0, 8]], [], [[0, 0]]]);
});

test("the true candidates are an option of the next request, and the suggestions make it unique", async () => {
  const puzzle = ".".repeat(18) + example.puzzle.slice(18);
  const { candidates, suggested_givens, solution } = await analyse(puzzle);
  const count = async (body) => (await post("/sudoku?limit=100000", body)).count;
  assert.equal(await count({ candidates }), await count({ puzzle }));
  const completed = suggested_givens.reduce((grid, { cell, value }) => changed(grid, cell[0] * 9 + cell[1], value), puzzle);
  const solved = await post("/sudoku", completed);
  assert.deepEqual([solved.status, solved.solution], ["unique", solution]);
});

test("grids come back in the shape of the puzzle", async () => {
  const json = await analyse({ puzzle: ["1..4", ".41.", "2.4.", ".3.1"] });
  assert.deepEqual([json.solution, json.minimal_puzzle], [["1234", "3412", "2143", "4321"], ["....", ".41.", "2.4.", "...1"]]);
});

test("cages always stay, and are examined when they are rules", async () => {
  const cells = [[0, 0], [0, 1]];
  const fixed = await analyse({ puzzle: "4...............", cages: [{ sum: 3, cells }] });
  assert.deepEqual([fixed.core_givens, fixed.core_rules], [[[0, 0]], []]);
  const examined = await analyse({ puzzle: "4...............", rules: [{ type: "cage", value: 3, cells }] });
  assert.deepEqual([examined.core_givens, examined.core_rules], [[[0, 0]], [0]]);
});

test("the deadline gives what is proved so far", async () => {
  const json = await post("/sudoku/analysis?timeout_ms=400", "1".padEnd(625, "."));
  assert.equal(json.code, "time_limit");
  assert.ok(Array.isArray(json.partial.unfinished));
  if (json.partial.status) assert.deepEqual([json.partial.status, json.partial.candidates[0][0]], ["multiple", [1]]);
});

test("not_unique points to the analysis", async () => {
  for (const path of ["hint", "rate", "check"])
    for (const puzzle of [".".repeat(81), changed(example.puzzle, 0, "3")])
      assert.match((await post(`/sudoku/${path}`, puzzle)).detail, /POST \/sudoku\/analysis.*backtrack sudoku analysis/);
});

test("the command speaks to people", () => {
  const run = (options) => cli(["sudoku", "analysis", ...flags(options)]).stdout;
  assert.match(run({ puzzle: "1..4.41......3.1" }), /^multiple\n.*\nTrue candidates:\n1 {2}2 3 {2}4\n(.*\n){3}Givens that would make it unique: r3c1=[24]\n$/);
  assert.match(run({ puzzle: ".....41.2.4....1" }), /^unique\n.*\nGivens that could each go: none\nMinimal puzzle: /);
  assert.equal(
    run({ puzzle: "3..4.4....4.....", rules: [{ type: "thermo", cells: ["r1c1", "r1c2"] }] }),
    "unsolvable\nGivens in the contradiction: r1c1 r2c2\nRules in the contradiction: 0 (thermo)\nGivens whose removal gives a solution: r1c1\n",
  );
});
