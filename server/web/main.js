// Shows the view that the address names, as in #queens?n=8.
import { Address, takeUndoKeys } from "./lib/address.js";
import { bookView } from "./views/book.js";
import { levelsView } from "./views/levels.js";
import { queensView } from "./views/queens.js";
import { referenceView } from "./views/reference.js";
import { seriesView } from "./views/series.js";
import { setterView } from "./views/setter.js";
import { sudokuView } from "./views/sudoku.js";

/**
 * What a view is given. It keeps its whole state in the address, so that a link can be shared and
 * Back can build it again.
 * @typedef {object} Context
 * @property {URLSearchParams} saved the state that it starts from
 * @property {Address} address
 * @property {AbortSignal} signal aborts when the view is left
 */

/** @type {[string, (context: Context) => Node][]} */
const table = [
  ["sudoku", sudokuView],
  ["setter", setterView],
  ["queens", queensView],
  ["levels", levelsView],
  ["book", bookView],
  ["series", seriesView],
  ["api", referenceView],
];
const views = new Map(table);

let visit = new AbortController();

function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, asked, query] = location.hash.match(/^#(\w*)\??(.*)/) ?? [];
  const name = views.has(asked) ? asked : "sudoku";
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById(`${name}-link`));
  for (const other of document.querySelectorAll("nav a"))
    other.ariaCurrent = other === link ? "page" : null;
  document.title = `${link.text} · backtrack`;

  const cells = () => [...document.querySelectorAll("div[role=gridcell]")];
  const cursor = cells().findIndex((cell) => cell === document.activeElement);
  const address = new Address(name, link, signal);
  const view = views.get(name)?.({ saved: new URLSearchParams(query), address, signal });
  document.querySelector("main")?.replaceChildren(view ?? "");
  // After an undo, the keys still go to the same cell.
  /** @type {HTMLElement | undefined} */ (cells()[cursor])?.focus({ preventScroll: true });
}

addEventListener("hashchange", show);
takeUndoKeys();
show();
