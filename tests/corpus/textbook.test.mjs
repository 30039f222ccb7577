// The textbook algorithms against the public answers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, flags } from "../support/program.mjs";
import { dataLines } from "../support/puzzles.mjs";

/** @param {string} command @param {Record<string, unknown>} options */
const run = (command, options) =>
  JSON.parse(cli([command, "--json", ...flags({ ...options, algorithm: "backtracking" })]).stdout);

test("the Sudoku that was made to defeat backtracking", () => {
  const records = dataLines("awkward.jsonl").map((line) => JSON.parse(line));
  const { puzzle, solution } = records.find(({ id }) => id === "anti_backtracking");
  const { stats, ...reply } = run("sudoku", { puzzle, limit: 1 });
  assert.equal(reply.solution, solution);
  assert.deepEqual([stats.calls, stats.placements, stats.backtracks], [69175317, 69175316, 69175252]);
});

/** The rows of a table of queens from n = 1 to `most`. @param {string} name @param {number} most */
function rowsUpTo(name, most) {
  const rows = dataLines(`queens/${name}.tsv`).map((line) => line.split(/\s/).map(Number));
  const kept = rows.filter(([n]) => n >= 1 && n <= most);
  assert.ok(kept.length >= most - 2);
  return kept;
}

test("counts of queens", () => {
  for (const [n, count] of rowsUpTo("counts", 12)) assert.equal(run("queens", { n, goal: "count" }).count, count);
});

test("the first solutions of queens", () => {
  for (const [n, ...columns] of rowsUpTo("lex-first", 21))
    assert.deepEqual(run("queens", { n, goal: "one" }).solution, columns.map((column) => column - 1));
});
