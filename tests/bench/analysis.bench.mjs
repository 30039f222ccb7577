// The analysis of classic puzzles beside their solving, and true candidates beside
// PEER_ISS_CANDIDATES: a command that takes a file of requests as JSON Lines, and prints for each
// what tests/bench/analysis.c does, or "-" for one that it cannot express.
import assert from "node:assert/strict";
import { dataLines, isomorphsOf, permutation } from "../support/puzzles.mjs";
import { driver, peer, random, report, scratchFile, timeCommand, wanted } from "./harness.mjs";
import { asNumbers } from "./requests.mjs";

/** @typedef {import("./requests.mjs").Request & {puzzle: string}} Request */

const rowsOf = (/** @type {string[]} */ words) =>
  String(timeCommand(words, { runs: 1 }).output).trim().split("\n").map((line) => line.split(" "));
const runDriver = (/** @type {string} */ mode, /** @type {Request[]} */ requests) =>
  rowsOf([driver("analysis"), mode, scratchFile("numbers", requests.map(asNumbers).join("\n"))]);
const mean = (/** @type {number[]} */ numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const geometricMean = (/** @type {number[]} */ numbers) => Math.exp(mean(numbers.map(Math.log)));

/** Changes one given to a value that clashes with another given, or with none. @param {string} puzzle @param {boolean} clashing */
function mistyped(puzzle, clashing) {
  const houses = (/** @type {number} */ cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
  const sees = (/** @type {number} */ a, /** @type {number} */ b) => houses(a).some((house, kind) => house === houses(b)[kind]);
  for (;;) {
    const [cell, value] = [random(81), String(1 + random(9))];
    if (puzzle[cell] === "." || puzzle[cell] === value) continue;
    if ([...puzzle].some((given, other) => given === value && sees(cell, other)) === clashing)
      return puzzle.slice(0, cell) + value + puzzle.slice(cell + 1);
  }
}

/** @type {Record<string, (puzzle: string) => string>} */
const copies = {
  "as printed": (puzzle) => puzzle,
  "one given mistyped": (puzzle) => mistyped(puzzle, false),
  "one given mistyped to a clash": (puzzle) => mistyped(puzzle, true),
};
for (const set of ["easy", "minimal"])
  for (const [how, copy] of Object.entries(copies)) {
    const name = `analysis, ${set}, ${how}`;
    if (!wanted(name)) continue;
    const rows = runDriver("whole", isomorphsOf(set, 2000, random).map((puzzle) => ({ puzzle: copy(puzzle) })));
    const [solving, analysing] = [0, 1].map((column) => mean(rows.map((row) => Number(row[column]))));
    const baseline = { name: "500 solves of it", seconds: 500 * solving };
    report({ name, via: "library", ours: { seconds: analysing }, baseline, target: 1 });
  }

/** The puzzle without some of its givens and local rules. @param {Request} request @param {(clues: number) => number} howMany */
function thinned(request, howMany) {
  const cells = [...request.puzzle];
  const rules = request.rules ?? [];
  const clues = [...cells.flatMap((value, cell) => (value === "." ? [] : [cell])), ...rules.filter((rule) => rule.cells ?? rule.groups)];
  const gone = permutation(clues.length, random).slice(0, howMany(clues.length)).map((at) => clues[at]);
  const puzzle = cells.map((value, cell) => (gone.includes(cell) ? "." : value)).join("");
  return { ...request, puzzle, rules: rules.filter((rule) => !gone.includes(rule)) };
}

const published = () => dataLines("rules/published.jsonl").map((line) => JSON.parse(line).request);
const classic = () => isomorphsOf("minimal", 100, random).map((puzzle) => ({ puzzle }));
/** @type {Record<string, (clues: number) => number>} */
const losses = { "one clue": () => 1, "a quarter of the clues": (clues) => Math.ceil(clues / 4), "three quarters of the clues": (clues) => Math.ceil((3 * clues) / 4) };
const iss = peer("iss_candidates");

for (const [set, load] of Object.entries({ published, classic }))
  for (const [loss, howMany] of Object.entries(losses)) {
    const name = `true candidates, ${set} without ${loss}`;
    if (!wanted(name)) continue;
    const requests = load().map((request) => thinned(request, howMany));
    const ours = runDriver("candidates", requests);
    const theirs = iss && rowsOf([...iss, scratchFile("requests", requests.map((request) => JSON.stringify(request)).join("\n"))]);
    const shared = [...requests.keys()].filter((at) => theirs?.[at][0] !== "-");
    for (const at of shared)
      if (theirs && ![ours[at][1], theirs[at][1]].includes("stopped")) assert.equal(ours[at][1], theirs[at][1], JSON.stringify(requests[at]));
    const timing = (/** @type {string[][]} */ rows) => ({ seconds: geometricMean(shared.map((at) => Number(rows[at][0]))) });
    const stopped = (/** @type {string[][]} */ rows) => shared.filter((at) => rows[at][1] === "stopped").length;
    const baseline = theirs && { ...timing(theirs), name: `ISS, ${stopped(theirs)} stopped at 1 s` };
    report({ name: `${name}: geometric mean of ${shared.length}, ${stopped(ours)} stopped at 1 s`, via: "library", ours: timing(ours), baseline, target: 4 });
  }
