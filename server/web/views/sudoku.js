// Sudoku: enter a puzzle, solve it, take hints, or watch the textbook search.
import { withZeros } from "../lib/address.js";
import {
  bounded,
  button,
  counted,
  downloadLink,
  html,
  row,
  select,
  toggle,
  wordsOf,
} from "../lib/dom.js";
import { command, figures } from "../lib/report.js";
import { sayStep } from "../lib/steps.js";
import { Player } from "../trace/player.js";
import { Desk } from "./sudoku/desk.js";
import { drawStep, learn } from "./sudoku/hint.js";
import { symbolOf } from "./sudoku/sheet.js";
import { sourceCard } from "./sudoku/source.js";

/** @typedef {import("../lib/report.js").Call} Call */
/** @typedef {import("./sudoku/hint.js").Hint} Hint */

const SAMPLE = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
const TYPINGS = ["answers", "marks", "givens"];

/** @param {Record<string, any>} rated */
const ratingOf = ({ difficulty, rating, lower_bound, hardest }) => ({
  difficulty,
  rating: rating?.toFixed(1).concat(lower_bound ? " or more" : ""),
  hardest_step: hardest && wordsOf(hardest),
});

class SudokuView {
  /** What the view shows, for the address: "solve", "hint", "watch", or nothing while editing. */
  show = "";
  /** @type {Hint | undefined} */
  hint;
  /** The hint's step, from 1, and that step's view, from 0. */
  step = 0;
  view = 0;
  typing = toggle("Type", TYPINGS);

  /** @param {import("../main.js").Context} context */
  constructor(context) {
    this.saved = context.saved;
    this.desk = new Desk(
      {
        type: (symbol) => this.type(symbol),
        state: () => this.state,
        settle: () => this.player.pause(),
        leave: () => this.leave(),
        arrive: (origin) => (this.typing.value = origin === "empty" ? "givens" : "answers"),
        greet: (call, origin) => this.greet(call, origin),
      },
      context,
      SAMPLE,
    );
    this.sheet = this.desk.sheet;
    this.report = this.desk.report;
    this.player = new Player(
      {
        board: this.sheet.board,
        report: this.report,
        request: (options) => ({
          path: "sudoku",
          body: { ...this.sheet.request, limit: 1, ...options },
        }),
        start: () => this.sheet.looks("", []),
        look: ({ value }) => ({ text: symbolOf(value) }),
        name: ({ value }) => symbolOf(value),
        label: ({ value }) => symbolOf(value),
        save: () => this.show === "watch" && this.desk.save(),
      },
      context,
    );
    this.typing.element.addEventListener("change", () => this.desk.save());
  }

  /** @returns {import("../lib/address.js").State} */
  get state() {
    const { sheet, show, step, view, typing } = this;
    return {
      entries: sheet.hasEntries && withZeros(sheet.entries),
      marks: sheet.marks.join("-").replace(/-+$/, ""),
      type: typing.value !== TYPINGS[0] && typing.value,
      show,
      step,
      view,
      ...this.player.state,
    };
  }

  /** Ends what is shown. What the steps of a hint have ruled out so far stays ruled out. */
  leave() {
    if (this.hint && this.step) learn(this.sheet, this.hint, this.step);
    this.hint = undefined;
    this.show = "";
    this.step = this.view = 0;
    this.player.close();
  }

  /** @param {string} show @param {string} doing @param {(call: Call) => Promise<unknown>} action */
  run(show, doing, action) {
    this.leave();
    this.show = show;
    return this.desk.run(doing, action);
  }

  /** @param {Call} call @param {import("./sudoku/desk.js").Origin} origin */
  async greet(call, origin) {
    if (origin === "pasted") await this.desk.judge(call);
    else if (origin === "generated") this.report.say("A new puzzle");
    else this.report.say("An empty grid", html("p", {}, "Type the givens, or paste a puzzle."));
  }

  /** @param {string} symbol */
  type(symbol) {
    const { sheet, desk, typing } = this;
    const { cursor } = sheet.board;
    desk.keep();
    if (typing.value === "marks") sheet.mark(cursor, symbol);
    else if (typing.value === "answers") sheet.answer(cursor, symbol);
    else if (sheet.puzzle[cursor] !== symbol) {
      sheet.give(cursor, symbol);
      desk.alter();
    }
    this.start("");
    return typing.value !== "marks";
  }

  /** @param {Call} call */
  async check(call) {
    const { sheet, report, desk } = this;
    // While givens are being typed, several solutions are no fault.
    if (this.typing.value === "givens") return desk.judge(call, { analysed: ["unsolvable"] });
    if (!sheet.hasEntries) return desk.judge(call, sheet.hasMarks ? { analysed: [] } : {});
    const reply = await call({ path: "sudoku/check", body: sheet.progress });
    desk.lightFaults({ conflicts: reply.conflicts });
    if (reply.solved) report.say("Solved. Well done!");
    else if (reply.conflicts.length) report.say(counted(reply.conflicts.length, "conflict"));
    else report.say(`${counted(reply.empty_cells, "cell")} to go`);
  }

