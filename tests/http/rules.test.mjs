// Variant rules through HTTP and the command line. The library's tests check what each type means.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openapi } from "../support/contract.mjs";
import { cli, flags } from "../support/program.mjs";
import { ruleSamples as samples } from "../support/rule-samples.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const types = openapi.components.schemas.SudokuRules.items.oneOf.map(({ title }) => title);
const post = async (target, body) => (await service.post(target, body)).json;
const blank = ".".repeat(81);

test("every type has a sample", () => assert.deepEqual(samples.map(({ rule }) => rule.type).sort(), [...types].sort()));

for (const { rule, puzzle, solution } of samples)
  test(`${rule.type} tells its sample's solutions apart`, async () => {
    const request = { puzzle, rules: [rule] };
    const plain = await post("/sudoku?list=100", { puzzle });
    const rival = plain.solutions.find((other) => other !== solution);
    assert.ok(rival);

    const listed = await post("/sudoku?list=100", request);
    assert.deepEqual([listed.status, listed.count, listed.solutions], ["unique", 1, [solution]]);
    const traced = await post("/sudoku?algorithm=backtracking&trace=true", request);
    assert.deepEqual([traced.status, traced.solution], ["unique", solution]);
    assert.ok(traced.trace.events.length > 0);

    const right = await post("/sudoku/check", { ...request, entries: solution });
    assert.deepEqual([right.solved, right.conflicts], [true, []]);
    const wrong = await post("/sudoku/check", { ...request, entries: rival });
    assert.ok(wrong.conflicts.length > 0);
    for (const { rule: index, unit } of wrong.conflicts) assert.deepEqual([index, unit], [0, rule.type]);
    const clash = await post("/sudoku", { puzzle: rival, rules: [rule] });
    assert.deepEqual([clash.code, clash.conflicts], ["conflict", wrong.conflicts]);
    assert.ok(clash.detail.includes(`Rule 0 (${rule.type})`), clash.detail);
  });

test("every type works in a batch, through HTTP and the command line", async () => {
  const input = samples.map(({ rule, puzzle }) => `${JSON.stringify({ puzzle, rules: [rule] })}\n`).join("");
  const expected = samples.map(({ solution }) => `${solution} unique\n`).join("");
  assert.equal((await service.post("/sudoku/batch?format=text", input)).text, expected);
  assert.equal(cli(["sudoku"], { input }).stdout, expected);
});

test("the command line takes rules as a flag", () => {
  const [puzzle, solution, rival] = ["..3434122143..21", "1234341221434321", "2134341221434321"];
  const rule = { type: "thermo", cells: ["r1c1", "r1c2"] };
  assert.equal(cli(["sudoku", ...flags({ puzzle, rules: [rule] })]).stdout, `${solution} unique\n`);
  const { stdout } = cli(["sudoku", "check", ...flags({ puzzle, rules: [rule], entries: rival })]);
  assert.match(stdout, /^Rule 0 \(thermo\) is broken by r\dc\d/m);
  const refused = cli(["sudoku", ...flags({ puzzle, rules: [{ type: "thermo" }] })]);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /rules\[0\] \(thermo\) needs a list of cells/);
});

test("cells may be named, and the puzzle left out", async () => {
  const named = await post("/sudoku", { rules: [{ type: "thermo", cells: [...Array(9).keys()].map((at) => `R1c${at + 1}`) }] });
  assert.deepEqual([named.puzzle, named.solution.slice(0, 9)], [blank, "123456789"]);
  const row = ["r1c1", "r1c2", "r1c3", "r1c4"];
  const sized = await post("/sudoku?limit=1000", { rules: [{ type: "skyscraper", cells: row, value: 4 }] });
  assert.deepEqual([sized.puzzle.length, sized.count], [16, 288 / 24]);
});

test("rules combine with regions, diagonals, cages and pencil marks", async () => {
  const request = {
    regions: "aabb aabb ccdd ccdd",
    diagonal: true,
    cages: [{ sum: 3, cells: [[0, 0], [0, 1]] }],
    candidates: [null, null, [3], ...Array(13).fill(null)],
  };
  assert.equal((await post("/sudoku?limit=99", request)).count, 4);
  const rules = [{ type: "greater", cells: ["r1c2", "r1c1"] }, { type: "odd", cells: ["r2c1"] }];
  assert.deepEqual((await post("/sudoku?list=9", { ...request, rules })).solutions, ["1234341243212143"]);
});

