// Setting a Sudoku: give values and add rules, and see at once what they leave open.
import { nameOf } from "../lib/board.js";
import { describe } from "../lib/description.js";
import { button, card, copyButton, fill, html, row, wordsOf } from "../lib/dom.js";
import { RuleForm } from "./setter/form.js";
import { Desk } from "./sudoku/desk.js";
import { blank } from "./sudoku/sheet.js";
import { sourceCard } from "./sudoku/source.js";
import { verdicts } from "./sudoku/verdict.js";

/** @typedef {import("../lib/report.js").Call} Call */

/** Such as "Whisper r1c1 r1c2, value 4". @param {Record<string, any>} rule */
function summaryOf({ type, cells = [], groups = [cells], ...members }) {
  /** @param {any[]} group */
  const named = (group) =>
    group.map((cell) => (Array.isArray(cell) ? nameOf([cell[0], cell[1]]) : cell)).join(" ");
  const others = Object.entries(members).map(
    ([name, value]) => `, ${name} ${JSON.stringify(value)}`,
  );
  return [html("b", {}, wordsOf(`${type}`)), ` ${groups.map(named).join("; ")}${others.join("")}`];
}

class SetterView {
  form = new RuleForm(
    () => this.add(),
    () => this.showPicks(),
  );
  list = html("ol", { class: "rules" });
  listCard = card("Rules", this.list);

  /** @param {import("../main.js").Context} context */
  constructor(context) {
    this.desk = new Desk(
      {
        type: (symbol) => this.type(symbol),
        pick: () => this.pick(),
        state: () => ({}),
        arrive: () => this.form.clear(),
        greet: (call) => this.judge(call),
      },
      context,
      blank(9),
    );
    this.sheet = this.desk.sheet;
  }

  /** @returns {Record<string, any>[]} */
  get rules() {
    return this.sheet.rules.rules ?? [];
  }

  showPicks() {
    this.sheet.board.pick(this.form.picked);
  }

  pick() {
    const { board } = this.sheet;
    this.form.pick(board.cellAt(board.cursor));
    this.showPicks();
  }

  listRules() {
    const items = this.rules.map((rule, index) => {
      const remove = () => this.edit(() => this.setRules(this.rules.toSpliced(index, 1)));
      const label = { "aria-label": `Remove rule ${index + 1}` };
      return html(
        "li",
        {},
        row(html("span", {}, ...summaryOf(rule)), button("Remove", remove, label)),
      );
    });
    fill(this.list, ...items);
    this.listCard.hidden = !items.length;
    this.showPicks();
  }

  /** @param {Record<string, any>[]} rules */
  setRules(rules) {
    if (rules.length) this.sheet.rules.rules = rules;
    else delete this.sheet.rules.rules;
  }

  /** @param {Call} call */
  async judge(call) {
    this.form.describe(await describe(call), this.sheet.board.size);
    this.listRules();
    await this.desk.judge(call, { analysed: Object.keys(verdicts) });
  }

  /** @param {() => void} change */
  edit(change) {
    this.desk.keep();
    change();
    this.desk.alter();
    this.form.clear();
    this.listRules();
    this.desk.run("Solving", (call) => this.judge(call));
  }

  /** @param {string} symbol */
  type(symbol) {
    this.edit(() => this.sheet.give(this.sheet.board.cursor, symbol));
    return true;
  }

  /** A rule that the service refuses is not added, and stays in the form. */
  add() {
    this.desk.run("Checking", async (call) => {
      this.form.describe(await describe(call), this.sheet.board.size);
      const body = { ...this.sheet.request, rules: [...this.rules, this.form.rule] };
      const { rules } = await call({ path: "sudoku/convert", body }, true);
      this.edit(() => this.setRules(rules));
    });
  }

  share() {
    this.desk.run("Writing the link", async (call) => {
      const body = { ...this.sheet.request, to: "sudokupad" };
      const { link } = await call({ path: "sudoku/convert", body });
      const attributes = { href: link, target: "_blank", rel: "noreferrer" };
      this.desk.report.say(
        "The link holds the whole puzzle",
        row(html("a", attributes, "Open it in SudokuPad"), copyButton("Copy link", link)),
      );
    });
  }
}

/** @param {import("../main.js").Context} context */
export function setterView(context) {
  const view = new SetterView(context);
  const { desk, sheet } = view;
  view.listCard.hidden = true;
  desk.run("Solving", (call) => view.judge(call));
  return html(
    "div",
    { class: "split setter" },
    html("div", { class: "stage" }, sheet.board.element, sheet.keypad, sheet.captions, desk.about),
    html(
      "div",
      { class: "side" },
      row(
        button("Play it here", () => desk.carryTo("sudoku")),
        button("SudokuPad link", () => view.share()),
      ),
      view.form.element,
      desk.report.element,
      view.listCard,
      sourceCard(desk),
    ),
  );
}
