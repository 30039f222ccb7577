// A puzzle on the board: its givens, the player's answers, and the service's drawing of its rules.
import { Board } from "../../lib/board.js";
import { button, fill, html, svg } from "../../lib/dom.js";

/** @typedef {import("../../lib/board.js").Look} Look */

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
const ERASERS = [".", "0", " ", "Backspace", "Delete"];
const RULES = ["box_height", "box_width", "regions", "diagonal", "cages"];

/** @param {number} value */
export const symbolOf = (value) => SYMBOLS[value];

/** @param {number} size */
export const blank = (size) => ".".repeat(size * size);

/** @param {string} grid @param {number} index @param {string} symbol */
const replaced = (grid, index, symbol) => grid.slice(0, index) + symbol + grid.slice(index + 1);

export class Sheet {
  /** Both are one-line grids. */
  puzzle = "";
  entries = "";
  /** @type {Record<string, unknown>} */
  rules = {};
  keypad = html("div", { class: "keypad", role: "group", "aria-label": "Keypad" });
  #drawn = "";

  /** @param {(symbol: string) => void} type called with a value's symbol, or a dot to erase */
  constructor(type) {
    this.type = type;
    this.board = new Board("Sudoku", (key) => {
      const symbol = ERASERS.includes(key) ? "." : key.toUpperCase();
      const taken = this.#symbols.includes(symbol);
      if (taken) type(symbol);
      return taken;
    });
    this.load({ puzzle: blank(9) });
  }

  /** @returns {string[]} */
  get #symbols() {
    return [...SYMBOLS.slice(1, this.board.size + 1), "."];
  }

  /** The puzzle as a request gives it. */
  get request() {
    return { puzzle: this.puzzle, ...this.rules };
  }

  get hasEntries() {
    return /[^.]/.test(this.entries);
  }

  /** The same with the answers so far. */
  get progress() {
    return { ...this.request, entries: this.hasEntries ? this.entries : undefined };
  }

  /**
   * @param {{puzzle: string} & Record<string, unknown>} source with its rules
   * @param {string | null} [entries]
   */
  load(source, entries) {
    const size = Math.sqrt(source.puzzle.length);
    this.puzzle = source.puzzle;
    this.entries = entries?.length === size * size ? entries : blank(size);
    this.rules = Object.fromEntries(
      Object.entries(source).filter(([name]) => RULES.includes(name)),
    );
    if (size !== this.board.size) this.#resize(size);
    this.board.element.classList.toggle("caged", "cages" in this.rules);
    this.board.paint(this.looks());
  }

  /** @param {number} size */
  #resize(size) {
    this.board.resize(size);
    const keys = this.#symbols.map((symbol) =>
      button(symbol === "." ? "×" : symbol, () => this.type(symbol), {
        "aria-label": symbol === "." && "Erase",
      }),
    );
    fill(this.keypad, ...keys);
  }

  /** @param {number} index @param {string} symbol @param {boolean} asGiven */
  write(index, symbol, asGiven) {
    if (asGiven) this.puzzle = replaced(this.puzzle, index, symbol);
    this.entries = replaced(
      this.entries,
      index,
      asGiven || this.puzzle[index] !== "." ? "." : symbol,
    );
  }

  /**
   * The givens, and `values` in the other cells.
   * @param {string} values
   * @param {string} kind
   * @returns {Look[]}
   */
  looks(values = this.entries, kind = "answer") {
    return Array.from(this.puzzle, (given, index) => {
      if (given !== ".") return { text: given, kind: "given" };
      return (values[index] ?? ".") === "." ? {} : { text: values[index], kind };
    });
  }

  /**
   * Boxes, regions and cages are the service's picture of the empty grid.
   * @param {import("../../lib/report.js").Call} call
   */
  async drawRules(call) {
    const { size, backdrop } = this.board;
    const body = { puzzle: blank(size), ...this.rules };
    if (this.#drawn === JSON.stringify(body)) return;
    const text = await call({ path: "sudoku/render", body }, true);
    const frame = new DOMParser()
      .parseFromString(text, "image/svg+xml")
      .querySelector("[transform]");
    fill(
      backdrop,
      svg("svg", { viewBox: `0 0 ${size * 100} ${size * 100}` }, ...(frame?.children ?? [])),
    );
    this.#drawn = JSON.stringify(body);
  }
}
