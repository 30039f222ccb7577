// Each file of public variants beside plain CaDiCaL. rules.bench.mjs has the killers beside ISS.
import assert from "node:assert/strict";
import { program } from "../support/program.mjs";
import { dataLines, permutation } from "../support/puzzles.mjs";
import { driver, random, report, scratchFile, timeCommand, timeRequest, wanted } from "./harness.mjs";
import { asNumbers } from "./requests.mjs";

/** @typedef {{sum: number, cells: number[][]}} Cage */
/** @typedef {{puzzle: number[][], box_height?: number, regions?: number[][], diagonal?: boolean, cages?: Cage[]}} Request */

/** The same puzzle, flipped at random and, unless it has sums, with its values renamed. @param {Request} request */
function disguise(request) {
  const size = request.puzzle.length;
  const [down, across] = [0, 1].map(() => (random(2) ? size - 1 : 0));
  const flip = (/** @type {number[]} */ [row, column]) => [Math.abs(down - row), Math.abs(across - column)];
  const flipAll = (/** @type {number[][]} */ grid) =>
    grid.map((cells, row) => cells.map((_, column) => grid[flip([row, column])[0]][flip([row, column])[1]]));
  const names = permutation(size, random);
  const rename = (/** @type {number} */ value) => (value && !request.cages ? names[value - 1] + 1 : value);
  return {
    ...request,
    puzzle: flipAll(request.puzzle).map((row) => row.map(rename)),
    regions: request.regions && flipAll(request.regions),
    cages: request.cages?.map(({ sum, cells }) => ({ sum, cells: cells.map(flip) })),
  };
}

/** @param {string | number} engine @param {string} file @param {string[]} statuses */
function timeDriver(engine, file, statuses) {
  const { output, peakMiB } = timeCommand([driver("variants"), engine, file], { runs: 1 });
  const rows = String(output).trim().split("\n").map((line) => line.split(" "));
  statuses.forEach((status, at) => assert.ok([status, "stopped"].includes(rows[at][1])));
  const seconds = rows.reduce((total, [each]) => total + Number(each), 0);
  return { seconds, peakMiB, stopped: rows.filter(([, verdict]) => verdict === "stopped").length };
}

const sets = ["4x4", "6x6", "12x12", "16x16", "25x25", "diagonal", "jigsaw", "killer"];

for (const [set, copies] of [...sets.map((each) => [each, 1]), ["16x16", 10], ["16x16", 100]]) {
  const name = `variants ${set}${copies === 1 ? "" : ` × ${copies}`}`;
  if (!wanted(name)) continue;
  const originals = dataLines(`variants/${set}.jsonl`).map((line) => JSON.parse(line));
  const cases = Array(copies).fill(originals).flat();
  const statuses = cases.map(({ status }) => status);
  const requests = cases.map(({ request }) => disguise(request));
  const numbers = scratchFile("numbers", requests.map(asNumbers).join("\n"));
  const body = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const file = scratchFile("requests", body);

  const plain = copies === 1 ? timeDriver("cadical", numbers, statuses) : undefined;
  const baseline = plain && { ...plain, name: `CaDiCaL${plain.stopped ? `, ${plain.stopped} unfinished` : ""}` };
  const row = { name, per: cases.length, baseline, target: baseline && (set === "25x25" ? 1 : 2) };
  report({ ...row, via: "library", ours: timeDriver(0, numbers, statuses) });
  report({ ...row, name: `${name}, AVX2`, via: "library", ours: timeDriver(2, numbers, statuses) });

  const runs = set === "killer" ? 1 : 3;
  const command = timeCommand([program, "sudoku", file, "--threads", 1], { runs });
  const request = await timeRequest("/sudoku/batch?format=text", { body, runs, settings: { threads: 1 } });
  assert.deepEqual(String(command.output).match(/\w+$/gm), statuses);
  assert.deepEqual(request.output, command.output);
  report({ ...row, via: "command", ours: command });
  report({ ...row, via: "HTTP", ours: request });
}
