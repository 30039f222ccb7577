// Whether a puzzle has one solution and, from the service's analysis, where it is at fault.
import { partialOf } from "../../lib/api.js";
import { nameOf } from "../../lib/board.js";
import { counted, html, wordsOf } from "../../lib/dom.js";
import { symbolOf } from "./sheet.js";

/** @typedef {import("../../lib/board.js").Cell} Cell */
/** @typedef {import("./sheet.js").Sheet} Sheet */

const PATIENCE_MS = 3000;
const MOST_NAMED = 8;

/** @type {Record<string, string>} */
export const verdicts = {
  unique: "Exactly one solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
};

/** @param {string[]} names @param {Intl.ListFormatType} [type] */
const listed = (names, type) =>
  new Intl.ListFormat("en-GB", { type }).format(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : names,
  );

/** @param {Sheet} sheet @param {Cell[]} [givens] @param {number[]} [rules] */
const cluesOf = (sheet, givens = [], rules = []) => [
  ...rules.map((index) => `rule ${index + 1} (${wordsOf(sheet.rules.rules[index].type)})`),
  ...givens.map(nameOf),
];

/** @param {Sheet} sheet @param {Record<string, any>} analysis */
function showContradiction(sheet, { core_givens, core_rules = [], suspects = [] }) {
  const { board } = sheet;
  const looks = sheet.looks("");
  const ruled = core_rules.flatMap((/** @type {number} */ index) => {
    const { cells, groups } = sheet.rules.rules[index];
    return (cells ?? groups?.flat() ?? []).filter(Array.isArray);
  });
  board.light(looks, ruled, "evidence");
  board.light(looks, core_givens ?? [], "conflict");
  board.light(looks, suspects, "suspect");
  board.paint(looks);
  const clues = cluesOf(sheet, core_givens, core_rules);
  return [
    clues.length > 0 && `These cannot hold together: ${listed(clues)}.`,
    core_givens &&
      !clues.length &&
      "Even without the givens, its cages, regions or marks allow none.",
    suspects.length > 0 &&
      `It has a solution without ${listed(suspects.map(nameOf), "disjunction")}.`,
  ];
}

/** @param {Sheet} sheet @param {Record<string, any>} analysis @param {string} values */
function showChoices(sheet, { candidates = [], suggested_givens = [] }, values) {
  const { board } = sheet;
  /** @type {number[][]} */
  const byCell = candidates.flat();
  const looks = sheet.looks(values, byCell);
  const open = byCell.flatMap((each, index) => (each.length > 1 ? [board.cellAt(index)] : []));
  board.light(looks, open, "open");
  board.paint(looks);
  const givens = suggested_givens.map(
    (/** @type {any} */ { cell, value }) => `${symbolOf(value)} in ${nameOf(cell)}`,
  );
  return [
    open.length > 0 && `The solutions differ in ${counted(open.length, "cell")}.`,
    givens.length > 0 && `Only one is left with ${listed(givens)}.`,
  ];
}

/** @param {Sheet} sheet @param {Record<string, any>} analysis */
function showSpares(sheet, { solution, redundant_givens, redundant_rules }) {
  const values = Array.from(solution ?? "", (symbol) => [parseInt(symbol, 36)]);
  sheet.board.paint(sheet.looks("", values));
  const clues = cluesOf(sheet, redundant_givens, redundant_rules);
  return [clues.length > 0 && `It stays unique without ${listed(clues, "disjunction")}.`];
}

/**
 * Lights the cells at fault and the true candidates, and says what they mean.
 * @param {Sheet} sheet
 * @param {import("../../lib/report.js").Call} call
 * @param {string} status the puzzle's
 * @param {string} [solution] one of several, to show in place of the candidates
 */
export async function analyse(sheet, call, status, solution = "") {
  const body = { ...sheet.request, timeout_ms: PATIENCE_MS };
  const analysis = await call({ path: "sudoku/analysis", body }).catch((error) => ({
    ...partialOf(error),
    isPartial: true,
  }));
  const show = { unsolvable: showContradiction, multiple: showChoices }[status] ?? showSpares;
  const sentences = [
    ...show(sheet, analysis, solution),
    analysis.isPartial && "Time ran out before the analysis was complete, so some may be missing.",
  ];
  return sentences.map((sentence) => sentence && html("p", {}, sentence));
}
