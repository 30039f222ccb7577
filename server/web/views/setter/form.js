// The form for a new rule. Its types and their members are those of the API's description.
import { Problem } from "../../lib/api.js";
import { nameOf } from "../../lib/board.js";
import { button, field, fill, html, row, select, wordsOf } from "../../lib/dom.js";

/** @typedef {import("../../lib/description.js").Part} Part */
/** @typedef {import("../../lib/board.js").Cell} Cell */

/** @param {string} text @returns {string[]} */
const namesIn = (text) => text.split(/[\s,]+/).filter(Boolean);

/** A member other than the cells: a number, or a list as in JSON. @param {HTMLInputElement} input */
function valueOf({ type, name, value }) {
  if (type === "number") return Number(value);
  try {
    return JSON.parse(`[${value.trim().replace(/(?<=[\d\]])\s+(?=[-\d[])/g, ",")}]`);
  } catch {
    throw new Problem({ code: "bad_json", detail: `${wordsOf(name)} must be a list of numbers.` });
  }
}

export class RuleForm {
  /** The schemas of the types. @type {Part[]} */
  #types = [];
  #size = 9;
  #menu = select({}, null, { change: () => this.#showType() });
  #meaning = html("p");
  #shape = html("p", { class: "count" });
  #members = html("div", { class: "row" });
  /** What has been picked, such as "r1c1 r1c2". A semicolon ends a group. */
  #cells = html("input", {
    type: "text",
    spellcheck: "false",
    placeholder: "Click cells, in order",
  });
  #nextGroup = button("Next group", () => (this.#cells.value += "; "));
  #picking = row(field("Cells", this.#cells), this.#nextGroup);

  /** @param {() => void} add @param {() => void} repaint called when other cells are picked */
  constructor(add, repaint) {
    this.#cells.addEventListener("input", repaint);
    const clear = () => {
      this.clear();
      repaint();
    };
    this.#picking.append(button("Unpick", clear));
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      add();
    };
    this.element = html(
      "form",
      { class: "card", submit },
      html("h2", {}, "A new rule"),
      row(
        field("Rule", this.#menu),
        this.#members,
        html("button", { class: "primary" }, "Add rule"),
      ),
      this.#meaning,
      this.#picking,
      this.#shape,
    );
  }

  get #type() {
    return this.#types[this.#menu.selectedIndex];
  }

  /** @param {Part} api @param {number} size of the grid */
  describe(api, size) {
    if (this.#types.length && size === this.#size) return;
    this.#size = size;
    this.#types = api.components.schemas.SudokuRules.items.oneOf;
    const first = this.#menu.value || this.#types.find(({ properties }) => properties.cells)?.title;
    const options = this.#types.map(({ title }) =>
      html("option", { value: title, selected: title === first }, wordsOf(title)),
    );
    fill(this.#menu, ...options);
    this.#showType();
  }

  #showType() {
    const { description, properties, required } = this.#type;
    const { cells, groups } = properties;
    this.#meaning.textContent = description
      .replaceAll("{size}", this.#size)
      .replaceAll("{value}", "its value");
    this.#shape.textContent = (cells ?? groups)?.description ?? "It holds in the whole grid.";
    this.#picking.hidden = !cells && !groups;
    this.#nextGroup.hidden = !groups;
    const inputs = Object.entries(properties)
      .filter(([name]) => !["type", "cells", "groups"].includes(name))
      .map(([name, { type, items }]) => {
        const isList = type === "array";
        const example =
          items?.type === "array" ? `[${Array(items.minItems).fill(1).join(" ")}] …` : "1 2 …";
        const input = html("input", {
          name,
          type: isList ? "text" : "number",
          required: required.includes(name),
          placeholder: isList ? example : required.includes(name) ? "" : "optional",
        });
        return field(wordsOf(name), input);
      });
    fill(this.#members, ...inputs);
  }

  /** @returns {Cell[]} */
  get picked() {
    const found = this.#cells.value.matchAll(/r(\d+)c(\d+)/gi);
    const cells = Array.from(found, ([, row, column]) => [Number(row) - 1, Number(column) - 1]);
    return /** @type {Cell[]} */ (
      cells.filter((cell) => cell.every((at) => at >= 0 && at < this.#size))
    );
  }

  /** Adds a cell to the last group, or takes it out if it is there. @param {Cell} cell */
  pick(cell) {
    const groups = this.#cells.value.split(";").map(namesIn);
    const [last, name] = [groups.pop() ?? [], nameOf(cell)];
    groups.push(last.includes(name) ? last.filter((each) => each !== name) : [...last, name]);
    this.#cells.value = groups.map((names) => names.join(" ")).join("; ");
  }

  clear() {
    this.#cells.value = "";
  }

  /** The rule as a request has it. Whether it makes sense is for the service to say. */
  get rule() {
    const { title, properties } = this.#type;
    const groups = this.#cells.value
      .split(";")
      .map(namesIn)
      .filter((names) => names.length);
    const members = [...this.#members.querySelectorAll("input")].filter(({ value }) => value);
    return {
      type: title,
      cells: properties.cells && groups.flat(),
      groups: properties.groups && groups,
      ...Object.fromEntries(members.map((input) => [input.name, valueOf(input)])),
    };
  }
}
