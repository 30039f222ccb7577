// Checks answers about queens. It shares nothing with the engines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { data } from "./program.mjs";

/** @param {number[][]} rows @param {string[]} regions @param {number} stars */
function assertStars(rows, regions, stars) {
  const placed = rows.flatMap((columns, row) => columns.map((column) => [row, column]));
  assert.equal(placed.length, regions.length * stars);
  for (const [row, column] of placed) {
    const count = (/** @type {(r: number, c: number) => boolean} */ test) => placed.filter(([r, c]) => test(r, c)).length;
    assert.ok(regions[row][column]);
    assert.equal(count((r, c) => Math.abs(r - row) <= 1 && Math.abs(c - column) <= 1), 1);
    assert.equal(count((r) => r === row), stars);
    assert.equal(count((_, c) => c === column), stars);
    assert.equal(count((r, c) => regions[r][c] === regions[row][column]), stars);
  }
}

/**
 * Asserts that `columns` solves the board of size n.
 * @param {any[]} columns
 * @param {number} n
 * @param {{board?: string[], regions?: string[], stars?: number, queens?: number[][]}} [request]
 */
export function assertSolves(columns, n, { board, regions, stars = 1, queens = [] } = {}) {
  for (const [row, column] of queens) assert.ok([columns[row]].flat().includes(column));
  if (regions && stars > 1) return assertStars(columns, regions, stars);
  assert.equal(columns.length, n);
  const taken = new Uint8Array(5 * n);
  columns.forEach((column, row) => {
    const lines = regions ? [column] : [column, n + row + column, 4 * n + row - column];
    const fits =
      column >= 0 &&
      column < n &&
      lines.every((line) => !taken[line]++) &&
      !(regions && Math.abs(column - columns[row - 1]) === 1) &&
      (!board || (board[row][column] !== "#" && [-1, column].includes(board[row].indexOf("Q"))));
    if (!fits) assert.fail(`row ${row} cannot have column ${column}`);
  });
  if (regions) assert.equal(new Set(columns.map((column, row) => regions[row][column])).size, n);
}

/** @param {string} name */
const linesOf = (name) => readFileSync(`${data}/queens/${name}`, "utf8").trim().split("\n");

/** The rows of a public table, by the n in their first field. @param {string} name */
export const publicTable = (name) =>
  new Map(linesOf(`${name}.tsv`).map((line) => [parseInt(line), line.split("\t").slice(1)]));

/** The records of a public set of boards. @param {string} name @returns {any[]} */
export const publicBoards = (name) => linesOf(`${name}.jsonl`).map((line) => JSON.parse(line));
