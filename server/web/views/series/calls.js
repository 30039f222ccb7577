// The calls of a recursion as a tree, each with the value that it returned, or a loop's passes.
import { html } from "../../lib/dom.js";

/**
 * @typedef {{event: string, depth: number, function?: string, arguments?: Record<string,
 *   number>, value?: string}} Event
 */

const LONGEST_VALUE = 36;
/** Deeper calls are listed at this level, and state their depth. */
const MAX_NESTING = 10;

/** @param {string} value */
function shortened(value) {
  const line = value.replaceAll("\n", "↵") || '""';
  return line.length > LONGEST_VALUE ? `${line.slice(0, LONGEST_VALUE)}…` : line;
}

/** @param {HTMLElement} caller @param {...import("../../lib/dom.js").Child} children */
function listUnder(caller, ...children) {
  const list = caller.querySelector("ul") ?? caller.appendChild(html("ul"));
  return list.appendChild(html("li", {}, ...children));
}

/** @param {{events: Event[], truncated: boolean}} trace @param {string} name */
export function callTree({ events, truncated }, name) {
  const tree = html("div", { class: "calls", tabindex: 0, role: "group", "aria-label": name });
  /** By depth: where a call made there is listed. @type {HTMLElement[]} */
  const callers = [tree];
  events.forEach(({ event, depth, value = "", ...call }, index) => {
    const result = html("samp", {}, ` → ${shortened(value)}`);
    if (event === "call") {
      const text = `${call.function}(${Object.values(call.arguments ?? {}).join(", ")})`;
      const level = depth > MAX_NESTING && html("span", { class: "count" }, `depth ${depth} `);
      callers[depth + 1] = listUnder(
        callers[Math.min(depth, MAX_NESTING)],
        level,
        html("code", {}, text),
      );
    } else if (event === "step") {
      listUnder(callers[depth + 1], html("code", {}, `pass ${index}`), result);
    } else {
      callers[depth + 1].querySelector("code")?.after(result);
    }
  });
  if (truncated)
    tree.prepend(
      html("p", { class: "count" }, `Only the first ${events.length} events are shown.`),
    );
  return tree;
}
