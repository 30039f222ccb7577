// The textbook algorithms of the puzzles, and their traces.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli } from "../support/program.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const puzzle = "002015078180063400004020561096007030010306005003204096030000000649830207007000010";

/** @param {string} query */
const queens = async (query) => (await service.get(`/queens?${query}`)).json;

/** @param {any} reply */
const counts = ({ stats }) => [stats.calls, stats.tests, stats.placements, stats.backtracks];

test("the counts of the textbook Sudoku", async () => {
  const fast = (await service.post("/sudoku", puzzle)).json;
  for (const [limit, ...expected] of [
    [1, 86, 606, 85, 42],
    [2, 146, 1305, 145, 145],
  ]) {
    const { json } = await service.post("/sudoku", { puzzle, limit, algorithm: "backtracking" });
    assert.deepEqual(counts(json), expected);
    assert.deepEqual([json.solution, json.stats.max_depth], [fast.solution, 43]);
    assert.equal(json.trace, undefined);
  }
});

test("the counts of the textbook queens", async () => {
  const four = await queens("n=4&goal=one&algorithm=backtracking");
  assert.deepEqual([four.solution, counts(four)], [[1, 3, 0, 2], [9, 26, 8, 4]]);
  const eight = await queens("n=8&goal=one&algorithm=backtracking");
  assert.deepEqual([eight.solution, counts(eight)], [[0, 4, 7, 5, 2, 6, 1, 3], [114, 876, 113, 105]]);
  const all = await queens("n=8&goal=count&algorithm=backtracking");
  assert.deepEqual([all.count, all.distinct, counts(all)], [92, 12, [2057, 15720, 2056, 2056]]);
});

test("the first trace of four queens", async () => {
  const { trace } = await queens("n=4&goal=one&trace=true");
  assert.equal(
    trace.events.map((/** @type {any} */ { event, cell }) => (cell ? `${event} (${cell})` : event)).join(", "),
    "place (0,0), place (1,2), remove (1,2), place (1,3), place (2,1), remove (2,1), remove (1,3), " +
      "remove (0,0), place (0,1), place (1,3), place (2,0), place (3,2), solution",
  );
  assert.deepEqual(trace.events[1], { event: "place", depth: 1, cell: [1, 2], value: 2 });
  assert.equal(trace.truncated, false);
});

test("a reject names the cell that forbids it", async () => {
  const { trace } = await queens("n=4&goal=one&trace=true&trace_rejects=true");
  assert.deepEqual(trace.events.slice(1, 3), [
    { event: "reject", depth: 1, cell: [1, 0], value: 0, rule: "column", by: [0, 0] },
    { event: "reject", depth: 1, cell: [1, 1], value: 1, rule: "diagonal", by: [0, 0] },
  ]);
  const { json } = await service.post("/sudoku", { puzzle, trace: true, trace_rejects: true });
  assert.deepEqual(json.trace.events[0], { event: "reject", depth: 0, cell: [0, 0], value: 1, rule: "row", by: [0, 4] });
});

test("a trace is truncated only past its limit, and the search goes on", async () => {
  for (const limit of [1, 12, 13, 14]) {
    const reply = await queens(`n=4&goal=one&trace=true&trace_limit=${limit}`);
    assert.deepEqual([reply.trace.events.length, reply.trace.truncated], [Math.min(limit, 13), limit < 13]);
    assert.deepEqual([reply.solution, counts(reply)], [[1, 3, 0, 2], [9, 26, 8, 4]]);
  }
});

test("the textbook queens give the fast solver's pages and best", async () => {
  const weights = Array.from({ length: 7 }, (_, row) => Array.from({ length: 7 }, (_, column) => (row * row * 31 + column * 17) ** 2 % 101));
  for (const request of [{ n: 8, goal: "all", limit: 7, after: [2, 4, 1, 7, 0, 6, 3, 5] }, { weights, goal: "best" }]) {
    const fast = await service.post("/queens", request);
    const textbook = await service.post("/queens", { ...request, algorithm: "backtracking" });
    assert.equal(textbook.status, 200, textbook.text);
    assert.deepEqual({ ...textbook.json, stats: null }, { ...fast.json, stats: null });
  }
});

