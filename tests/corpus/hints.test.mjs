// The steps of HoDoKu's regression library, asked for by name, and setters' puzzles solved by logic.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { dataLines } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

/** Our names for HoDoKu's, where they differ. An empty list is a technique that we lack. */
const aliases = /** @type {[RegExp, string[]][]} */ ([
  [/franken|mutant|template/, []],
  [/^locked_candidates_type_1/, ["pointing"]],
  [/^locked_candidates_type_2/, ["claiming"]],
  [/^locked_(pair|triple)/, ["naked_$1"]],
  [/^(naked|hidden)_quadruple/, ["$1_quad"]],
  [/^sashimi_(.*)/, ["finned_$1"]],
  [/^dual_(.*)/, ["$1"]],
  [/^two_string_kite/, ["two_string_kite", "grouped_turbot_fish"]],
  [/^uniqueness_test_6/, ["hidden_rectangle"]],
  [/^uniqueness_test_./, ["unique_rectangle"]],
  [/^(avoidable_rectangle)_type_./, ["$1"]],
  [/^bug_plus_1/, ["bug"]],
  [/^simple_colors_.*/, ["simple_coloring"]],
  [/^multi_colors_.*/, ["aic"]],
  [/^.*(nice_loop|aic|als_xy_chain)$/, ["aic"]],
]);

/** @param {string} name */
function techniquesFor(name) {
  const alias = aliases.find(([pattern]) => pattern.test(name));
  return alias ? alias[1].map((ours) => name.replace(alias[0], ours)) : [name];
}

/** @param {any} record */
async function isFound({ technique: name, puzzle, entries, candidates, eliminations, placements }) {
  const found = new Set();
  for (const technique of techniquesFor(name)) {
    const request = { puzzle, entries, candidates, technique, all: true, limit: 1000 };
    const { status, json } = await service.post("/sudoku/hint", request);
    assert.ok(status === 200 || json.code === "not_unique", json.detail);
    for (const step of json.steps ?? []) {
      assert.equal(step.technique, technique);
      for (const { cell, value } of step.eliminations) found.add(`-${cell},${value}`);
      for (const { cell, value } of step.placements) found.add(`+${cell},${value}`);
    }
  }
  return eliminations.every((each) => found.has(`-${each}`)) && placements.every((each) => found.has(`+${each}`));
}

test("steps.jsonl", async (context) => {
  const records = dataLines("rated/steps.jsonl").map((line) => JSON.parse(line));
  const missed = {};
  let count = 0;
  for (const record of records)
    if (await isFound(record)) count++;
    else missed[record.technique] = (missed[record.technique] ?? 0) + 1;
  context.diagnostic(`found ${count} of ${records.length}; missed ${JSON.stringify(missed)}`);
  assert.ok(count >= 0.9 * records.length);
});

test("logic finishes setters' puzzles, and no step contradicts a solution", async (context) => {
  const records = dataLines("rules/fpuzzles.jsonl").map((line) => JSON.parse(line));
  let finished = 0;
  for (const { request } of records) {
    const { solution } = (await service.post("/sudoku", request)).json;
    const isTrue = ({ cell: [row, column], value }) => parseInt(solution[row * Math.sqrt(solution.length) + column], 36) === value;
    const { status, json } = await service.post("/sudoku/rate", { ...request, explain: true, timeout_ms: 120_000 });
    assert.equal(status, 200, json.detail);
    for (const step of json.steps) assert.ok(step.placements.every(isTrue) && !step.eliminations.some(isTrue), step.explanation);
    finished += Number(!json.lower_bound);
  }
  context.diagnostic(`finished ${finished} of ${records.length}`);
  assert.ok(finished >= 0.9 * records.length);
});
