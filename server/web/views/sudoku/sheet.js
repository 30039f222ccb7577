// A puzzle on the board: its givens, the player's answers and marks, and the service's drawing of
// its rules.
import { Board, pictureOf, shapesOf } from "../../lib/board.js";
import { button, fill, html } from "../../lib/dom.js";

/** @typedef {import("../../lib/board.js").Look} Look */

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
const BLANKS = [".", "0", " "];

/** @param {number} value */
export const symbolOf = (value) => SYMBOLS[value];

/** @param {number} size */
export const blank = (size) => ".".repeat(size * size);

/** Whether the page can show this text without the service reading it. @param {string} text */
export function isGrid(text) {
  const size = Math.sqrt(text.length);
  if (!Number.isInteger(size) || size < 4 || size >= SYMBOLS.length) return false;
  return [...text].every((symbol) => SYMBOLS.slice(0, size + 1).includes(symbol));
}

/** @param {string} grid @param {number} index @param {string} symbol */
const replaced = (grid, index, symbol) => grid.slice(0, index) + symbol + grid.slice(index + 1);

export class Sheet {
  /** Both are one-line grids. */
  puzzle = "";
  entries = "";
  /** The player's pencil marks: by cell, their symbols. @type {string[]} */
  marks = [];
  /** The other members of a request, such as `cages`. @type {Record<string, any>} */
  rules = {};
  keypad = html("div", { class: "keypad", role: "group", "aria-label": "Keypad" });
  captions = html("ul", { class: "captions", "aria-label": "Rules" });
  #drawn = "";
  /** The cells that the cursor has just run over, and the one that it has come to. */
  #typed = [0];

  /**
   * @param {(symbol: string) => boolean} type puts a value's symbol, or a dot, at the cursor, and
   *   says whether the cursor should go on
   * @param {() => void} [pick] takes a click or Enter
   */
  constructor(type, pick) {
    this.type = type;
    this.board = new Board("Sudoku", (key) => {
      if (pick && (key === "Click" || key === "Enter")) return (pick(), true);
      return this.#press(key);
    });
    this.load(blank(9));
  }

  /** @param {string} key */
  #press(key) {
    const { board } = this;
    if (this.#typed.at(-1) !== board.cursor || key === "Click") this.#typed = [board.cursor];
    if (key === "Backspace" || key === "Delete") {
      if (key === "Backspace" && this.#typed.length > 1) this.#typed.pop();
      board.moveTo(this.#typed.at(-1) ?? 0);
      this.type(".");
      return true;
    }
    const symbol = BLANKS.includes(key) ? "." : key.toUpperCase();
    if (!this.#symbols.includes(symbol)) return false;
    if (this.type(symbol) && board.cursor + 1 < this.puzzle.length) {
      board.moveTo(board.cursor + 1);
      this.#typed.push(board.cursor);
    }
    return true;
  }

  /** @returns {string[]} */
  get #symbols() {
    return [...SYMBOLS.slice(1, this.board.size + 1), "."];
  }

  /** The puzzle as a request gives it. */
  get request() {
    return { ...this.rules, puzzle: this.puzzle };
  }

  get hasEntries() {
    return /[^.]/.test(this.entries);
  }

  get hasMarks() {
    return this.marks.some(Boolean);
  }

  /** The givens and the answers together. */
  get filled() {
    return this.puzzle.replace(/\./g, (_, index) => this.entries[index]);
  }

  /** The request with the answers so far. */
  get progress() {
    return { ...this.request, entries: this.hasEntries ? this.entries : undefined };
  }

  /** By cell, the values that the marks leave, or none for any. */
  get candidates() {
    const { filled } = this;
    return this.marks.map((marks, index) =>
      marks && filled[index] === "."
        ? Array.from(marks, (symbol) => SYMBOLS.indexOf(symbol))
        : this.#givenMarks(index),
    );
  }

  /** Those that came with the puzzle. @param {number} index @returns {number[]} */
  #givenMarks(index) {
    const [row, column] = this.board.cellAt(index);
    const values = this.rules.candidates?.[row]?.[column];
    return Array.isArray(values) && values.length < this.board.size ? values : [];
  }

  /**
   * @param {string} puzzle one for which `isGrid` holds
   * @param {Record<string, unknown>} [rules]
   * @param {{entries?: string, marks?: string[]}} [work]
   */
  load(puzzle, rules = {}, { entries = "", marks = [] } = {}) {
    const size = Math.sqrt(puzzle.length);
    this.puzzle = puzzle;
    this.rules = rules;
    this.entries = entries.length === puzzle.length ? entries : blank(size);
    this.marks = Array.from(puzzle, (_, index) => marks[index] ?? "");
    if (size !== this.board.size) this.#resize(size);
    this.#typed = [];
    this.board.paint(this.looks());
  }

  /** @param {number} size */
  #resize(size) {
    this.board.resize(size);
    this.#drawn = "";
    const keys = this.#symbols.map((symbol) =>
      symbol === "."
        ? button("×", () => this.#press("Backspace"), { "aria-label": "Erase" })
        : button(symbol, () => this.#press(symbol)),
    );
    fill(this.keypad, ...keys);
  }

  /** @param {number} index @param {string} symbol */
  give(index, symbol) {
    const [row, column] = this.board.cellAt(index);
    this.puzzle = replaced(this.puzzle, index, symbol);
    this.entries = replaced(this.entries, index, ".");
    if (this.#givenMarks(index).length) this.rules.candidates[row][column] = [];
  }

  /** @param {number} index @param {string} symbol */
  answer(index, symbol) {
    if (this.puzzle[index] === ".") this.entries = replaced(this.entries, index, symbol);
  }

  /** Adds a pencil mark or takes it away; a dot takes all. @param {number} index @param {string} symbol */
  mark(index, symbol) {
    if (this.filled[index] !== ".") return;
    const before = this.candidates[index].map(symbolOf);
    const stays = (/** @type {string} */ each) => before.includes(each) !== (each === symbol);
    this.marks[index] = symbol === "." ? "" : this.#symbols.filter(stays).join("");
  }

  /**
   * The givens, `values` in the other cells, and `candidates` in the rest.
   * @param {string} values
   * @param {number[][]} candidates
   * @returns {Look[]}
   */
  looks(values = this.entries, candidates = this.candidates) {
    return Array.from(this.puzzle, (given, index) => {
      if (given !== ".") return { text: given, kind: "given" };
      if ((values[index] ?? ".") !== ".") return { text: values[index], kind: "answer" };
      if (!candidates[index]?.length) return {};
      const marks = Array.from({ length: this.board.size }, (_, below) =>
        candidates[index].includes(below + 1) ? symbolOf(below + 1) : "",
      );
      return { marks };
    });
  }

  /**
   * The lines of the grid, the rules and their words are the service's.
   * @param {import("../../lib/report.js").Call} call
   */
  async drawRules(call) {
    const { board } = this;
    const body = {
      ...this.rules,
      candidates: undefined,
      puzzle: blank(board.size),
      layer: "board",
    };
    if (this.#drawn === JSON.stringify(body)) return;
    const picture = pictureOf(await call({ path: "sudoku/render", body }, true));
    const captions = picture.querySelector("desc")?.textContent?.split("\n") ?? [];
    fill(this.captions, ...captions.map((caption) => html("li", {}, caption)));
    const isCrowded = picture.querySelector("metadata")?.textContent === "crowded";
    board.element.classList.toggle("crowded", isCrowded);
    board.element.classList.toggle("paper", this.rules.rules?.length > 0);
    board.draw(board.backdrop, shapesOf(picture));
    this.#drawn = JSON.stringify(body);
  }
}
