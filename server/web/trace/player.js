// Plays the trace of a textbook search: the controls, the tree and the depth, and the view's board.
import { Problem } from "../lib/api.js";
import { nameOf } from "../lib/board.js";
import { bounded, button, grouped, html, select, svg } from "../lib/dom.js";
import { Search, lineage } from "./search.js";
import { drawTree } from "./tree.js";

/** @typedef {import("./search.js").Event} Event */
/** @typedef {import("../lib/board.js").Look} Look */

/**
 * What the player needs to know of a puzzle.
 * @typedef {object} Subject
 * @property {import("../lib/board.js").Board} board
 * @property {() => Look[]} start the board before the search
 * @property {(move: Event) => Look} look of the cell that a move fills
 * @property {(move: Event) => string} name such as "a queen"
 * @property {(move: Event) => string} label a character or two, for the tree
 * @property {() => void} save called when the position is worth keeping
 * @property {() => void} reload asks for the trace again, with `options`
 */

const DEPTH_COLUMNS = 600;
const speeds = [2, 8, 30, 200, 2000, 20000];
const icons = {
  start: "M5 4h2v12H5zM16 4v12l-8-6z",
  back: "M12 4l-7 6 7 6 1.4-1.6L8.2 10l5.2-4.4z",
  play: "M6 3v14l11-7z",
  pause: "M5 4h4v12H5zM11 4h4v12h-4z",
  forward: "M8 4l7 6-7 6-1.4-1.6 5.2-4.4-5.2-4.4z",
  end: "M13 4h2v12h-2zM4 4v12l8-6z",
};

/** @param {string} path */
const icon = (path) =>
  svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: path }));

/** The deepest call in each slice of the trace, as an area. @param {Search} search */
function depthOutline({ running, maxDepth }) {
  const columns = Math.min(DEPTH_COLUMNS, running.length);
  const deepest = Array(columns).fill(0);
  running.forEach(({ depth }, position) => {
    const column = Math.floor((position * columns) / running.length);
    deepest[column] = Math.max(deepest[column], depth);
  });
  const steps = deepest.map(
    (depth, column) => `V${1 - depth / maxDepth}H${(column + 1) / columns}`,
  );
  return `M0 1${steps.join("")}V1z`;
}

export class Player {
  position = 0;
  /** @type {Search | undefined} */
  #search;
  #subject;
  #truncated = false;
  #frame = 0;
  #saving = 0;

