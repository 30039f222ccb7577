// The calls of a recursion as a tree, each with the value that it returned.
import { html } from "../../lib/dom.js";

/**
 * @typedef {{event: string, depth: number, function?: string, arguments?: Record<string,
 *   number>, value?: string}} Event
 */

const LONGEST_VALUE = 36;

/** @param {string} value */
function shortened(value) {
  const line = value.replaceAll("\n", "↵") || '""';
  return line.length > LONGEST_VALUE ? `${line.slice(0, LONGEST_VALUE)}…` : line;
}

/** @param {{events: Event[], truncated: boolean}} trace @param {string} name */
export function callTree({ events, truncated }, name) {
  const tree = html("div", { class: "calls", tabindex: 0, role: "group", "aria-label": name });
  /** By depth: where a call made there is listed. @type {HTMLElement[]} */
  const callers = [tree];
  for (const { event, depth, value = "", ...call } of events) {
    const caller = callers[depth];
    if (event === "call") {
      const text = `${call.function}(${Object.values(call.arguments ?? {}).join(", ")})`;
      const list = caller.querySelector("ul") ?? caller.appendChild(html("ul"));
      callers[depth + 1] = list.appendChild(html("li", {}, html("code", {}, text)));
    } else {
      callers[depth + 1].firstElementChild?.after(html("samp", {}, ` → ${shortened(value)}`));
    }
  }
  if (truncated)
    tree.append(html("p", { class: "count" }, `Only the first ${events.length} events are shown.`));
  return tree;
}
