// N queens: set up a board, page through its solutions, count them, or watch the textbook search.
import { Board } from "../lib/board.js";
import { bounded, button, counted, field, grouped, html, row, toggle } from "../lib/dom.js";
import { Report, figures } from "../lib/report.js";
import { Player } from "../trace/player.js";

/** @typedef {import("../lib/report.js").Call} Call */
/** @typedef {import("../lib/board.js").Look} Look */

const MAX_N = 32;
const PAGE = 20;

/** @type {Record<string, string>} */
const kinds = { Q: "queen given", "#": "blocked" };

class QueensView {
  /** What the view shows, for the address: "count", "watch", or nothing for a solution. */
  show = "";
  /** By cell, as the API writes a board. @type {string[]} */
  squares = [];
  /** The first ones, in order. @type {number[][]} */
  solutions = [];
  isComplete = false;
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
  wholeSearch = html("input", { type: "checkbox", change: () => this.watch() });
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
        start: () => this.looks(),
        look: () => ({ kind: "queen" }),
        name: () => "a queen",
        label: ({ value }) => `${value + 1}`,
        save: () => this.save(),
        reload: () => this.watch(),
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
    return {
      path: "queens",
      body: { board: this.squares.join("").match(new RegExp(`.{${n}}`, "g")), ...options },
    };
  }

  /** @param {number[]} [solution] @returns {Look[]} */
  looks(solution = []) {
    return this.squares.map((square, index) => {
      const [row, column] = this.board.cellAt(index);
      return { kind: kinds[square] ?? (solution[row] === column ? "queen answer" : "") };
    });
  }

  save() {
    this.context.save({
      n: this.board.size,
      board: !this.isPlain && this.squares.join(""),
      show: this.show,
      solution: !this.show && this.index && this.index + 1,
      all: this.show === "watch" && this.wholeSearch.checked,
      ...this.player.state,
    });
  }

  /** @param {string} show @param {(call: Call) => Promise<unknown>} action */
  run(show, action) {
    this.show = show;
    this.player.close();
    this.save();
    this.previous.ariaDisabled = `${Boolean(show) || this.index === 0}`;
    this.following.ariaDisabled = "false";
    return this.report.run(action, ({ conflicts = [] }) => {
      const looks = this.looks();
      this.board.light(
        looks,
        conflicts.flatMap((/** @type {any} */ each) => each.cells),
        "conflict",
      );
      this.board.paint(looks);
    });
  }

  /** @param {number} n @param {string | null} [squares] */
  setBoard(n, squares) {
    this.size.value = `${n}`;
    this.board.resize(n);
    this.squares = [...(squares?.length === n * n ? squares : ".".repeat(n * n))];
    this.solutions = [];
    this.isComplete = false;
    this.board.paint(this.looks());
  }

  /** @param {number} n @param {string} [squares] */
  reset(n, squares) {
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
    const { solutions, next, stats } = await call(
      this.request({ goal: "all", limit, after }),
      unlisted,
    );
    this.solutions.splice(index, solutions.length, ...solutions);
    this.isComplete ||= !next;
    return stats;
  }

  /** @param {number} wanted */
  turnTo(wanted) {
    this.index = Math.max(wanted, 0);
    return this.run("", async (call) => {
      const { solutions } = this;
      while (this.index >= solutions.length && this.index && !this.isComplete)
        await this.list(
          call,
          solutions.length,
          Math.min(this.index + 1 - solutions.length, 1000),
          true,
        );
      const index = (this.index = Math.max(Math.min(this.index, solutions.length - 1), 0));
      const stats = await this.list(call, index, PAGE);
      this.save();
      this.board.paint(this.looks(solutions[index]));
      this.following.ariaDisabled = `${this.isComplete && index >= solutions.length - 1}`;
      const total = this.isComplete ? ` of ${grouped(solutions.length)}` : "";
      this.report.say(
        solutions.length ? `Solution ${grouped(index + 1)}${total}` : "No solution",
        figures(stats),
      );
    });
  }

  count() {
    return this.run("count", async (call) => {
      const { count, distinct, solution, stats } = await call(this.request({ goal: "count" }));
      this.board.paint(this.looks(solution ?? []));
      const apart = distinct ? `, ${grouped(distinct)} up to symmetry` : "";
      this.report.say(counted(count, "solution") + apart, figures(stats));
    });
  }

  /** @param {string | null} [at] */
  watch(at) {
    return this.run("watch", async (call) => {
      const goal = this.wholeSearch.checked ? "count" : "one";
      const { status, stats, trace } = await this.player.fetch(
        call,
        this.request({ goal, ...this.player.options }),
      );
      const verdict = status === "solved" ? "Solved by backtracking" : "No solution";
      this.report.say(status ? verdict : "The search needs more time", figures(stats));
      this.player.open(trace, at);
    });
  }

  restore() {
    const { saved } = this.context;
    this.setBoard(bounded(saved.get("n") ?? "8", 1, MAX_N), saved.get("board"));
    this.wholeSearch.checked = saved.has("all");
    if (saved.get("show") === "count") this.count();
    else if (saved.get("show") === "watch") this.watch(saved.get("at"));
    else this.turnTo(bounded(saved.get("solution"), 1, 100000) - 1);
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
