// Ratings against Sudoku Explainer's, and every step against the known solution.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { data } from "../support/program.mjs";
import { dataLines } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

/** @param {any} request @param {string | number[][]} solution */
async function rateSoundly(request, solution) {
  const values = typeof solution === "string" ? [...solution].map((symbol) => parseInt(symbol, 36)) : solution.flat();
  const isTrue = ({ cell: [row, column], value }) => values[row * Math.sqrt(values.length) + column] === value;
  const { status, json } = await service.post("/sudoku/rate", { ...request, explain: true, timeout_ms: 120_000 });
  assert.equal(status, 200, json.detail);
  for (const step of json.steps)
    assert.ok(step.placements.every(isTrue) && !step.eliminations.some(isTrue), step.explanation);
  return json;
}

/** Our rating and the published one of each puzzle, in tenths. @param {string} name */
async function rateSet(name) {
  const rows = [];
  for (const line of dataLines(`rated/${name}.tsv`).slice(1)) {
    const [puzzle, solution, published] = line.split("\t");
    const { rating, difficulty, lower_bound } = await rateSoundly({ puzzle }, solution);
    rows.push({ ours: Math.round(rating * 10), theirs: Math.round(Number(published) * 10), difficulty, lower_bound });
  }
  return rows;
}

/**
 * @template Row
 * @param {import("node:test").TestContext} context
 * @param {string} name @param {Row[]} rows @param {(row: Row) => boolean} holds @param {number} share
 */
function assertShare(context, name, rows, holds, share) {
  const count = rows.filter(holds).length;
  context.diagnostic(`${name}: ${count} of ${rows.length}`);
  assert.ok(rows.length > 0 && count >= share * rows.length, name);
}

/** @param {number} tenths */
const band = (tenths) => (tenths < 15 ? "easy" : tenths < 25 ? "medium" : tenths < 50 ? "hard" : "diabolical");

test("generated.tsv", async (context) => {
  const rows = await rateSet("generated");
  assertShare(context, "same difficulty", rows, (row) => row.difficulty === band(row.theirs), 0.98);
  const plain = rows.filter((row) => row.theirs <= 44);
  assertShare(context, "exact up to 4.4", plain, (row) => row.ours === row.theirs, 0.97);
  assertShare(context, "exact", rows, (row) => row.ours === row.theirs, 0.95);
});

test("bank.tsv", async (context) => {
  const rows = await rateSet("bank");
  assertShare(context, "solved by logic", rows, (row) => !row.lower_bound, 1);
  assertShare(context, "within 0.3", rows, (row) => Math.abs(row.ours - row.theirs) <= 3, 0.85);
  assertShare(context, "exact", rows, (row) => row.ours === row.theirs, 0.8);
});

test("forum.tsv", async (context) => {
  const rows = await rateSet("forum");
  assertShare(context, "a true lower bound", rows, (row) => row.lower_bound && row.ours <= row.theirs, 1);
});

for (const file of readdirSync(`${data}/variants`))
  test(`no step contradicts a solution in ${file}`, async () => {
    const unique = dataLines(`variants/${file}`).map((line) => JSON.parse(line)).filter((record) => record.status === "unique");
    assert.ok(unique.length > 0);
    for (const { request, solution } of unique) await rateSoundly(request, solution);
  });
