// What the solver's view and the setter's share: a puzzle that comes from the address, the
// clipboard, the generator or an empty grid.
import { hashOf, objectOf, withDots, withZeros } from "../../lib/address.js";
import { Problem } from "../../lib/api.js";
import { cellsOf } from "../../lib/board.js";
import { fill, html } from "../../lib/dom.js";
import { Report, figures } from "../../lib/report.js";
import { Sheet, blank, isGrid } from "./sheet.js";
import { analyse, verdicts } from "./verdict.js";

/** @typedef {import("../../lib/report.js").Call} Call */
/** @typedef {import("../../lib/address.js").State} State */
/** @typedef {"pasted" | "generated" | "empty"} Origin */

/**
 * What a view does when its puzzle is about to change, and when a new one has come.
 * @typedef {object} Owner
 * @property {(symbol: string) => boolean} type see Sheet
 * @property {() => void} [pick]
 * @property {() => State} state its own part of the address
 * @property {() => void} [settle] stops what moves, so that the address is up to date
 * @property {() => void} [leave] ends what it shows of the present puzzle
 * @property {(origin: Origin) => void} arrive takes note of a new one, before it is saved
 * @property {(call: Call, origin: Origin) => Promise<unknown>} greet says something about it
 */

const FACTS = ["difficulty", "rating", "seed", "ignored"];

export class Desk {
  /** Where the puzzle came from, by the names in FACTS. @type {Record<string, string>} */
  facts = {};
  about = html("div", { class: "about" });
  /** False until the address's puzzle is on the board; till then the address is left alone. */
  #isRead = false;

  /** @param {Owner} owner @param {import("../../main.js").Context} context @param {string} usual */
  constructor(owner, context, usual) {
    this.owner = owner;
    this.context = context;
    this.report = new Report(context.signal);
    this.sheet = new Sheet(owner.type, owner.pick);
    const { saved, signal } = context;
    this.asked = saved.get("puzzle") ?? usual;
    try {
      if (isGrid(withDots(this.asked)))
        this.#restore(withDots(this.asked), objectOf(saved.get("rules")));
    } catch (error) {
      if (!(error instanceof Problem)) throw error; // The first action reports it.
    }
    const paste = (/** @type {ClipboardEvent} */ { target, clipboardData }) => {
      if (target instanceof Element && target.matches("textarea, input:not([type=radio])")) return;
      this.paste(clipboardData?.getData("text") ?? "");
    };
    document.addEventListener("paste", paste, { signal });
  }

