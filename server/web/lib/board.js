// A square of cells that the arrow keys move through. What a cell shows is up to the view.
import { fill, html, svg } from "./dom.js";

/** @typedef {[row: number, column: number]} Cell */

/**
 * @typedef {object} Look
 * @property {string} [text]
 * @property {string} [kind] its CSS classes, which are also words for a screen reader
 * @property {string} [note] more words for a screen reader
 * @property {string[]} [marks] small symbols, each in a fixed place
 */

/** @type {Record<string, Cell>} */
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Cell} cell */
export const nameOf = ([row, column]) => `r${row + 1}c${column + 1}`;

/** @param {{cells?: Cell[]}[]} [things] such as conflicts */
export const cellsOf = (things = []) => things.flatMap(({ cells = [] }) => cells);

/** @param {string} text an SVG from the service */
export const pictureOf = (text) =>
  new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/** @param {Element} layer a picture that the service drew with `layer` */
export const shapesOf = (layer) => layer.querySelectorAll(":scope > :not(title, desc, metadata)");

export class Board {
  size = 0;
  /** The index of the cell that takes keys. */
  cursor = 0;
  /** The service's drawings, which lie under the cells and over them. */
  backdrop = html("div", { class: "backdrop", "aria-hidden": "true" });
  overlay = html("div", { class: "overlay", "aria-hidden": "true" });
  /** @type {HTMLElement[]} */
  #cells = [];
  /**
   * What each cell shows, as JSON, so that painting touches only those that change.
   * @type {string[]}
   */
  #shown = [];

  /**
   * @param {string} name
   * @param {(key: string) => boolean} press takes a key at the cursor, or "Click"; says if it did
   */
  constructor(name, press) {
    this.grid = html("div", {
      role: "grid",
      "aria-label": `${name} board`,
      click: ({ target }) => {
        const index = this.#cells.indexOf(target.closest("[role=gridcell]"));
        if (index < 0) return;
        this.moveTo(index);
        press("Click");
      },
      focusin: ({ target }) => this.moveTo(this.#cells.indexOf(target)),
      keydown: (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        if (this.#steer(event.key) || press(event.key)) event.preventDefault();
      },
    });
    const layers = [this.backdrop, this.grid, this.overlay];
    this.element = html("div", { class: `board ${name.toLowerCase()}` }, ...layers);
  }

  /** @param {string[]} symbols by cell */
  rowsOf = (symbols) => symbols.join("").match(new RegExp(`.{${this.size}}`, "g"));

  /**
   * Lays shapes, drawn with 100 units to a cell, on the backdrop or the overlay.
   * @param {HTMLElement} layer @param {Iterable<Element>} shapes
   */
  draw(layer, shapes) {
    const side = 100 * this.size;
    const drawing = svg("svg", { viewBox: `0 0 ${side} ${side}` }, ...shapes);
    fill(layer, drawing);
    if (layer !== this.backdrop) return;
    const { x, y, width, height } = drawing.getBBox();
    const outside = Math.max(0, -x, -y, x + width - side, y + height - side); // Clues may be.
    this.element.style.setProperty("--outside", `${outside / 100}`);
    this.element.style.margin = `${(100 * outside) / (side + 2 * outside)}%`;
  }

  /** @param {Cell} cell */
  indexOf = ([row, column]) => row * this.size + column;

  /** @param {number} index @returns {Cell} */
  cellAt = (index) => [Math.floor(index / this.size), index % this.size];

  /** @param {string} key */
  #steer(key) {
    if (!(key in arrows)) return false;
    const [row, column] = this.cellAt(this.cursor).map((at, axis) =>
      Math.min(Math.max(at + arrows[key][axis], 0), this.size - 1),
    );
    this.moveTo(this.indexOf([row, column]));
    return true;
  }

  /** @param {number} index */
  moveTo(index) {
    this.#cells[this.cursor].tabIndex = -1;
    this.cursor = index;
    this.#cells[index].tabIndex = 0;
    this.#cells[index].focus({ preventScroll: true });
    this.element.classList.add("in-use");
  }

  /** @param {number} size */
  resize(size) {
    if (size === this.size) return;
    this.size = size;
    this.cursor = 0;
    this.#shown = [];
    this.#cells = Array.from({ length: size * size }, (_, index) =>
      html("div", { role: "gridcell", tabindex: index ? -1 : 0 }),
    );
    const rows = Array.from({ length: size }, (_, row) =>
      html("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size)),
    );
    fill(this.grid, ...rows);
    fill(this.backdrop);
    this.element.style.setProperty("--size", `${size}`);
    this.element.style.setProperty("--marks", `${Math.ceil(Math.sqrt(size))}`);
  }

  /** It also takes the overlay away. @param {Look[]} looks by cell */
  paint(looks) {
    fill(this.overlay);
    looks.forEach((look, index) => {
      const shown = JSON.stringify(look);
      if (shown === this.#shown[index]) return;
      this.#shown[index] = shown;
      const { text = "", kind = "", note = "", marks } = look;
      const cell = this.#cells[index];
      cell.className = kind;
      const small = marks?.map((mark) => html("span", {}, `${mark} `));
      fill(cell, small ? html("div", { class: "marks" }, ...small) : text);
      const said = marks ? `marks ${marks.filter(Boolean).join(" ")}` : text;
      cell.ariaLabel = `${nameOf(this.cellAt(index))} ${said} ${kind} ${note}`;
    });
  }

  /** Shows which cells are picked, whatever is painted. @param {Cell[]} cells */
  pick(cells) {
    const picked = new Set(cells.map(this.indexOf));
    this.#cells.forEach((cell, index) => (cell.ariaSelected = picked.has(index) ? "true" : null));
  }

  /**
   * Adds a class to the looks of some cells.
   * @param {Look[]} looks
   * @param {Cell[]} cells
   * @param {string} kind
   */
  light(looks, cells, kind) {
    for (const look of new Set(cells.map((cell) => looks[this.indexOf(cell)])))
      look.kind = `${look.kind ?? ""} ${kind}`;
  }
}