  #tree = html("canvas", { role: "img", "aria-label": "The search tree" });
  #depths = [svg("path", { class: "ahead" }), svg("path", { class: "past" })];
  #depthChart = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    ...this.#depths,
  );
  #depth = html("b", { class: "depth" });
  #caption = html("p", { class: "caption" });
  #count = html("span", { class: "count" });
  #play = button("", () => (this.#frame ? this.pause() : this.play()), { class: "primary play" });
  #rejects = html("input", { type: "checkbox", change: () => this.#subject.reload() });
  /** The view may add its own. */
  settings = html(
    "div",
    { class: "row" },
    html("label", { class: "check" }, this.#rejects, "Rejected moves"),
  );
  #speed = select(
    Object.fromEntries(speeds.map((speed) => [speed, `${grouped(speed)} steps/s`])),
    "8",
    { "aria-label": "Speed" },
  );
  /** @type {HTMLInputElement} */
  #scrubber = html("input", {
    type: "range",
    "aria-label": "Position in the trace",
    input: () => this.seek(this.#scrubber.valueAsNumber),
  });

  /** @param {Subject} subject @param {import("../main.js").Context} context */
  constructor(subject, { saved, signal }) {
    this.#subject = subject;
    this.#rejects.checked = saved.has("rejects");
    const key = (/** @type {string} */ kind, /** @type {string} */ text) =>
      html("li", { class: kind }, text);
    this.element = html(
      "section",
      { class: "card player", hidden: true },
      html(
        "div",
        { class: "row spread" },
        html("h2", {}, "Search tree"),
        html(
          "ul",
          { class: "legend" },
          key("forward", "Forward"),
          key("back", "Taken back"),
          key("solution", "Way to a solution"),
        ),
      ),
      this.#tree,
      html(
        "div",
        { class: "row spread" },
        this.#caption,
        html("span", { class: "count" }, "Call depth ", this.#depth),
      ),
      html("div", { class: "timeline" }, this.#depthChart, this.#scrubber),
      html("div", { class: "row spread" }, this.#transport(), this.settings, this.#count),
    );
    const resizing = new ResizeObserver(() => this.#draw());
    resizing.observe(this.#tree);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw(), {
      signal,
    });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      this.close();
    });
  }

  #transport() {
    /** @param {string} label @param {string} path @param {() => number} target */
    const jump = (label, path, target) =>
      button(icon(path), () => this.seek(target()), { "aria-label": label, title: label });
    return html(
      "div",
      { class: "row transport" },
      jump("To the start", icons.start, () => 0),
      jump("Step back", icons.back, () => this.position - 1),
      this.#play,
      jump("Step forward", icons.forward, () => this.position + 1),
      jump(
        "To the next solution, or the end",
        icons.end,
        () => this.#search?.solutions.find((at) => at > this.position) ?? Infinity,
      ),
      this.#speed,
    );
  }

  /** What a request needs to get a trace. */
  get options() {
    return {
      trace: true,
      trace_limit: 100000,
      timeout_ms: 2000,
      trace_rejects: this.#rejects.checked || undefined,
    };
  }

  /**
   * Asks for a trace. A search that runs out of time still has one, though no `status`.
   * @param {import("../lib/report.js").Call} call @param {import("../lib/api.js").Request} request
   */
  async fetch(call, request) {
    try {
      return await call(request);
    } catch (error) {
      if (!(error instanceof Problem && error.document.partial?.trace)) throw error;
      return { trace: error.document.partial.trace, stats: error.document.stats };
    }
  }

  /** Its part of the address. */
  get state() {
    return (
      this.#search && { at: !this.#frame && `${this.position}`, rejects: this.#rejects.checked }
    );
  }

  /**
   * @param {{events: Event[], truncated: boolean}} trace
   * @param {string | null} [at] where to wait; without it the trace plays
   */
  open({ events, truncated }, at) {
    this.#search = new Search(events);
    this.#truncated = truncated;
    const outline = depthOutline(this.#search);
    for (const path of this.#depths) path.setAttribute("d", outline);
    this.#scrubber.max = `${events.length}`;
    this.element.hidden = false;
    this.seek(bounded(at ?? "", 0, events.length));
    if (!at && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  close() {
    this.pause();
    clearTimeout(this.#saving);
    this.#search = undefined;
    this.element.hidden = true;
  }

  /** @param {number} position */
  seek(position) {
    this.#moveTo(position);
    this.pause();
  }

  play() {
    const length = this.#search?.events.length ?? 0;
    if (this.position === length) this.#moveTo(0);
    let [before, due] = [performance.now(), 0];
    const advance = () => {
      const now = performance.now();
      due += (Math.min(now - before, 100) / 1000) * Number(this.#speed.value);
      before = now;
      if (due >= 1) this.#moveTo(this.position + Math.floor(due));
      due %= 1;
      if (this.position < length) this.#frame = requestAnimationFrame(advance);
      else this.pause();
    };
    this.#setFrame(requestAnimationFrame(advance));
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#setFrame(0);
  }

  /** @param {number} frame the animation frame that is awaited, or 0 */
  #setFrame(frame) {
    this.#frame = frame;
    this.#play.ariaLabel = this.#play.title = frame ? "Pause" : "Play";
    this.#play.replaceChildren(icon(frame ? icons.pause : icons.play));
    this.#caption.ariaLive = frame ? "off" : "polite";
    // Browsers limit how often the address may change, and scrubbing pauses many times a second.
    clearTimeout(this.#saving);
    this.#saving = window.setTimeout(this.#subject.save, 150);
  }

  /** @param {number} position */
  #moveTo(position) {
    this.position = Math.max(0, Math.min(position, this.#search?.events.length ?? 0));
    this.#draw();
  }

  #draw() {
    const [search, position] = [this.#search, this.position];
    if (!search) return;
    const length = search.events.length;
    drawTree(this.#tree, search, position, this.#subject.label);
    this.#paint(search);
    this.#scrubber.value = `${position}`;
    this.#depthChart.style.setProperty("--played", `${(100 * position) / Math.max(length, 1)}%`);
    this.#depth.textContent = `${search.running[position].depth}`;
    this.#count.textContent = `${grouped(position)} / ${grouped(length)}`;
    const cut =
      this.#truncated && position === length ? " The trace ends here; the search went on." : "";
    this.#caption.textContent = this.#describe(search.events[position - 1]) + cut;
  }

  /** @param {Search} search */
  #paint(search) {
    const { board, start, look } = this.#subject;
    const looks = start();
    /** @param {Event} move @param {string} kind */
    function show(move, kind) {
      const index = board.indexOf(move.cell);
      looks[index] = { ...looks[index], ...look(move) };
      board.light(looks, [move.cell], kind);
    }
    for (const { move, solved } of lineage(search.running[this.position]))
      if (move) show(move, solved <= this.position ? "solution" : "forward");
    const event = search.events[this.position - 1];
    if (event?.event === "remove") show(event, "back");
    if (event?.event === "reject") show(event, "rejected");
    if (event?.cell) board.light(looks, [event.cell], "latest");
    if (event?.by) board.light(looks, [event.by], "conflict");
    board.paint(looks);
  }

  /** @param {Event | undefined} event */
  #describe(event) {
    if (!event) return "The search is about to start.";
    if (event.event === "solution") return `Solution ${grouped(event.value)} is found.`;
    const [what, where] = [this.#subject.name(event), nameOf(event.cell)];
    if (event.event === "place") return `Place ${what} in ${where}.`;
    if (event.event === "remove") return `Take ${what} back from ${where}.`;
    const by = event.by ? `, by ${nameOf(event.by)}` : "";
    return `Reject ${what} in ${where}: ${event.rule}${by}.`;
  }
}
