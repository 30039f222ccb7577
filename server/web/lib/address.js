// A view's state in the address, and the browser's history as its undo.
import { Problem } from "./api.js";

/**
 * Members that are empty, zero or false are left out, and an object is written as JSON.
 * @typedef {Record<string, string | number | boolean | object | null | undefined>} State
 */

const RETRY_MS = 500;

/** @param {State[string]} value */
function textOf(value) {
  if (!value) return "";
  if (typeof value !== "object") return `${value}`;
  return Object.keys(value).length ? JSON.stringify(value) : "";
}

/**
 * It never ends in punctuation, which Markdown and mail programs would leave out of a link.
 * @param {string} view @param {State} state
 */
export function hashOf(view, state) {
  const members = Object.entries(state).map(([name, value]) => [name, textOf(value)]);
  const query = `${new URLSearchParams(members.filter(([, text]) => text))}`
    .replace(/\+$/, "%20")
    .replace(/[-.*_]$/, (last) => `%${last.charCodeAt(0).toString(16).toUpperCase()}`);
  return query ? `#${view}?${query}` : `#${view}`;
}

/** A grid's blanks are zeros in an address; either is read. @param {string} grid */
export const withZeros = (grid) => grid.replaceAll(".", "0");

/** @param {string | null} grid */
export const withDots = (grid) => grid?.replaceAll("0", ".") ?? "";

/** An object that an address holds. @param {string | null} text @returns {any} */
export function objectOf(text) {
  try {
    return Object(JSON.parse(text ?? "{}"));
  } catch {
    throw new Problem({ code: "bad_link", detail: "It is cut short or damaged." });
  }
}

export class Address {
  #view;
  #link;
  #signal;
  #keeps = false;
  #retry = 0;
  /** What the address was last. It differs between a navigation and its `hashchange`. */
  #known = location.hash;

  /** @param {string} view @param {HTMLAnchorElement} link to it @param {AbortSignal} signal */
  constructor(view, link, signal) {
    this.#view = view;
    this.#link = link;
    this.#signal = signal;
    link.hash = location.hash.startsWith(`#${view}`) ? location.hash : view;
  }

  /** Call it before work is replaced: the next change gets its own entry in the history. */
  keep() {
    this.#keeps = true;
  }

  /** @param {State} state */
  save(state) {
    const hash = hashOf(this.#view, state);
    clearTimeout(this.#retry);
    if (this.#signal.aborted || location.hash !== this.#known || hash === this.#known) return;
    this.#link.hash = hash;
    // Browsers limit how often the address may change. Past that, some throw and some do nothing.
    try {
      if (this.#keeps) history.pushState({ undoable: true }, "", hash);
      else history.replaceState(history.state, "", hash);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
    this.#known = location.hash;
    if (hash === location.hash) this.#keeps = false;
    else this.#retry = window.setTimeout(() => this.save(state), RETRY_MS);
  }
}

/** Ctrl+Z is Back, but only over the page's own changes. Fields for text keep their own undo. */
export function takeUndoKeys() {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    if (document.activeElement?.matches("textarea, [type=text]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) history.forward();
    else if (history.state?.undoable) history.back();
  });
}
