// Runs a view's actions one at a time, and shows the outcome and the commands of the last.
import { Problem, curl, send } from "./api.js";
import { button, fill, grouped, html } from "./dom.js";

/** @typedef {import("./api.js").Request} Request */
/**
 * Sends a request, and lists its command unless it is `unlisted`.
 * @typedef {(request: Request, unlisted?: boolean) => Promise<any>} Call
 */

/** @param {number} microseconds */
function duration(microseconds) {
  if (microseconds < 1000) return `${microseconds} µs`;
  return microseconds < 1e6
    ? `${(microseconds / 1e3).toFixed(1)} ms`
    : `${(microseconds / 1e6).toFixed(2)} s`;
}

/** Figures with their names. @param {Record<string, any>} stats */
export function figures({ engine, elapsed_us, ...counts }) {
  if (counts.calls) delete counts.nodes; // A textbook search gives one figure both names.
  const shown = {
    ...counts,
    time: elapsed_us === undefined ? undefined : duration(elapsed_us),
    engine,
  };
  const items = Object.entries(shown)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) =>
      html(
        "div",
        {},
        html("dt", {}, name.replaceAll("_", " ")),
        html("dd", {}, Number.isInteger(value) ? grouped(value) : String(value)),
      ),
    );
  return html("dl", { class: "figures" }, ...items);
}

/** The service's own words for what went wrong. @param {Problem} problem */
export const complaint = ({ document }) =>
  html(
    "p",
    { class: "problem", role: "alert" },
    html("code", {}, document.code),
    " ",
    document.detail,
  );

/** A command, with a button that copies it. @param {Request} request */
export function command(request) {
  const text = html("pre", { tabindex: 0 }, curl(request));
  const copy = button("Copy", async () => {
    getSelection()?.selectAllChildren(text);
    if (!isSecureContext) return; // There is no clipboard, so the selection has to do.
    await navigator.clipboard.writeText(text.innerText);
    copy.textContent = "Copied";
  });
  return html("div", { class: "command" }, text, copy);
}

export class Report {
  outcome = html("div", { class: "outcome", "aria-live": "polite" });
  commands = html("div", { class: "commands" });
  element = html("section", { class: "card", "aria-label": "Result" }, this.outcome, this.commands);
  #action = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#action.abort());
  }

  /** @param {string} headline @param {...import("./dom.js").Child} details */
  say(headline, ...details) {
    fill(this.outcome, html("p", { class: "headline" }, headline), ...details);
  }

  /**
   * Cancels the action before it. A call that fails ends the action, and its problem is shown.
   * @param {(call: Call) => Promise<unknown>} action
   * @param {(document: Problem["document"]) => unknown} [onProblem]
   */
  async run(action, onProblem) {
    this.#action.abort();
    const { signal } = (this.#action = new AbortController());
    /** @type {Node[]} */
    const commands = [];
    this.outcome.ariaBusy = "true";
    try {
      await action((request, unlisted) => {
        if (!unlisted) {
          commands.push(command(request));
          fill(this.commands, ...commands);
        }
        return send(request, signal);
      });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Problem)) throw error;
      await onProblem?.(error.document);
      fill(this.outcome, complaint(error), error.document.stats && figures(error.document.stats));
    } finally {
      if (!signal.aborted) this.outcome.ariaBusy = "false";
    }
  }
}
