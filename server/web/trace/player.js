// Plays the trace of a textbook search: the controls, the tree and the depth, and the view's board.
import { nameOf } from "../lib/board.js";
import { bounded, button, fill, grouped, html, row, select, svg } from "../lib/dom.js";
import { figures } from "../lib/report.js";
import { Reel } from "./reel.js";
import { lineage } from "./search.js";
import { drawTree } from "./tree.js";

/** @typedef {import("./search.js").Event} Event */
/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("../lib/report.js").Call} Call */
/** @typedef {import("../lib/board.js").Look} Look */

/**
 * What the player needs to know of a puzzle.
 * @typedef {object} Subject
 * @property {import("../lib/board.js").Board} board
 * @property {import("../lib/report.js").Report} report
 * @property {import("./reel.js").RequestOf} request for the search, with the options of a trace
 * @property {() => Look[]} start the board before the search
 * @property {(move: Event) => Look} look of the cell that a move fills
 * @property {(move: Event) => string} name such as "a queen"
 * @property {(move: Event) => string} label a character or two, for the tree
 * @property {() => void} save called when the position is worth keeping
 */

const DEPTH_COLUMNS = 600;
const MAX_POSITION = 1e12;
const speeds = [2, 8, 30, 200, 2000, 20000, 200000];
/** @type {Record<string, string>} */
const verdicts = {
  solved: "Backtracking finds a solution",
  unique: "Backtracking finds a solution",
  unsolvable: "No solution",
};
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

/**
 * The deepest call in each slice of the trace, as an area.
 * @param {Reel} reel @param {number[]} deepest by slice, in the parts seen; this one is added
 */
function depthOutline({ search, from, length }, deepest) {
  const columns = Math.min(DEPTH_COLUMNS, length + 1);
  search.running.forEach(({ depth }, index) => {
    const column = Math.floor(((from + index) * columns) / (length + 1));
    deepest[column] = Math.max(deepest[column] ?? 0, depth);
  });
  const most = Math.max(1, ...deepest.flat());
  const steps = Array.from(
    { length: columns },
    (_, column) => `V${1 - (deepest[column] ?? 0) / most}H${(column + 1) / columns}`,
  );
  return `M0 1${steps.join("")}V1z`;
}

export class Player {
  position = 0;
  /** @type {Reel | undefined} */
  #reel;
  /** @type {string | null | undefined} */
  #awaited;
  /** @type {number[]} */
  #deepest = [];
  #subject;
  /** A part has been asked for. A move within the present one cancels that. */
  #isFetching = false;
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
  #counts = html("div", { class: "so-far" });
  #play = button("", () => this.#playOrPause(), { class: "primary play" });
  #rejects = html("input", { type: "checkbox", change: () => this.#switchRejects() });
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
      this.#counts,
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
    /** @param {string} label @param {string} path @param {() => unknown} move */
    const jump = (label, path, move) =>
      button(icon(path), move, { "aria-label": label, title: label });
    return html(
      "div",
      { class: "row transport" },
      jump("To the start", icons.start, () => this.seek(0)),
      jump("Step back", icons.back, () => this.seek(this.position - 1)),
      this.#play,
      jump("Step forward", icons.forward, () => this.seek(this.position + 1)),
      jump("To the next solution, or the end", icons.end, () => this.#seekSolution()),
      this.#speed,
    );
  }

  /** Its part of the address. */
  get state() {
    const at = this.#reel ? !this.#frame && `${this.position}` : this.#awaited;
    return {
      at,
      rejects: Boolean(this.#reel ?? at) && (this.#reel?.rejects ?? this.#rejects.checked),
    };
  }

  /** Fetches the trace. It plays, unless `close` was told where to wait. @param {Call} call */
  async open(call) {
    const at = this.#awaited;
    const reel = new Reel(this.#subject.request, this.#rejects.checked);
    await this.#load(call, reel, bounded(at ?? "", 0, MAX_POSITION));
    if (!at && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
    else this.pause();
  }

  /** @param {string | null} [at] where the next trace is to wait; the address keeps it till then */
  close(at) {
    this.pause();
    clearTimeout(this.#saving);
    this.#reel = undefined;
    this.#isFetching = false;
    this.#awaited = at;
    this.element.hidden = true;
  }

  /** @param {Call} call @param {Reel} reel @param {number} position */
  async #load(call, reel, position) {
    const length = this.#reel === reel && reel.length;
    await reel.load(call, position);
    if (reel.length !== length) this.#deepest = [];
    this.#reel = reel;
    const outline = depthOutline(reel, this.#deepest);
    for (const path of this.#depths) path.setAttribute("d", outline);
    this.#scrubber.max = `${reel.length}`;
    this.element.hidden = false;
    this.position = Math.min(position, reel.to);
    this.#draw();
    this.#conclude(reel);
  }

  /** @param {Reel} reel */
  #conclude(reel) {
    const { status, reason, stats } = reel.reply;
    const searchOn = () => {
      reel.isPatient = true;
      this.#fetch((call) => this.#load(call, reel, this.position));
    };
    this.#subject.report.say(
      verdicts[status] ?? "The search needs more time",
      !status && row(button("Search for longer", searchOn)),
      reason && html("p", {}, reason.explanation),
      html("h2", {}, status ? "The whole search" : "Until time ran out"),
      figures(stats),
    );
  }

  /** Waits for another part of the trace. @param {(call: Call) => Promise<unknown>} load */
  #fetch(load) {
    const plays = this.#frame;
    this.pause();
    this.#isFetching = true;
    this.#subject.report.run("Tracing", async (call) => {
      await load(call);
      this.#isFetching = false;
      if (plays) this.play();
      else this.pause();
    });
  }

