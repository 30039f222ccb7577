// Ratings against Sudoku Explainer's, and every step against the known solution. The slow
// sets are sampled, unless WHOLE_SETS is set.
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

/**
 * Every `stride`th of some items, or all.
 * @template Item
 * @param {Item[]} items @param {number} stride
 */
const sample = (items, stride) => items.filter((_, at) => process.env.WHOLE_SETS || at % stride === 0);

/** Our rating and the published one of each puzzle, in tenths. @param {string} name @param {number} stride */
async function rateSet(name, stride = 1) {
  const [header, ...lines] = dataLines(`rated/${name}.tsv`).map((line) => line.split("\t"));
  const rows = [];
  for (const fields of sample(lines, stride)) {
    const { puzzle, solution, rating: published } = Object.fromEntries(header.map((column, at) => [column, fields[at]]));
    const known = solution ?? (await service.post("/sudoku", { puzzle })).json.solution;
    const { rating, difficulty, lower_bound } = await rateSoundly({ puzzle }, known);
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

test("extreme.tsv and forum.tsv", async (context) => {
  const rows = [...(await rateSet("extreme", 10)), ...(await rateSet("forum", 10))];
  assertShare(context, "solved by logic", rows, (row) => !row.lower_bound, 1);
  assertShare(context, "within 0.3", rows, (row) => Math.abs(row.ours - row.theirs) <= 3, 0.98);
  assertShare(context, "within 0.1", rows, (row) => Math.abs(row.ours - row.theirs) <= 1, 0.9);
  assertShare(context, "exact", rows, (row) => row.ours === row.theirs, 0.6);
});

test("max_rating stops every puzzle of forum.tsv at a true lower bound", async () => {
  for (const line of dataLines("rated/forum.tsv").slice(1)) {
    const [puzzle, , published] = line.split("\t");
    const { json } = await service.post("/sudoku/rate", { puzzle, max_rating: 8.9 });
    assert.ok(json.lower_bound && json.rating >= 9 && json.rating <= Number(published), puzzle);
  }
});

for (const file of readdirSync(`${data}/variants`))
  test(`no step contradicts a solution in ${file}`, async () => {
    const unique = dataLines(`variants/${file}`).map((line) => JSON.parse(line)).filter((record) => record.status === "unique");
    assert.ok(unique.length > 0);
    const nested = sample(unique, 10);
    for (const record of unique)
      await rateSoundly({ ...record.request, max_rating: nested.includes(record) ? 12 : 8.9 }, record.solution);
  });
