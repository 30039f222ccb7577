// N queens: set up a board, page through its solutions, count them, or watch the textbook search.
import { withDots, withZeros } from "../lib/address.js";
import { Problem } from "../lib/api.js";
import { Board, cellsOf } from "../lib/board.js";
import { bounded, button, counted, field, grouped, html, row, toggle } from "../lib/dom.js";
import { Report, figures } from "../lib/report.js";
import { Player } from "../trace/player.js";

/** @typedef {import("../lib/report.js").Call} Call */
/** @typedef {import("../lib/board.js").Look} Look */

const MAX_N = 32;
const PAGE = 20;
const QUICK_COUNT_MS = 100;

/** @type {Record<string, string>} */
const kinds = { Q: "queen given", "#": "blocked" };

class QueensView {
  /** What the view shows, for the address: "count", "watch", or nothing for a solution. */
  show = "";
  /** By cell, as the API writes a board. @type {string[]} */
  squares = [];
  /** The first ones, in order. @type {number[][]} */
  solutions = [];
  /** How many there are; null if a quick count did not end. @type {number | null | undefined} */
  total;
  /** Of the solution that was shown last. */
  index = 0;

  tool = toggle("A click places", ["queens", "blocks"]);
  board = new Board("Queens", (key) => this.press(key));
  /** @type {HTMLInputElement} */
  size = html("input", {
    type: "number",
    min: 1,
    max: MAX_N,
    required: true,
    change: () => this.size.reportValidity() && this.reset(this.size.valueAsNumber),
  });
  /** @type {HTMLInputElement} */
  wholeSearch = html("input", {
    type: "checkbox",
    change: () => this.watch(`${this.player.position}`),
  });
  previous = button("Previous", () => this.turnTo(this.index - 1));
  following = button("Next solution", () => this.turnTo(this.show ? this.index : this.index + 1), {
    class: "primary",
  });

  /** @param {import("../main.js").Context} context */
  constructor(context) {
    this.context = context;
    this.report = new Report(context.signal);
    this.player = new Player(
      {
        board: this.board,
        report: this.report,
        request: (options) =>
          this.request({ goal: this.wholeSearch.checked ? "count" : "one", ...options }),
        start: () => this.looks(),
        look: () => ({ kind: "queen" }),
        name: () => "a queen",
        label: ({ value }) => `${value + 1}`,
        save: () => this.save(),
      },
      context,
    );
  }

  get isPlain() {
    return this.squares.every((square) => square === ".");
  }

  /** @param {Record<string, unknown>} options */
  request(options) {
    const n = this.board.size;
    if (this.isPlain) return { path: "queens", query: { n, ...options } };
    return { path: "queens", body: { board: this.board.rowsOf(this.squares), ...options } };
  }

  /** @param {number[]} [solution] @returns {Look[]} */
  looks(solution = []) {
    return this.squares.map((square, index) => {
      const [row, column] = this.board.cellAt(index);
      return { kind: kinds[square] ?? (solution[row] === column ? "queen answer" : "") };
    });
  }

  save() {
    this.context.address.save({
      n: this.board.size,
      board: !this.isPlain && withZeros(this.squares.join("")),
      show: this.show,
      solution: !this.show && this.index && this.index + 1,
      all: this.show === "watch" && this.wholeSearch.checked,
      ...this.player.state,
    });
  }

  /**
   * @param {string} show @param {string} doing @param {(call: Call) => Promise<unknown>} action
   * @param {string | null} [at] where the player is to wait
   */
  run(show, doing, action, at) {
    this.show = show;
    this.player.close(at);
    this.save();
    this.board.paint(this.looks());
    this.previous.ariaDisabled = `${Boolean(show) || this.index === 0}`;
    this.following.ariaDisabled = "false";
    return this.report.run(doing, (call) =>
      action(call).catch((error) => {
        if (error instanceof Problem) this.light(cellsOf(error.document.conflicts));
        throw error;
      }),
    );
  }

  /** @param {import("../lib/board.js").Cell[]} cells at fault */
  light(cells) {
    const looks = this.looks();
    this.board.light(looks, cells, "conflict");
    this.board.paint(looks);
  }

  /** @param {Record<string, any>} reply that has no solution */
  explain({ reason, stats }) {
    const { house, queens = [], explanation } = reason ?? {};
    const inHouse = this.squares
      .map((_, index) => this.board.cellAt(index))
      .filter((cell) => house && cell[house.kind === "row" ? 0 : 1] === house.index);
    this.light([...queens, ...inHouse]);
    this.report.say("No solution", explanation && html("p", {}, explanation), figures(stats));
  }

