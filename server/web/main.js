// Shows the view that the address names, as in #queens?n=8.
import { queensView } from "./views/queens.js";
import { referenceView } from "./views/reference.js";
import { seriesView } from "./views/series.js";
import { sudokuView } from "./views/sudoku.js";

/**
 * What a view is given. It keeps its whole state in the address, so that a link can be shared.
 * @typedef {object} Context
 * @property {URLSearchParams} saved the state that it starts from
 * @property {(state: Record<string, string | number | boolean | undefined>) => void} save
 *   replaces the state; members that are empty, zero or false are left out
 * @property {AbortSignal} signal aborts when the view is left
 */

/** @type {Map<string, (context: Context) => Node>} */
const views = new Map([
  ["sudoku", sudokuView],
  ["queens", queensView],
  ["series", seriesView],
  ["api", referenceView],
]);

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

  /** @type {Context["save"]} */
  function save(state) {
    if (signal.aborted) return;
    const kept = Object.entries(state).flatMap(([key, value]) =>
      value ? [[key, `${value}`]] : [],
    );
    link.hash = `${name}?${new URLSearchParams(kept)}`;
    history.replaceState(null, "", link.hash);
  }
  const view = views.get(name)?.({ saved: new URLSearchParams(query), save, signal });
  document.querySelector("main")?.replaceChildren(view ?? "");
}

addEventListener("hashchange", show);
show();
