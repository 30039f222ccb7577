// What a Sudoku's hint does to the board and to the pencil marks.
import { pictureOf, shapesOf } from "../../lib/board.js";
import { symbolOf } from "./sheet.js";

/**
 * @typedef {{cell: import("../../lib/board.js").Cell, value: number}} Candidate
 * @typedef {import("../../lib/steps.js").Step & {placements: Candidate[],
 *   eliminations: Candidate[], cells: Candidate["cell"][]}} Step
 * @typedef {{nudge: string, steps: Step[], candidates: number[][][]}} Hint
 * @typedef {import("./sheet.js").Sheet} Sheet
 */

/** By cell, what so many steps leave. @param {Sheet} sheet @param {Hint} hint @param {number} count */
function candidatesAfter({ board }, { steps, candidates }, count) {
  const left = candidates.flat();
  for (const { cell, value } of steps.slice(0, count).flatMap((step) => step.eliminations))
    left[board.indexOf(cell)] = left[board.indexOf(cell)].filter((each) => each !== value);
  return left;
}

/**
 * Keeps what so many steps have ruled out, as pencil marks, so that the next hint builds on it.
 * @param {Sheet} sheet @param {Hint} hint @param {number} count
 * @param {boolean} [everywhere] also marks the cells in which nothing was ruled out
 */
export function learn(sheet, hint, count, everywhere) {
  const [before, { filled }] = [hint.candidates.flat(), sheet];
  candidatesAfter(sheet, hint, count).forEach((values, index) => {
    const isNews = everywhere || sheet.marks[index] || values.length < before[index].length;
    if (isNews && filled[index] === ".") sheet.marks[index] = values.map(symbolOf).join("");
  });
}

/**
 * Shows the marks before a step, under the service's drawing of one of its views.
 * @param {Sheet} sheet @param {import("../../lib/report.js").Call} call @param {Hint} hint
 * @param {number} number from 1 @param {number} view from 0
 */
export async function drawStep(sheet, call, hint, number, view) {
  const { board } = sheet;
  const step = hint.steps[number - 1];
  const candidates = candidatesAfter(sheet, hint, number - 1);
  const looks = sheet.looks(sheet.entries, candidates);
  board.light(looks, step.cells, "reason"); // These three are words for a screen reader.
  board.light(
    looks,
    step.eliminations.map(({ cell }) => cell),
    "reduced",
  );
  board.light(
    looks,
    step.placements.map(({ cell }) => cell),
    "decided",
  );
  board.paint(looks);
  const position = { ...sheet.request, puzzle: sheet.filled, candidates };
  const body = { ...position, step, view: view || undefined, layer: "step" };
  const picture = pictureOf(await call({ path: "sudoku/render", body }, true));
  board.draw(board.overlay, shapesOf(picture));
}
