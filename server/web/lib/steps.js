// A hint, one step at a time. Step 0 is the nudge, which gives nothing away.
import { button, html, row, wordsOf } from "./dom.js";

/**
 * @typedef {import("./board.js").Cell} Cell
 * @typedef {{marks: {role: string, cells?: Cell[]}[]}} View
 * @typedef {{technique: string, explanation: string, views: View[], rating?: number,
 *   difficulty?: string}} Step
 */

/**
 * @param {import("./report.js").Report} report
 * @param {{nudge: string, steps: Step[]}} hint
 * @param {number} number of the step, from 1
 * @param {{turnTo: (number: number) => unknown, fillIn: () => unknown}} actions
 * @param {import("./dom.js").Child} [more] further controls
 */
export function sayStep(report, { nudge, steps }, number, { turnTo, fillIn }, more) {
  const step = steps[number - 1];
  const primary = { class: "primary" };
  const onward = () => turnTo(number + 1);
  if (!step)
    return report.say("Hint", html("p", {}, nudge), row(button("Show me", onward, primary)));
  const rating = step.rating?.toFixed(1) ?? step.difficulty;
  report.say(
    wordsOf(step.technique),
    html("p", { class: "explanation", tabindex: 0 }, step.explanation),
    row(
      number === steps.length
        ? button("Fill it in", fillIn, primary)
        : button("Next step", onward, primary),
      button("Back", () => turnTo(number - 1)),
      html("span", { class: "count" }, `Step ${number} of ${steps.length}, rated ${rating}`),
      more,
    ),
  );
}
