// Seeded classic Sudoku for tests and benchmarks. It shares nothing with the engines.
import { readFileSync } from "node:fs";
import { data } from "./program.mjs";

/** A source of whole numbers below a bound. @param {number} seed */
export function seeded(seed) {
  let state = seed >>> 0;
  return (/** @type {number} */ bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** @typedef {ReturnType<typeof seeded>} Random */

/** The numbers below `count` in random order. @param {number} count @param {Random} random */
export function permutation(count, random) {
  const order = Array.from({ length: count }, (_, index) => index);
  for (let last = count - 1; last > 0; last--) {
    const other = random(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** The same puzzle with digits, lines and axes shuffled. @param {string} puzzle @param {Random} random */
export function isomorph(puzzle, random) {
  const lines = () =>
    permutation(3, random).flatMap((band) => permutation(3, random).map((line) => band * 3 + line));
  const [rows, columns, digits] = [lines(), lines(), permutation(9, random)];
  const [down, across] = random(2) ? [9, 1] : [1, 9];
  const cells = Buffer.alloc(81, ".");
  for (let cell = 0; cell < 81; cell++) {
    const digit = puzzle.charCodeAt(rows[(cell / 9) | 0] * down + columns[cell % 9] * across) - 49;
    if (digit >= 0) cells[cell] = 49 + digits[digit];
  }
  return cells.toString("latin1");
}

/** Whether `solution` is a valid grid that keeps the givens. @param {string} puzzle @param {string} solution */
export function solves(puzzle, solution) {
  const seen = new Uint16Array(27);
  for (let cell = 0; cell < 81; cell++) {
    if (puzzle[cell] > "0" && puzzle[cell] !== solution[cell]) return false;
    const [row, column, bit] = [(cell / 9) | 0, cell % 9, 1 << (solution.charCodeAt(cell) - 49)];
    seen[row] |= bit;
    seen[9 + column] |= bit;
    seen[18 + row - (row % 3) + ((column / 3) | 0)] |= bit;
  }
  return solution.length === 81 && seen.every((values) => values === 511);
}

/** The lines of a file of the public data. @param {string} path */
export const dataLines = (path) => readFileSync(`${data}/${path}`, "utf8").trimEnd().split("\n");

/** `count` fresh isomorphs of a public set. @param {string} set @param {number} count @param {Random} random */
export function isomorphsOf(set, count, random) {
  const puzzles = dataLines(`corpora/${set}.txt`);
  const order = permutation(puzzles.length, random);
  return Array.from({ length: count }, (_, at) => isomorph(puzzles[order[at % order.length]], random));
}

export const example = {
  puzzle: "002015078180063400004020561096007030010306005003204096030000000649830207007000010",
  solution: "962415378185763429374928561496157832218396745753284196531672984649831257827549613",
};

/** A request that runs until it is stopped, on one thread and in little memory. */
export const endless = { target: "/sudoku?limit=1000000000000", body: ".".repeat(81) };

/** The value at a cell of one solved 25×25 grid. @param {number} row @param {number} column */
const largeGrid = (row, column) => ((row * 5 + Math.floor(row / 5) + column) % 25) + 1;

/** A 25×25 killer with no givens, whose cages are scattered. @param {number} length of a cage */
export function longKiller(length) {
  /** @type {{sum: number, cells: number[][]}[]} */
  const cages = [];
  for (const cell of permutation(625, seeded(length))) {
    const [row, column] = [Math.floor(cell / 25), cell % 25];
    const value = largeGrid(row, column);
    let cage = cages.find(({ cells }) => cells.length < length && cells.every(([r, c]) => largeGrid(r, c) !== value));
    if (!cage) cages.push((cage = { sum: 0, cells: [] }));
    cage.sum += value;
    cage.cells.push([row, column]);
  }
  return { puzzle: ".".repeat(625), cages };
}

/** A 25×25 grid with half of its cells given, the share at which such grids are hardest. @param {Random} random */
export const halfFilled = (random) =>
  Array.from({ length: 25 }, (_, row) => Array.from({ length: 25 }, (_, column) => (random(100) < 50 ? largeGrid(row, column) : 0)));