  #switchRejects() {
    const reel = this.#reel;
    if (!reel) return;
    const wanted = new Reel(reel.requestOf, this.#rejects.checked);
    this.#fetch(async (call) => {
      const isSame = wanted.rejects === reel.rejects;
      await this.#load(
        call,
        wanted,
        isSame ? this.position : await reel.translate(call, this.position),
      );
    });
  }

  #seekSolution() {
    const [reel, position] = [this.#reel, this.position];
    if (!reel) return;
    const next = () => reel.search.solutions.find((at) => at > position);
    const isAhead = () =>
      reel.solutions > 1 && reel.search.countsAt(reel.to).solutions < reel.solutions;
    if (next() || !isAhead()) return this.seek(next() ?? reel.length);
    this.pause();
    this.#fetch(async (call) => {
      while (!next() && isAhead()) await this.#load(call, reel, reel.to + 1);
      this.position = next() ?? reel.to;
      this.#draw();
    });
  }

  /** @param {number} position */
  seek(position) {
    this.pause();
    this.#moveTo(position);
  }

  play() {
    let [before, due] = [performance.now(), 0];
    const advance = () => {
      const now = performance.now();
      due += (Math.min(now - before, 100) / 1000) * Number(this.#speed.value);
      before = now;
      if (due >= 1) this.#moveTo(this.position + Math.floor(due));
      due %= 1;
      if (!this.#frame) return; // It waits for the next part.
      if (this.position < (this.#reel?.length ?? 0)) this.#frame = requestAnimationFrame(advance);
      else this.pause();
    };
    cancelAnimationFrame(this.#frame);
    this.#setFrame(requestAnimationFrame(advance));
  }

  #playOrPause() {
    if (this.#frame) return this.pause();
    this.play();
    if (this.position === this.#reel?.length) this.#moveTo(0);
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

  /** @param {number} wanted */
  #moveTo(wanted) {
    const reel = this.#reel;
    if (!reel) return;
    const position = Math.max(0, Math.min(wanted, reel.length));
    if (!reel.holds(position)) return this.#fetch((call) => this.#load(call, reel, position));
    if (this.#isFetching) this.#subject.report.run("Tracing", async () => this.#conclude(reel));
    this.#isFetching = false;
    this.position = position;
    this.#draw();
  }

  #draw() {
    if (!this.#reel) return;
    const { search, length, to, rejects, reply } = this.#reel;
    const { position } = this;
    drawTree(this.#tree, search, position, this.#subject.label);
    this.#paint(search);
    this.#scrubber.value = `${position}`;
    this.#depthChart.style.setProperty("--played", `${(100 * position) / Math.max(length, 1)}%`);
    this.#depth.textContent = `${search.nodeAt(position).depth}`;
    const goesOn = !reply.status && to < length;
    this.#count.textContent = `${grouped(position)} / ${grouped(length)}${goesOn ? " or more" : ""}`;
    const { tests, ...counts } = search.countsAt(position);
    fill(
      this.#counts,
      figures({ calls: counts.placements + 1, tests: rejects ? tests : null, ...counts }),
    );
    const cut = !reply.status && position === length ? " Time ran out here." : "";
    this.#caption.textContent = this.#describe(search.eventAt(position)) + cut;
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
    for (const { move, solved } of lineage(search.nodeAt(this.position)))
      if (move) show(move, solved <= this.position ? "solution" : "forward");
    const event = search.eventAt(this.position);
    if (event?.event === "remove") show(event, "back");
    if (event?.event === "reject") show(event, "rejected");
    if (event?.cell) board.light(looks, [event.cell], "latest");
    if (event?.by) board.light(looks, [event.by], "conflict");
    board.paint(looks);
  }

  /** @param {Event | undefined} event */
  #describe(event) {
    if (!event) return this.position ? "" : "The search is about to start.";
    if (event.event === "solution") return `Solution ${grouped(event.value)} is found.`;
    const [what, where] = [this.#subject.name(event), nameOf(event.cell)];
    if (event.event === "place") return `Place ${what} in ${where}.`;
    if (event.event === "remove") return `Take ${what} back from ${where}.`;
    const by = event.by ? `, by ${nameOf(event.by)}` : "";
    return `Reject ${what} in ${where}: ${event.rule}${by}.`;
  }
}