  /** @param {string} puzzle @param {Record<string, unknown>} rules */
  #restore(puzzle, rules) {
    const { saved } = this.context;
    const marks = saved.get("marks")?.split("-");
    this.sheet.load(puzzle, rules, { entries: withDots(saved.get("entries")), marks });
    this.#setFacts(Object.fromEntries(saved));
    this.#isRead = true;
  }

  /** @param {Record<string, any>} source */
  #setFacts(source) {
    const known = FACTS.filter((name) => source[name]?.length);
    this.facts = Object.fromEntries(known.map((name) => [name, `${source[name]}`]));
    const { ignored, ...facts } = this.facts;
    const warning = `The link has drawings (${ignored?.replaceAll(",", ", ")}) that were passed over. Any rules that they stand for are missing here.`;
    fill(
      this.about,
      Object.keys(facts).length > 0 && figures(facts),
      ignored && html("p", { class: "notice" }, warning),
    );
  }

  /** The puzzle alone, as the address of either view has it. */
  get puzzleState() {
    return { puzzle: withZeros(this.sheet.puzzle), rules: this.sheet.rules, ...this.facts };
  }

  /** Opens the puzzle in the other view. @param {string} view */
  carryTo(view) {
    location.hash = hashOf(view, this.puzzleState);
  }

  save() {
    if (this.#isRead) this.context.address.save({ ...this.puzzleState, ...this.owner.state() });
  }

  /** Call it before a change that Back should undo. */
  keep() {
    this.owner.settle?.();
    this.save();
    this.context.address.keep();
    this.owner.leave?.();
  }

  /** After a given or a rule has changed, the rating and the seed are another puzzle's. */
  alter() {
    this.#setFacts({ ignored: this.facts.ignored });
    this.#isRead = true;
  }

  /** @param {Record<string, any>} reply */
  lightFaults({ conflicts, mistakes = [] }) {
    const { board } = this.sheet;
    const looks = this.sheet.looks();
    board.light(looks, cellsOf(conflicts), "conflict");
    board.light(looks, mistakes, "mistake");
    board.paint(looks);
  }

  /**
   * Runs an action on the puzzle. If it needs one solution and there is not, the cause is shown.
   * @param {string} doing @param {(call: Call) => Promise<unknown>} action
   */
  run(doing, action) {
    this.sheet.board.paint(this.sheet.looks());
    this.save();
    return this.#attempt(doing, async (call) => {
      if (!this.#isRead) {
        const body = { ...objectOf(this.context.saved.get("rules")), puzzle: this.asked };
        const { puzzle, ignored, ...rules } = await call({ path: "sudoku/convert", body }, true);
        this.#restore(puzzle, rules);
        if (ignored) this.#setFacts({ ignored });
        this.save();
      }
      await this.sheet.drawRules(call);
      await action(call).catch(async (error) => {
        if (error.document?.code !== "not_unique" || (await this.judge(call)) === "unique")
          throw error;
      });
    });
  }

  /** @param {string} doing @param {(call: Call) => Promise<unknown>} action */
  #attempt(doing, action) {
    return this.report.run(doing, (call) =>
      action(call).catch((error) => {
        if (error instanceof Problem) this.lightFaults(error.document);
        throw error;
      }),
    );
  }

  /**
   * Says how many solutions there are, and then what the analysis finds.
   * @param {Call} call
   * @param {{analysed?: string[], solves?: boolean}} [options] the verdicts that need an analysis,
   *   and whether to show a solution
   * @returns {Promise<string>} the verdict
   */
  async judge(call, { analysed = ["multiple", "unsolvable"], solves = false } = {}) {
    const { sheet, report } = this;
    const { status, solution, stats } = await call({ path: "sudoku", body: sheet.request });
    if (solves) sheet.board.paint(sheet.looks(solution));
    report.say(verdicts[status], figures(stats));
    if (!analysed.includes(status)) return status;
    report.doing("Analysing");
    const findings = await analyse(sheet, call, status, solves ? solution : "");
    report.say(verdicts[status], ...findings, figures(stats));
    return status;
  }

  /**
   * @param {string} doing
   * @param {Origin} origin
   * @param {(call: Call) => Promise<{request: Record<string, any>, facts?: object}>} get
   */
  #replace(doing, origin, get) {
    this.keep();
    this.sheet.board.paint(this.sheet.looks());
    return this.#attempt(doing, async (call) => {
      const {
        request: { puzzle, ...rules },
        facts = {},
      } = await get(call);
      this.sheet.load(puzzle, rules);
      this.#setFacts(facts);
      this.#isRead = true;
      this.owner.arrive(origin);
      if (origin === "empty") this.sheet.board.moveTo(0);
      this.save();
      this.sheet.board.element.scrollIntoView({ block: "nearest" });
      await this.sheet.drawRules(call);
      await this.owner.greet(call, origin);
    });
  }

  /** The service reads the text or the link. @param {string} text */
  paste(text) {
    return this.#replace("Reading", "pasted", async (call) => {
      const body = { puzzle: text };
      const { ignored, ...request } = await call({ path: "sudoku/convert", body }, true);
      return { request, facts: { ignored } };
    });
  }

  /** @param {Record<string, unknown>} query */
  generate(query) {
    return this.#replace("Generating", "generated", async (call) => {
      const { seed, puzzles } = await call({ path: "sudoku/generate", query });
      const { puzzle, regions, diagonal, cages, rules, difficulty, rating } = puzzles[0];
      const request = JSON.parse(JSON.stringify({ puzzle, regions, diagonal, cages, rules }));
      return { request, facts: { difficulty, rating: rating.toFixed(1), seed } };
    });
  }

  /** @param {number} size */
  clear(size) {
    return this.#replace("Drawing", "empty", async () => ({ request: { puzzle: blank(size) } }));
  }
}
