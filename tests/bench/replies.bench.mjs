// High limits, long lists and traces, at three sizes, each beside the same request without the part
// that makes it large.
import assert from "node:assert/strict";
import { flags, program } from "../support/program.mjs";
import { isomorphsOf } from "../support/puzzles.mjs";
import { random, report, timeCommand, timeRequest, wanted } from "./harness.mjs";

const [hard] = isomorphsOf("hardest_1106", 1, random);
const sparse = isomorphsOf("17clue", 1, random)[0].slice(0, 45).padEnd(81, ".");
const events = (reply) => reply.trace.events.length;

// A name, the sizes, what the reply must count, the path, and the options with and without the part.
const cases = [
  ["limit", [1e5, 1e6, 1e7], (reply) => reply.count, "/sudoku", (limit) => [{ puzzle: sparse, limit }]],
  ["list", [100, 1000, 1e4], (reply) => reply.solutions.length, "/sudoku",
    (limit) => [{ puzzle: sparse, limit, list: limit }, { puzzle: sparse, limit }]],
  ["Sudoku trace", [1000, 1e4, 1e5], events, "/sudoku",
    (trace_limit) => [{ puzzle: hard, trace: true, trace_rejects: true, trace_limit }, { puzzle: hard, algorithm: "backtracking" }]],
  ["queens trace", [1000, 1e4, 1e5], events, "/queens",
    (trace_limit) => [{ n: 11, trace: true, trace_limit }, { n: 11, algorithm: "backtracking" }]],
  ["Fibonacci trace", [1000, 1e4, 1e5], events, "/series/fibonacci",
    (trace_limit) => [{ n: 25, trace: true, trace_limit }, { n: 25, algorithm: "recursive" }]],
];

const interfaces = {
  command: (path, options) => timeCommand([program, ...path.split("/").slice(1), ...flags(options), "--json"]),
  HTTP: (path, options) =>
    path === "/sudoku"
      ? timeRequest(path, { body: JSON.stringify(options) })
      : timeRequest(`${path}?${new URLSearchParams(options)}`),
};

for (const [name, sizes, measure, path, optionsFor] of cases.filter(([name]) => wanted(name)))
  for (const size of sizes)
    for (const [via, time] of Object.entries(interfaces)) {
      const [options, without] = optionsFor(size);
      const ours = await time(path, options);
      assert.equal(measure(JSON.parse(ours.output)), size);
      const baseline = without && { name: "without it", ...(await time(path, without)) };
      report({ name: `${name} of ${size.toLocaleString("en")}`, via, ours, baseline });
    }
