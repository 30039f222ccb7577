// Queens and Star Battle levels: generate one, play it, and take hints.
import { withDots, withZeros } from "../lib/address.js";
import { Board, cellsOf, pictureOf } from "../lib/board.js";
import {
  bounded,
  button,
  card,
  choices,
  counted,
  field,
  fill,
  html,
  newSeed,
  row,
  select,
} from "../lib/dom.js";
import { Report, figures } from "../lib/report.js";
import { sayStep } from "../lib/steps.js";
import { DIFFICULTIES } from "./sudoku/source.js";

/** @typedef {import("../lib/report.js").Call} Call */
/** @typedef {import("../lib/board.js").Cell} Cell */
/** @typedef {import("../lib/steps.js").Step & {placements: Cell[], eliminations: Cell[]}} Step */
/** @typedef {{nudge: string, steps: Step[]}} Hint */

export const GAMES = { 1: "Queens", 2: "Star Battle, 2 stars", 3: "Star Battle, 3 stars" };
const SIDES = { "": "usual", ...choices([5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) };
const MAX_ROWS = 64;

/** @type {Record<string, string>} */
const afterClick = { ".": "#", "#": "Q", Q: "." };
/** @type {Record<string, string>} */
const byKey = { q: "Q", Q: "Q", "*": "Q", x: "#", X: "#", "#": "#", Backspace: ".", Delete: "." };

class LevelsView {
  /** Rows of labels; none until a level has come. @type {string[]} */
  regions = [];
  stars = 1;
  /** By cell, as the API writes a board. @type {string[]} */
  squares = [];
  /** @type {{difficulty?: string | null, seed?: string | null}} */
  facts = {};
  /** The step of the hint that is shown, if one is. @type {number | undefined} */
  step;
  #drawn = "";

  board = new Board("Level", (key) => this.press(key));
  caption = html("p", { class: "count" });
  about = html("div", { class: "about" });

  /** @param {import("../main.js").Context} context */
  constructor(context) {
    this.context = context;
    this.report = new Report(context.signal);
  }

  get piece() {
    return this.stars > 1 ? "star" : "queen";
  }

  get level() {
    return { regions: this.regions, stars: this.stars };
  }

  save() {
    if (!this.regions.length) return;
    const squares = this.squares.join("");
    this.context.address.save({
      regions: this.regions.join("-"),
      stars: this.stars,
      board: /[^.]/.test(squares) && withZeros(squares),
      ...this.facts,
      step: this.step !== undefined && `${this.step}`,
    });
  }

  /**
   * @param {string[]} regions @param {number} stars @param {LevelsView["facts"]} facts
   * @param {string} [squares]
   */
  load(regions, stars, facts, squares) {
    const n = regions.length || 8;
    Object.assign(this, { regions, stars, facts });
    this.squares = [...(squares?.length === n * n ? squares : ".".repeat(n * n))];
    this.board.resize(n);
    this.board.paint(this.looks());
    fill(this.about, figures(facts));
  }

  /** @returns {import("../lib/board.js").Look[]} */
  looks(squares = this.squares) {
    return squares.map((square, index) => {
      const [row, column] = this.board.cellAt(index);
      const kind = { Q: this.piece, "#": "blocked" }[square];
      return { kind, note: `region ${this.regions[row]?.[column]}` };
    });
  }

  /** The regions and the words of the rule are the service's picture. @param {Call} call */
  async draw(call) {
    const drawn = JSON.stringify(this.level);
    if (this.#drawn === drawn) return;
    const picture = pictureOf(await call({ path: "queens/render", body: this.level }, true));
    const lines = picture.querySelectorAll(":scope > :not([transform]) text");
    this.caption.textContent = Array.from(lines, (line) => line.textContent).join(" ");
    this.board.draw(this.board.backdrop, picture.querySelectorAll("[transform] > *"));
    this.#drawn = drawn;
  }

  /** @param {string} doing @param {(call: Call) => Promise<unknown>} action @param {number} [step] */
  run(doing, action, step) {
    this.step = step;
    this.save();
    this.board.paint(this.looks());
    return this.report.run(doing, async (call) => {
      if (!this.regions.length) await this.fetchLevel(call, { seed: newSeed() });
      await this.draw(call);
      await action(call);
    });
  }

  /** @param {Call} call @param {Record<string, unknown>} query */
  async fetchLevel(call, query) {
    const { seed, puzzles } = await call({ path: "queens/generate", query });
    const { regions, stars, difficulty } = puzzles[0];
    this.load(regions, stars, { difficulty, seed });
    this.step = undefined;
    this.save();
  }

  /** @param {Record<string, unknown>} query */
  generate(query) {
    this.board.paint(this.looks());
    return this.report.run("Generating", async (call) => {
      this.context.address.keep();
      await this.fetchLevel(call, query);
      await this.draw(call);
      this.board.element.scrollIntoView({ block: "nearest" });
      await this.check(call);
    });
  }

  /** @param {string[]} squares */
  play(squares) {
    this.context.address.keep();
    this.squares = squares;
    return this.run("Checking", (call) => this.check(call));
  }

  /** @param {string} key @returns {boolean} */
  press(key) {
    const { cursor } = this.board;
    const old = this.squares[cursor];
    const square = ["Click", "Enter", " "].includes(key) ? (afterClick[old] ?? ".") : byKey[key];
    if (square) this.play(this.squares.with(cursor, square === old ? "." : square));
    return Boolean(square);
  }

  /** Mistakes are pointed out only once every piece stands. @param {Call} call */
  async check(call) {
    const left =
      this.board.size * this.stars - this.squares.filter((square) => square === "Q").length;
    if (left <= 0) return this.hint(call);
    this.report.say(
      `${counted(left, this.piece)} to go`,
      html("p", {}, `Click a square once to cross it out, and again for a ${this.piece}.`),
    );
  }

  /** @param {Call} call */
  async hint(call) {
    const body = { ...this.level, board: this.board.rowsOf(this.squares) };
    const hint = await call({ path: "queens/hint", body });
    if (hint.status === "step") return this.showStep(hint, this.step ?? 0);
    const looks = this.looks();
    this.board.light(looks, hint.mistakes, "conflict");
    this.board.paint(looks);
    if (hint.status === "solved") this.report.say("Solved. Well done!");
    else this.report.say("A mistake", html("p", {}, hint.nudge));
  }

  /** @param {Step[]} steps */
  squaresAfter(steps) {
    const squares = [...this.squares];
    for (const { eliminations, placements } of steps) {
      for (const cell of eliminations) squares[this.board.indexOf(cell)] = "#";
      for (const cell of placements) squares[this.board.indexOf(cell)] = "Q";
    }
    return squares;
  }

  /** @param {Hint} hint @param {number} number */
  showStep(hint, number) {
    const steps = hint.steps.slice(0, number);
    const step = steps.at(-1);
    const looks = this.looks(this.squaresAfter(steps));
    if (step) {
      this.board.light(looks, cellsOf(step.views.flatMap(({ marks }) => marks)), "evidence");
      this.board.light(looks, step.eliminations, "eliminated");
      this.board.light(looks, step.placements, "solution");
    }
    this.board.paint(looks);
    this.step = steps.length;
    this.save();
    sayStep(this.report, hint, steps.length, {
      turnTo: (other) => this.showStep(hint, other),
      fillIn: () => {
        this.context.address.keep();
        this.squares = this.squaresAfter(steps);
        this.takeHint(0);
      },
    });
  }

  /** @param {number} step */
  takeHint(step) {
    return this.run("Looking for a hint", (call) => this.hint(call), step);
  }

  restore() {
    const { saved } = this.context;
    const regions = saved.get("regions")?.split("-").slice(0, MAX_ROWS) ?? [];
    const facts = { difficulty: saved.get("difficulty"), seed: saved.get("seed") };
    this.load(regions, bounded(saved.get("stars"), 1, 6), facts, withDots(saved.get("board")));
    if (saved.has("step")) this.takeHint(bounded(saved.get("step"), 0, Infinity));
    else this.run("Loading", (call) => this.check(call));
  }
}

/** @param {import("../main.js").Context} context */
export function levelsView(context) {
  const view = new LevelsView(context);
  view.restore();
  const [stars, n, difficulty] = [
    select(GAMES, `${view.stars}`),
    select(SIDES, ""),
    select(DIFFICULTIES),
  ];
  const generate = () =>
    view.generate({
      stars: stars.value,
      n: n.value || undefined,
      difficulty: difficulty.value || undefined,
      seed: newSeed(),
    });
  return html(
    "div",
    { class: "split" },
    html("div", { class: "stage" }, view.board.element, view.caption, view.about),
    html(
      "div",
      { class: "side" },
      row(
        button("Hint", () => view.takeHint(0), { class: "primary" }),
        button("Start again", () => view.play(view.squares.map(() => "."))),
      ),
      view.report.element,
      card(
        "Another level",
        row(
          field("Game", stars),
          field("Rows", n),
          field("Difficulty", difficulty),
          button("Generate", generate),
        ),
      ),
    ),
  );
}