  /** @param {Call} call */
  async solve(call) {
    const { sheet, report, desk } = this;
    if ((await desk.judge(call, { solves: true })) !== "unique") return;
    report.doing("Rating");
    const rated = await call({ path: "sudoku/rate", body: sheet.request });
    report.outcome.firstElementChild?.after(figures(ratingOf(rated)));
  }

  get hintRequest() {
    const { progress, hasMarks, candidates } = this.sheet;
    return { path: "sudoku/hint", body: hasMarks ? { ...progress, candidates } : progress };
  }

  /** @param {Call} call @returns {Promise<Hint | undefined>} unless there is no step to take */
  async ask(call) {
    const hint = await call(this.hintRequest);
    if (hint.status === "step") return hint;
    this.desk.lightFaults(hint);
    this.report.say(hint.status === "solved" ? "Solved" : "A mistake", html("p", {}, hint.nudge));
  }

  /** @param {Call} call */
  async takeHint(call) {
    this.hint = await this.ask(call);
    if (this.hint) await this.showStep(call, this.hint, this.step, this.view);
  }

  /** @param {Call} call */
  async markAll(call) {
    const hint = await this.ask(call);
    if (!hint) return;
    this.desk.keep();
    learn(this.sheet, hint, 0, true);
    this.desk.save();
    this.sheet.board.paint(this.sheet.looks());
    this.report.say("Every candidate is marked");
  }

  /** @param {Call} call @param {Hint} hint @param {number} number @param {number} view */
  async showStep(call, hint, number, view) {
    const { sheet, report, desk } = this;
    this.step = Math.min(number, hint.steps.length);
    const { views = [], placements = [] } = hint.steps[this.step - 1] ?? {};
    this.view = view < views.length ? view : 0;
    desk.save();
    const turnTo = (/** @type {number} */ step, view = 0) =>
      desk.run("Drawing", (call) => {
        report.commands.append(command(this.hintRequest));
        return this.showStep(call, hint, step, view);
      });
    const fillIn = () => {
      desk.keep();
      for (const { cell, value } of placements)
        sheet.answer(sheet.board.indexOf(cell), symbolOf(value));
      this.start("hint");
    };
    const labels = views.map((_, index) => [index, `View ${index + 1} of ${views.length}`]);
    const menu = select(Object.fromEntries(labels), `${this.view}`, {
      "aria-label": "View",
      change: ({ target }) => turnTo(this.step, Number(target.value)),
    });
    sayStep(report, hint, this.step, { turnTo, fillIn }, views.length > 1 && menu);
    if (this.step) await drawStep(sheet, call, hint, this.step, this.view);
  }

  /** @param {Call} call */
  async print(call) {
    const saveAs = "sudoku.pdf";
    const body = { ...this.sheet.request, format: "pdf" };
    const link = downloadLink(await call({ path: "sudoku/render", body, saveAs }), saveAs);
    this.report.say(
      "Ready to print",
      html("p", {}, link, " has the puzzle, and its solution on the next page."),
    );
    link.click();
  }

  /**
   * The words for the wait, and the action.
   * @param {string} show @returns {[string, (call: Call) => Promise<unknown>]}
   */
  actionFor(show) {
    if (show === "solve") return ["Solving", (call) => this.solve(call)];
    if (show === "hint") return ["Looking for a hint", (call) => this.takeHint(call)];
    if (show === "watch") return ["Tracing", (call) => this.player.open(call)];
    return ["Checking", (call) => this.check(call)];
  }

  /** @param {string} show */
  start(show) {
    return this.run(show, ...this.actionFor(show));
  }

  /** A newcomer sees the sample being solved. */
  restore() {
    const { saved } = this;
    const type = saved.get("type") ?? "";
    if (TYPINGS.includes(type)) this.typing.value = type;
    this.show = saved.get("show") ?? (saved.has("puzzle") ? "" : "watch");
    this.step = bounded(saved.get("step"), 0, Infinity);
    this.view = bounded(saved.get("view"), 0, Infinity);
    this.player.close(saved.get("at"));
    return this.desk.run(...this.actionFor(this.show));
  }
}

/** @param {import("../main.js").Context} context */
export function sudokuView(context) {
  const view = new SudokuView(context);
  const { desk, sheet, report, player } = view;
  view.restore();
  return html(
    "div",
    { class: "split" },
    html(
      "div",
      { class: "stage" },
      sheet.board.element,
      sheet.keypad,
      row(
        view.typing.element,
        button("Mark all", () => view.run("", "Marking", (call) => view.markAll(call))),
      ),
      sheet.captions,
      desk.about,
    ),
    html(
      "div",
      { class: "side" },
      row(
        button("Solve", () => view.start("solve"), { class: "primary" }),
        button("Watch it backtrack", () => view.start("watch")),
        button("Hint", () => view.start("hint")),
        button("Print", () => view.run("", "Drawing", (call) => view.print(call))),
        button("Edit its rules", () => desk.carryTo("setter")),
      ),
      player.element,
      report.element,
      sourceCard(desk),
    ),
  );
}
