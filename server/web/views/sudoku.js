// Sudoku: enter a puzzle, solve it, take hints, or watch the textbook search.
import { Problem } from "../lib/api.js";
import { bounded, button, counted, html, row, toggle } from "../lib/dom.js";
import { Report, figures } from "../lib/report.js";
import { Player } from "../trace/player.js";
import { looksOfStep, wordsOf } from "./sudoku/hint.js";
import { Sheet, blank, symbolOf } from "./sudoku/sheet.js";
import { sourceCard } from "./sudoku/source.js";

/** @typedef {import("../lib/report.js").Call} Call */

const SAMPLE = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";

/** @type {Record<string, string>} */
const verdicts = {
  unique: "Exactly one solution",
  multiple: "More than one solution",
  unsolvable: "No solution",
  solved: "Solved by backtracking",
};

/** @param {Record<string, any>} rated */
const ratingOf = ({ difficulty, rating, lower_bound, hardest }) => ({
  difficulty,
  rating: rating?.toFixed(1).concat(lower_bound ? " or more" : ""),
  hardest_step: hardest && wordsOf(hardest),
});

class SudokuView {
  /** What the view shows, for the address: "solve", "hint", "watch", or nothing while editing. */
  show = "";
  step = 0;
  sheet = new Sheet((symbol) => this.type(symbol));
  typing = toggle("Type", ["answers", "givens"]);

  /** @param {import("../main.js").Context} context */
  constructor(context) {
    this.context = context;
    this.report = new Report(context.signal);
    this.player = new Player(
      {
        board: this.sheet.board,
        start: () => this.sheet.looks(""),
        look: ({ value }) => ({ text: symbolOf(value) }),
        name: ({ value }) => symbolOf(value),
        label: ({ value }) => symbolOf(value),
        save: () => this.save(),
        reload: () => this.run("watch", (call) => this.watch(call)),
      },
      context,
    );
  }

  save() {
    const { sheet, show } = this;
    this.context.save({
      puzzle: sheet.puzzle,
      entries: sheet.hasEntries && sheet.entries,
      rules: Object.keys(sheet.rules).length && JSON.stringify(sheet.rules),
      show,
      step: show === "hint" && this.step,
      ...this.player.state,
    });
  }

  /** @param {string} show @param {(call: Call) => Promise<unknown>} action */
  run(show, action) {
    const { sheet } = this;
    this.show = show;
    this.step = 0;
    this.player.close();
    sheet.board.paint(sheet.looks());
    this.save();
    return this.attempt(action);
  }

  /** @param {(call: Call) => Promise<unknown>} action */
  attempt(action) {
    return this.report.run(
      async (call) => {
        await this.sheet.drawRules(call);
        await action(call);
      },
      (problem) => this.lightConflicts(problem),
    );
  }

  /** @param {Record<string, any>} reply */
  lightConflicts({ conflicts = [], mistakes = [] }) {
    const { sheet } = this;
    const looks = sheet.looks();
    sheet.board.light(
      looks,
      conflicts.flatMap((/** @type {any} */ each) => each.cells),
      "conflict",
    );
    sheet.board.light(looks, mistakes, "mistake");
    sheet.board.paint(looks);
  }

  /**
   * Puts a puzzle on the board.
   * @param {Call} call
   * @param {any} source
   * @param {string | null} [entries]
   */
  async load(call, source, entries) {
    this.sheet.load(source, entries);
    this.save();
    await this.sheet.drawRules(call);
  }

  /**
   * The service reads the text, and echoes it as a grid even if its givens clash.
   * @param {Call} call @param {{puzzle: string}} body @param {string | null} [entries]
   */
  async read(call, body, entries) {
    const reply = await call({ path: "sudoku", body }).catch((error) => {
      if (error instanceof Problem && error.document.puzzle) return error;
      throw error;
    });
    await this.load(call, { ...body, puzzle: (reply.document ?? reply).puzzle }, entries);
    if (reply instanceof Problem) throw reply;
    this.report.say(verdicts[reply.status], figures(reply.stats));
  }

  /** @param {string} symbol */
  type(symbol) {
    const { sheet } = this;
    sheet.write(sheet.board.cursor, symbol, this.typing.value === "givens");
    sheet.board.element.classList.add("in-use");
    this.run("", (call) => this.check(call));
  }

  /** @param {Call} call */
  async check(call) {
    const { sheet, report } = this;
    if (!sheet.hasEntries) return this.read(call, sheet.request);
    const reply = await call({ path: "sudoku/check", body: sheet.progress });
    this.lightConflicts({ conflicts: reply.conflicts });
    if (reply.solved) report.say("Solved. Well done!");
    else if (reply.conflicts.length) report.say(counted(reply.conflicts.length, "conflict"));
    else report.say(`${counted(reply.empty_cells, "cell")} to go`);
  }

  /** @param {Call} call */
  async solve(call) {
    const { sheet, report } = this;
    const { status, solution, stats } = await call({ path: "sudoku", body: sheet.request });
    sheet.board.paint(sheet.looks(solution, "answer"));
    report.say(verdicts[status], figures(stats));
    if (status !== "unique") return;
    const rated = await call({ path: "sudoku/rate", body: sheet.request });
    report.say(verdicts[status], figures(ratingOf(rated)), figures(stats));
  }

