// A hint, one step at a time. Step 0 is the nudge, which gives nothing away.
import { symbolOf } from "./sheet.js";

/**
 * @typedef {{cell: import("../../lib/board.js").Cell, value: number}} Candidate
 * @typedef {{technique: string, rating: number, explanation: string, placements: Candidate[],
 *   eliminations: Candidate[], cells: Candidate["cell"][]}} Step
 * @typedef {{nudge: string, steps: Step[], candidates: number[][][]}} Hint
 */

/** Turns naked_pair into "Naked pair", and xy_wing into "XY-wing". @param {string} name */
export const wordsOf = (name) =>
  name
    .replace(/^[t-z]+_|^bug$|^./, (start) => start.toUpperCase().replace("_", "-"))
    .replaceAll("_", " ");

/**
 * The board at a step: pencil marks without what earlier steps removed, and this step's work lit.
 * @param {import("./sheet.js").Sheet} sheet @param {Hint} hint @param {number} number from 1
 */
export function looksOfStep(sheet, { steps, candidates }, number) {
  const { board } = sheet;
  const looks = sheet.looks();
  const step = steps[number - 1];
  candidates.flat().forEach((values, index) => {
    if (looks[index].text) return;
    looks[index].marks = Array.from({ length: board.size }, (_, below) => ({
      text: values.includes(below + 1) ? symbolOf(below + 1) : "",
      kind: "",
    }));
  });
  for (const each of steps.slice(0, number))
    for (const { cell, value } of each.eliminations) {
      const mark =
        each === step ? { text: symbolOf(value), kind: "struck" } : { text: "", kind: "" };
      looks[board.indexOf(cell)].marks?.splice(value - 1, 1, mark);
    }
  board.light(looks, step.cells, "evidence");
  board.light(
    looks,
    step.eliminations.map(({ cell }) => cell),
    "eliminated",
  );
  for (const { cell, value } of step.placements)
    looks[board.indexOf(cell)] = { text: symbolOf(value), kind: "solution latest" };
  return looks;
}
