// Runs a view's actions one at a time. An action is pending, or has an outcome, or has failed, and
// what an earlier one showed is gone as soon as the next starts.
import { Problem, curl, send } from "./api.js";
import { button, copyButton, fill, grouped, html } from "./dom.js";
import { complaint } from "./problem.js";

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

/** A command, with a button that copies it. @param {Request} request */
export function command(request) {
  const text = curl(request);
  return html(
    "div",
    { class: "command" },
    html("pre", { tabindex: 0 }, text),
    copyButton("Copy curl", text),
  );
}

export class Report {
  outcome = html("div", { class: "outcome", "aria-live": "polite" });
  commands = html("div", { class: "commands" });
  #doing = html("b", { role: "status" });
  #elapsed = html("span", { class: "count" });
  #pending = html(
    "div",
    { class: "row pending", hidden: true },
    this.#doing,
    this.#elapsed,
    button("Stop", () => this.#stop()),
  );
  element = html("div", { class: "card report" }, this.outcome, this.#pending, this.commands);
  #action = new AbortController();
  #clock = 0;
  /** The focus was on a part of the outcome that has gone. */
  #owesFocus = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#end());
  }

  /** Names what the action does now, such as "Counting". @param {string} words */
  doing(words) {
    this.#doing.textContent = `${words}…`;
  }

  /** @param {string} headline @param {...import("./dom.js").Child} details */
  say(headline, ...details) {
    this.#show(html("p", { class: "headline" }, headline), ...details);
    if (!this.#owesFocus || document.activeElement !== document.body) return;
    this.outcome.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {...import("./dom.js").Child} children */
  #show(...children) {
    this.#owesFocus ||= this.outcome.contains(document.activeElement);
    fill(this.outcome, ...children);
  }

  /** Ends the action, and leaves nothing of it. */
  clear() {
    this.#end();
    this.#owesFocus = false;
    this.#show();
    fill(this.commands);
  }

  /** @param {string} words */
  #begin(words) {
    const height = this.element.offsetHeight;
    this.clear();
    this.element.style.minHeight = `${height}px`; // What stands below does not jump.
    this.outcome.ariaBusy = "true";
    this.#pending.hidden = false;
    this.doing(words);
    const start = performance.now();
    const tick = () =>
      (this.#elapsed.textContent = `${((performance.now() - start) / 1000).toFixed(1)} s`);
    tick();
    this.#clock = window.setInterval(tick, 100);
    this.#action = new AbortController();
    return this.#action.signal;
  }

  #end() {
    this.#action.abort();
    clearInterval(this.#clock);
    this.element.style.minHeight = "";
    this.outcome.ariaBusy = "false";
    this.#pending.hidden = true;
  }

  #stop() {
    this.#end();
    this.outcome.append(html("p", {}, `Stopped after ${this.#elapsed.textContent}.`));
  }

  /** @param {Problem} problem */
  #fail(problem) {
    const { code, stats } = problem.document;
    const words = complaint(problem);
    this.outcome.append(words, stats ? figures(stats) : "");
    // A conflict that was just made is lit on the board, which should stay where it is.
    if (code !== "conflict" || !document.activeElement?.closest(".stage"))
      words.scrollIntoView({ block: "nearest" });
  }

  /**
   * Cancels the action before it. A call that fails ends the action, and its problem is shown.
   * @param {string} doing such as "Counting"
   * @param {(call: Call) => Promise<unknown>} action
   */
  async run(doing, action) {
    const signal = this.#begin(doing);
    try {
      await action((request, unlisted) => {
        signal.throwIfAborted();
        if (!unlisted) this.commands.append(command(request));
        return send(request, signal);
      });
      if (!signal.aborted) this.#end();
    } catch (error) {
      if (signal.aborted) return;
      this.#end();
      if (error instanceof Problem) return this.#fail(error);
      this.#fail(new Problem({ code: "unexpected", detail: "Its answer was not understood." }));
      throw error;
    }
  }
}