test("a bad rule is refused with its index and the cause", async () => {
  const cells = ["r1c1", "r1c2"];
  const faults = [
    [{ type: "termo", cells }, /unknown type "termo". The nearest is "thermo"/],
    ["anti_king", /must be an object with a "type"/],
    [{ type: "thermo" }, /needs a list of cells/],
    [{ type: "xv", cells }, /needs "value"/],
    [{ type: "pairs", cells }, /needs "allowed"/],
    [{ type: "clone", groups: [cells] }, /two groups/],
    [{ type: "cage", cells, sum: 3 }, /has "sum", but takes only "type", "cells" and "value"/],
    [{ type: "anti_knight", cells }, /has "cells", but takes only "type"/],
    [{ type: "thermo", cells: ["r1c1", "r1c9"] }, /r1c9, which is off the board/],
    [{ type: "thermo", cells: [[0, 0], [-1, 0]] }, /\[-1,0\], which is off the board/],
    [{ type: "thermo", cells: [0, 1] }, /neither \[row, column\]/],
    [{ type: "renban", cells: [...cells, "r1c1"] }, /r1c1 twice/],
    [{ type: "whisper", cells, value: 2.5 }, /whole number/],
    [{ type: "pairs", cells, allowed: [[1, 2], [3]] }, /2 whole numbers.*allowed\[1\]/],
    [{ type: "difference", cells: ["r1c1", "r2c2"] }, /share a side/],
    [{ type: "entropic", cells }, /multiple of 3/],
    [{ type: "sandwich", cells, value: 0 }, /all 8 cells/],
  ];
  for (const [rule, cause] of faults) {
    const json = await post("/sudoku", { puzzle: ".".repeat(64), rules: [{ type: "anti_king" }, rule] });
    assert.deepEqual([json.code, json.field, json.rule], ["bad_parameter", "rules", 1], json.detail);
    assert.match(json.detail, /^rules\[1\] /);
    assert.match(json.detail, cause);
  }
  assert.match((await post("/sudoku", { rules: { type: "anti_king" } })).detail, /must be a JSON array/);
  assert.match((await post("/sudoku", { rules: Array(2001).fill({ type: "anti_king" }) })).detail, /2001 rules.*2000/);
  assert.equal((await post("/sudoku/canonical", { puzzle: blank, rules: [{ type: "anti_king" }] })).field, "rules");
});

/** Reads the whole grid as one number, modulo `states`, which no smaller automaton can do. */
function counter(size, states) {
  const upTo = (count) => [...Array(count).keys()];
  const cells = upTo(size * size).map((cell) => [Math.floor(cell / size), cell % size]);
  const transitions = upTo(states).flatMap((state) => upTo(size).map((digit) => [state, digit + 1, (state * size + digit) % states]));
  return { type: "automaton", cells, transitions, accept: [0] };
}

test("an automaton past the limit is too_large, by name", async () => {
  const request = { puzzle: blank, rules: [{ type: "anti_king" }, counter(9, 1009)] };
  for (const path of ["/sudoku", "/sudoku/check", "/sudoku/hint", "/sudoku/analysis", "/sudoku?algorithm=backtracking"]) {
    const json = await post(path, request);
    assert.deepEqual([json.code, json.rule], ["too_large", 1], path);
    assert.match(json.detail, /rules\[1\] \(automaton\)/);
  }
  const { solution } = await post("/sudoku", { puzzle: blank });
  const drawn = await post("/sudoku/render", { puzzles: [{ ...request, solution }], solutions: true });
  assert.equal(drawn.code, "too_large");
});

test("automata obey the memory budget and the deadline", async () => {
  const rules = [601, 607, 613, 617, 619, 631].map((states) => counter(9, states));
  assert.equal((await post("/sudoku?timeout_ms=1", { rules })).code, "time_limit");
  const small = await startService({ max_memory_bytes: 24 << 20, max_json_bytes: 500000, max_batch_bytes: 500000 });
  const { json } = await small.post("/sudoku", { rules });
  await small.stop();
  assert.equal(json.code, "too_large");
  assert.match(json.detail, /working memory/);
});
