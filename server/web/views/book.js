// A book to print: so many puzzles of each kind and difficulty, on some paper.
import { objectOf } from "../lib/address.js";
import {
  button,
  card,
  choices,
  counted,
  downloadLink,
  field,
  fill,
  html,
  newSeed,
  row,
  select,
  wordsOf,
} from "../lib/dom.js";
import { Report } from "../lib/report.js";
import { GAMES } from "./levels.js";
import { DIFFICULTIES, SIZES, VARIANTS } from "./sudoku/source.js";

/** The options of a generator for one section. @typedef {Record<string, string>} Section */

/**
 * By the API's name for it: what a book can hold, and the menus of one of its sections.
 * @type {Record<string, {label: string, menus: Record<string, [string, Record<string, string>]>,
 *   usual: Section, kindOf: (section: Section) => string}>}
 */
const subjects = {
  sudoku: {
    label: "Sudoku",
    menus: { variant: ["Kind", VARIANTS], size: ["Size", SIZES] },
    usual: { count: "8", size: "9", difficulty: "easy" },
    kindOf: ({ variant, size }) =>
      [size !== "9" && `${size}×${size}`, variant !== "classic" && variant, "Sudoku"]
        .filter(Boolean)
        .join(" "),
  },
  queens: {
    label: "Queens and Star Battle",
    menus: { stars: ["Kind", GAMES] },
    usual: { count: "8", difficulty: "easy" },
    kindOf: ({ stars }) => Object.values(GAMES)[Number(stars) - 1],
  },
};

const PAPERS = ["a4", "a5", "letter", "legal", "6x9", "8.5x11"];

/** The name and value of each control. @param {Element} element @returns {Record<string, string>} */
const valuesIn = (element) =>
  Object.fromEntries(
    Array.from(element.querySelectorAll("input, select"), (/** @type {any} */ { name, value }) => [
      name,
      value,
    ]),
  );

/** Those that are not left empty. @param {Record<string, string>} values */
const given = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value));

/** @param {URLSearchParams} saved */
function pageFields(saved) {
  /** @param {string} name @param {import("../lib/dom.js").Attributes} attributes */
  const input = (name, attributes, usual = "") =>
    html("input", { name, type: "text", value: saved.get(name) ?? usual, ...attributes });
  /** @param {string} name @param {Record<string, string>} labels */
  const menu = (name, labels) => select(labels, saved.get(name) ?? "", { name });
  return row(
    field("Title", input("title", { maxlength: 100 })),
    field("Paper, or trim size", input("paper", { list: "papers", class: "narrow" }, "a4")),
    html("datalist", { id: "papers" }, ...PAPERS.map((value) => html("option", { value }))),
    field("Per page", menu("per_page", { "": "as fit", ...choices([1, 2, 4, 6]) })),
    field("Margin, in or mm", input("margin", { placeholder: "0.6", class: "narrow" })),
    field("Gutter, in or mm", input("gutter", { placeholder: "0", class: "narrow" })),
    field("First page", input("first_page", { type: "number", min: 1, placeholder: "1" })),
    field("Solutions", menu("solutions", { "": "at the back", false: "none" })),
  );
}

class BookView {
  sections = html("div", { class: "side" });

  /** @param {import("../main.js").Context} context */
  constructor({ saved, address, signal }) {
    this.address = address;
    this.report = new Report(signal);
    const labels = Object.entries(subjects).map(([name, { label }]) => [name, label]);
    this.subject = select(Object.fromEntries(labels), saved.get("of"), {
      input: () => this.edit(() => fill(this.sections, this.sectionRow({}))),
    });
    const seed = saved.get("seed") ?? newSeed();
    this.seed = html("input", {
      type: "text",
      class: "narrow",
      required: true,
      pattern: "\\d{1,15}",
      value: seed,
    });
    this.pages = pageFields(saved);
    fill(this.sections, this.sectionRow({}));
    this.report.run("Reading", async () => {
      const rows = Object.values(objectOf(saved.get("sections"))).map((each) =>
        this.sectionRow(each),
      );
      if (rows.length) fill(this.sections, ...rows);
      this.invite();
    });
  }

  invite() {
    const count = this.wanted.reduce((sum, section) => sum + Math.trunc(Number(section.count)), 0);
    this.report.say(
      `A book of ${counted(count, "puzzle")}`,
      html("p", {}, "The same seed makes the same book again."),
    );
  }

  /** @returns {Section[]} */
  get wanted() {
    return Array.from(this.sections.children, valuesIn);
  }

  /** @param {Section} section */
  sectionRow(section) {
    const { menus, usual } = subjects[this.subject.value];
    const values = { ...usual, ...section };
    const all = { ...menus, difficulty: /** @type {const} */ (["Difficulty", DIFFICULTIES]) };
    const count = {
      name: "count",
      type: "number",
      min: 1,
      max: 1000,
      required: true,
      value: values.count,
    };
    const made = row(
      field("How many", html("input", count)),
      ...Object.entries(all).map(([name, [label, labels]]) =>
        field(label, select(labels, values[name], { name })),
      ),
      button("Remove", () => this.edit(() => made.remove()), { class: "remove" }),
    );
    return made;
  }

  save() {
    const { subject, wanted, seed, pages } = this;
    this.address.save({
      of: subject.value,
      sections: wanted,
      seed: seed.value,
      ...valuesIn(pages),
    });
  }

  /** The book that was made is no longer the one in the form. */
  changed() {
    this.save();
    this.report.clear();
    this.invite();
  }

  /** @param {() => unknown} change one that Back should undo */
  edit(change) {
    this.address.keep();
    change();
    this.changed();
  }

  /** @param {import("../lib/report.js").Call} call */
  async make(call) {
    const of = this.subject.value;
    const [puzzles, sections] = [[], []].map(() => /** @type {object[]} */ ([]));
    for (const [index, section] of this.wanted.entries()) {
      this.report.doing(`Generating section ${index + 1} of ${this.wanted.length}`);
      // Each has its own seed, so that two alike do not hold the same puzzles.
      const query = { ...given(section), seed: Number(this.seed.value) + index };
      puzzles.push(...(await call({ path: `${of}/generate`, query })).puzzles);
      const title = wordsOf(`${section.difficulty} ${subjects[of].kindOf(section)}`.trim());
      sections.push({ title, count: Number(section.count) });
    }
    this.report.doing("Setting the pages");
    const saveAs = "book.pdf";
    const query = { format: "pdf", ...given(valuesIn(this.pages)) };
    const book = await call({ path: `${of}/render`, query, body: { puzzles, sections }, saveAs });
    const link = downloadLink(book, saveAs);
    this.report.say(
      "Ready to print",
      html("p", {}, link, ` has ${counted(puzzles.length, "puzzle")}.`),
    );
    link.click();
  }
}

/** @param {import("../main.js").Context} context */
export function bookView(context) {
  const view = new BookView(context);
  const add = () => view.sections.append(view.sectionRow(view.wanted.at(-1) ?? {}));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    view.save();
    view.report.run("Generating", (call) => view.make(call));
  };
  return html(
    "form",
    { class: "side book", submit, input: () => view.changed() },
    card(
      "Puzzles",
      row(
        field("A book of", view.subject),
        field("Seed", view.seed),
        button("New seed", () => view.edit(() => (view.seed.value = `${newSeed()}`))),
      ),
      view.sections,
      row(button("Add a section", () => view.edit(add))),
    ),
    card("Pages", view.pages),
    row(html("button", { class: "primary" }, "Make the book")),
    view.report.element,
  );
}