  /** @param {Call} call @param {string | null} [step] */
  async hint(call, step) {
    const hint = await call({ path: "sudoku/hint", body: this.sheet.progress });
    if (hint.status === "step")
      return this.showStep(hint, bounded(step ?? "", 0, hint.steps.length));
    this.lightConflicts(hint);
    this.report.say(hint.status === "solved" ? "Solved" : "A mistake", html("p", {}, hint.nudge));
  }

  /** @param {import("./sudoku/hint.js").Hint} hint @param {number} number */
  showStep(hint, number) {
    const { sheet, report } = this;
    const step = hint.steps[number - 1];
    const isLast = number === hint.steps.length;
    const hadFocus = report.outcome.contains(document.activeElement);
    const fillIn = async () => {
      for (const { cell, value } of step.placements)
        sheet.write(sheet.board.indexOf(cell), symbolOf(value), false);
      await this.run("hint", (call) => this.hint(call));
    };
    const onward = button(
      isLast ? "Fill it in" : step ? "Next step" : "Show me",
      isLast ? fillIn : () => this.showStep(hint, number + 1),
      { class: "primary" },
    );
    this.step = number;
    this.save();
    sheet.board.paint(step ? looksOfStep(sheet, hint, number) : sheet.looks());
    report.say(
      step ? wordsOf(step.technique) : "Hint",
      html("p", {}, step?.explanation ?? hint.nudge),
      row(
        onward,
        step && button("Back", () => this.showStep(hint, number - 1)),
        step &&
          html(
            "span",
            { class: "count" },
            `Step ${number} of ${hint.steps.length}, rated ${step.rating.toFixed(1)}`,
          ),
      ),
    );
    if (hadFocus) onward.focus();
  }

  /** @param {Call} call @param {string | null} [at] */
  async watch(call, at) {
    const body = { ...this.sheet.request, limit: 1, ...this.player.options };
    const { status, stats, trace } = await this.player.fetch(call, { path: "sudoku", body });
    this.report.say(verdicts[status] ?? "The search needs more time", figures(stats));
    this.player.open(trace, at);
  }

  /** @param {Call} call */
  async print(call) {
    const saveAs = "sudoku.pdf";
    const book = await call({
      path: "sudoku/render",
      body: { ...this.sheet.request, format: "pdf" },
      saveAs,
    });
    const link = html("a", { href: URL.createObjectURL(book), download: saveAs }, saveAs);
    this.report.say(
      "Ready to print",
      html("p", {}, link, " has the puzzle, and its solution on the next page."),
    );
    link.click();
  }

  /** @param {string} text */
  paste(text) {
    return this.run("", (call) => this.read(call, { puzzle: text }));
  }

  /** @param {Record<string, unknown>} query */
  generate(query) {
    return this.run("", async (call) => {
      const { seed, puzzles, stats } = await call({ path: "sudoku/generate", query });
      this.typing.value = "answers";
      await this.load(call, puzzles[0]);
      const facts = { ...ratingOf(puzzles[0]), clues: puzzles[0].clues, seed };
      this.report.say("A new puzzle", figures({ ...facts, elapsed_us: stats.elapsed_us }));
    });
  }

  /** @param {number} size */
  clear(size) {
    this.typing.value = "givens";
    return this.run("", async (call) => {
      await this.load(call, { puzzle: blank(size) });
      this.report.say("An empty grid", html("p", {}, "Type the givens, or paste a puzzle."));
      this.sheet.board.moveTo(0);
    });
  }

  /** A newcomer sees the sample being solved. */
  restore() {
    const { saved } = this.context;
    const show = saved.get("show") ?? (saved.has("puzzle") ? "" : "watch");
    /** @type {Record<string, (call: Call) => Promise<unknown>>} */
    const actions = {
      solve: (call) => this.solve(call),
      hint: (call) => this.hint(call, saved.get("step")),
      watch: (call) => this.watch(call, saved.get("at")),
    };
    this.show = show;
    return this.attempt(async (call) => {
      const puzzle = saved.get("puzzle") ?? SAMPLE;
      const goesOn = Object.hasOwn(actions, show);
      const body = { ...rulesOf(saved.get("rules")), puzzle };
      await this.read(
        (request, unlisted) => call(request, unlisted || goesOn),
        body,
        saved.get("entries"),
      );
      if (goesOn) await actions[show](call);
      else if (this.sheet.hasEntries) await this.check(call);
    });
  }
}

/** @param {string | null} text from a link */
function rulesOf(text) {
  try {
    return JSON.parse(text ?? "{}");
  } catch {
    throw new Problem({
      code: "bad_link",
      detail: "The rules in this link are cut short or damaged.",
    });
  }
}

/** @param {import("../main.js").Context} context */
export function sudokuView(context) {
  const view = new SudokuView(context);
  const { sheet, report, player } = view;
  document.addEventListener(
    "paste",
    (event) => {
      if (event.target instanceof HTMLTextAreaElement) return;
      view.paste(event.clipboardData?.getData("text") ?? "");
    },
    { signal: context.signal },
  );
  view.restore();
  return html(
    "div",
    { class: "split" },
    html("div", { class: "stage" }, sheet.board.element, sheet.keypad, view.typing.element),
    html(
      "div",
      { class: "side" },
      row(
        button("Solve", () => view.run("solve", (call) => view.solve(call)), { class: "primary" }),
        button("Watch it backtrack", () => view.run("watch", (call) => view.watch(call))),
        button("Hint", () => view.run("hint", (call) => view.hint(call))),
        button("Print", () => view.run("", (call) => view.print(call))),
      ),
      player.element,
      report.element,
    ),
    sourceCard(view),
  );
}