test("options of a trace need a trace", async () => {
  for (const [field, value] of [["trace_limit", 5], ["trace_rejects", true]]) {
    const problem = await queens(`n=4&algorithm=backtracking&${field}=${value}`);
    assert.deepEqual([problem.code, problem.field], ["bad_parameter", field]);
  }
});

test("the command line prints an indented tree", () => {
  const { stdout } = cli(["queens", "--n", 4, "--goal", "one", "--trace", "--trace-rejects", "--trace-limit", 4]);
  const tree = `place r1c1
  reject r2c1: column, by r1c1
  reject r2c2: diagonal, by r1c1
  place r2c3
... the trace ends after 4 events

calls 9, max_depth 4, tests 26, placements 8, backtracks 4
`;
  assert.equal(stdout.slice(0, tree.length), tree);
  assert.match(cli(["sudoku", "--trace", "--limit", 1], { input: puzzle }).stdout, /^place 3 at r1c1\n {2}place 6 at r1c2\n/);
});

test("a trace from any step is the rest of the whole, and starts where a replay would stand", async () => {
  const query = "n=5&goal=count&trace=true&trace_rejects=true";
  const { events } = (await queens(query)).trace;
  for (const from of [1, 15, 16, 40, 133, events.length - 1, events.length, events.length + 9]) {
    const start = { moves: [], solved_moves: 0, tests: 0, placements: 0, backtracks: 0, solutions: 0 };
    for (const { event, cell, value } of events.slice(0, from)) {
      if (event === "place") start.moves.push({ cell, value });
      if (event === "remove") start.moves.pop();
      start.solved_moves = Math.min(event === "solution" ? Infinity : start.solved_moves, start.moves.length);
      start.tests += event === "place" || event === "reject";
      start.placements += event === "place";
      start.backtracks += event === "remove";
      start.solutions += event === "solution";
    }
    assert.deepEqual((await queens(`${query}&trace_from=${from}&trace_limit=20`)).trace, {
      from: Math.min(from, events.length),
      start,
      events: events.slice(from, from + 20),
      truncated: from + 20 < events.length,
    });
  }
  const { trace } = (await service.post("/sudoku", { puzzle, limit: 1, trace: true, trace_from: 127 })).json;
  assert.deepEqual([trace.start.moves.length, trace.events.map(({ event }) => event)], [43, ["solution"]]);
  assert.equal((await queens("n=4&trace_from=1")).field, "trace_from");
});

test("a loop's trace has its result after each pass", async () => {
  const loop = "algorithm=iterative&trace=true";
  const steps = ({ json }) => json.trace.events.filter(({ event }) => event === "step").map(({ value }) => value);
  for (const [target, expected] of Object.entries({
    "factorial?n=4": ["1", "2", "6", "24"],
    "fibonacci?n=5": ["1", "1", "2", "3", "5"],
    "sum?n=3": ["1", "3", "6"],
    "sum?n=3&trace_from=2": ["3", "6"],
    "range?from=9&to=11": ["9", "9, 10", "9, 10, 11"],
  }))
    assert.deepEqual(steps(await service.get(`/series/${target}&${loop}`)), expected);
  assert.deepEqual(steps(await service.get(`/series/nilakantha?depth=1&${loop}`)).map(Number), [4 / 24 - 4 / 120]);
  assert.deepEqual(steps(await service.post(`/series/reverse?${loop}`, "a\nb\nc")), ["c\n", "c\nb\n", "c\nb\na"]);
  const cut = await service.post(`/series/reverse?${loop}&trace_limit=2`, "a\nb\nc");
  assert.equal(cut.json.value, "c\nb\na");
  assert.match((await service.get(`/series/sum?n=2&${loop}&format=text`)).text, /^sum\(2\)\n {2}step 1\n {2}step 3\nreturn 3\n/);
});

test("a Sudoku's trace is a tree under format=text", async () => {
  const { type, text } = await service.post("/sudoku?trace=true&format=text&limit=1&trace_from=1", "1..4.41.2.4..3.1");
  assert.equal(type, "text/plain");
  assert.match(text, /^\.\.\. the trace starts after 1 events\n {2}place 3 at r1c3\n.*\n1234341221434321 solved\n$/s);
});