  /** @param {number} n @param {string} [squares] */
  setBoard(n, squares) {
    this.size.value = `${n}`;
    this.board.resize(n);
    this.squares = [...(squares?.length === n * n ? squares : ".".repeat(n * n))];
    this.solutions = [];
    this.total = undefined;
    this.index = 0;
  }

  /** @param {number} n @param {string} [squares] */
  reset(n, squares) {
    this.player.pause();
    this.save();
    this.context.address.keep();
    this.setBoard(n, squares);
    return this.turnTo(0);
  }

  /** @param {string} key */
  press(key) {
    const tool = this.tool.value === "queens" ? "Q" : "#";
    const square = {
      Click: tool,
      Enter: tool,
      " ": tool,
      q: "Q",
      Q: "Q",
      "#": "#",
      Backspace: ".",
      Delete: ".",
    }[key];
    if (!square) return false;
    const { cursor, size } = this.board;
    this.reset(
      size,
      this.squares.with(cursor, this.squares[cursor] === square ? "." : square).join(""),
    );
    return true;
  }

  /**
   * Lists solutions from the one with this index.
   * @param {Call} call
   * @param {number} index
   * @param {number} limit
   * @param {boolean} [unlisted]
   */
  async list(call, index, limit, unlisted) {
    const after = this.solutions[index - 1]?.join();
    const reply = await call(this.request({ goal: "all", limit, after }), unlisted);
    this.solutions.splice(index, reply.solutions.length, ...reply.solutions);
    if (!reply.next) this.total = this.solutions.length;
    return reply;
  }

  /** @param {Call} call */
  async countQuickly(call) {
    try {
      return (await call(this.request({ goal: "count", timeout_ms: QUICK_COUNT_MS }), true)).count;
    } catch (error) {
      if (error instanceof Problem) return null;
      throw error;
    }
  }

  /** @param {number} wanted */
  turnTo(wanted) {
    return this.run("", "Searching", async (call) => {
      const { solutions } = this;
      while (wanted > 0 && wanted >= solutions.length && solutions.length !== this.total)
        await this.list(
          call,
          solutions.length,
          Math.min(wanted + 1 - solutions.length, 1000),
          true,
        );
      const index = Math.max(Math.min(wanted, solutions.length - 1), 0);
      const reply = await this.list(call, index, PAGE);
      if (this.total === undefined) this.total = await this.countQuickly(call);
      this.index = index;
      this.save();
      this.previous.ariaDisabled = `${index === 0}`;
      this.following.ariaDisabled = `${index + 1 >= (this.total ?? Infinity)}`;
      if (!solutions.length) return this.explain(reply);
      this.board.paint(this.looks(solutions[index]));
      const total = this.total ? ` of ${grouped(this.total)}` : "";
      this.report.say(`Solution ${grouped(index + 1)}${total}`, figures(reply.stats));
    });
  }

  count() {
    return this.run("count", "Counting", async (call) => {
      const reply = await call(this.request({ goal: "count" }));
      const { count, distinct, solution, stats } = reply;
      this.total = count;
      if (!count) return this.explain(reply);
      this.board.paint(this.looks(solution ?? []));
      const apart = distinct ? `, ${grouped(distinct)} up to symmetry` : "";
      this.report.say(counted(count, "solution") + apart, figures(stats));
    });
  }

  /** @param {string | null} [at] @returns {Promise<void>} */
  watch(at) {
    return this.run("watch", "Tracing", (call) => this.player.open(call), at);
  }

  restore() {
    const { saved } = this.context;
    this.setBoard(bounded(saved.get("n") ?? "8", 1, MAX_N), withDots(saved.get("board")));
    this.wholeSearch.checked = saved.has("all");
    this.index = bounded(saved.get("solution"), 1, 100000) - 1;
    if (saved.get("show") === "count") this.count();
    else if (saved.get("show") === "watch") this.watch(saved.get("at"));
    else this.turnTo(this.index);
  }
}

/** @param {import("../main.js").Context} context */
export function queensView(context) {
  const view = new QueensView(context);
  view.restore();
  view.player.settings.append(html("label", { class: "check" }, view.wholeSearch, "All solutions"));
  return html(
    "div",
    { class: "split" },
    html(
      "div",
      { class: "stage" },
      view.board.element,
      row(
        field("n", view.size),
        view.tool.element,
        button("Clear", () => view.reset(view.board.size)),
      ),
    ),
    html(
      "div",
      { class: "side" },
      row(
        view.previous,
        view.following,
        button("Count", () => view.count()),
        button("Watch it backtrack", () => view.watch()),
      ),
      view.player.element,
      view.report.element,
    ),
  );
}
