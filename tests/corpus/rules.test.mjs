// The public puzzles with variant rules: their counts, solutions, true candidates and links.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { dataLines } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const casesOf = (name) => dataLines(`rules/${name}.jsonl`).map((line) => JSON.parse(line));

async function assertSolves(request, { name, status, solution }) {
  const { json } = await service.post("/sudoku", request);
  assert.equal(json.status, status, `${name}: ${json.detail}`);
  if (status === "unique" && solution) assert.equal(json.solution, solution, name);
}

test("each_rule.jsonl: counts and true candidates", async () => {
  for (const { id, request, count, candidates } of casesOf("each_rule")) {
    const counted = (await service.post("/sudoku?limit=1000000", request)).json;
    assert.deepEqual([counted.count, counted.complete], [count, true], id);
    const analysis = (await service.post("/sudoku/analysis", request)).json;
    const found = analysis.candidates?.flat().map((values) => values.join("")) ?? [...(analysis.solution ?? "")];
    assert.deepEqual(found, count ? candidates : [], id);
  }
});

test("published.jsonl: statuses and solutions", async () => {
  for (const puzzle of casesOf("published")) await assertSolves(puzzle.request, puzzle);
});

test("hard.jsonl: the known statuses; those that take ISS over a second only with LONGER=1", async () => {
  for (const puzzle of casesOf("hard"))
    if (puzzle.status && (process.env.LONGER || (puzzle.iss_ms ?? Infinity) < 1000))
      await assertSolves({ ...puzzle.request, timeout_ms: 300000 }, puzzle);
});

test("published.jsonl: a link that is written gives the same answer", async () => {
  let carried = 0;
  for (const puzzle of casesOf("published")) {
    const { json } = await service.post("/sudoku/convert?to=sudokupad", puzzle.request);
    if (json.link) await assertSolves(json.link, puzzle);
    else assert.ok(json.detail.includes(`(${puzzle.request.rules[json.rule].type})`), json.detail);
    carried += json.link ? 1 : 0;
  }
  assert.ok(carried >= 60, `${carried}`);
});

test("fpuzzles.jsonl: each link means its request", async () => {
  /** Neither the order of rules nor the names of regions matter. */
  const comparable = ({ puzzle, diagonal, regions, rules = [] }) => ({
    puzzle,
    diagonal,
    regions: regions?.flatMap((row) => [...row]).map((label, _, labels) => labels.indexOf(label)),
    rules: rules.map((rule) => JSON.stringify(Object.entries(rule).sort())).sort(),
  });
  for (const puzzle of casesOf("fpuzzles")) {
    await assertSolves(puzzle.link, puzzle);
    await assertSolves(puzzle.request, puzzle);
    const { json } = await service.post("/sudoku/convert", puzzle.link);
    assert.deepEqual(comparable(json), comparable(puzzle.request), puzzle.name);
  }
});

test("fpuzzles.jsonl: the links are a batch", async () => {
  const cases = casesOf("fpuzzles");
  const { text } = await service.post("/sudoku/batch", cases.map(({ link }) => `${link}\n`).join(""));
  const records = text.trimEnd().split("\n").slice(0, -1).map((line) => JSON.parse(line));
  assert.deepEqual(records.map(({ solution }) => solution), cases.map(({ solution }) => solution));
});
