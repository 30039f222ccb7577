// A problem in the page's words. The service writes for a client that can set any option.
import { grouped, html } from "./dom.js";

/** @typedef {import("./api.js").Problem} Problem */

/** @type {Record<string, string>} */
const headlines = {
  bad_grid: "That is not a grid",
  bad_json: "That cannot be read",
  bad_link: "This link cannot be read",
  bad_parameter: "That cannot be done",
  busy: "The service is busy",
  conflict: "There is a conflict",
  cut_short: "The answer was cut short",
  not_unique: "This needs exactly one solution",
  time_limit: "This takes too long",
  too_large: "That is too large",
  unreachable: "The service does not answer",
};

/** In place of the service's advice, by the option at fault or else by code. */
const advice = new Map([
  ["algorithm", "Ask for less, or see the loop."],
  ["paper", "Choose a larger paper or a smaller margin."],
  ["per_page", "Put fewer on a page, or choose a larger paper."],
  ["time_limit", "Try something smaller."],
]);

/** Such as timeout_ms, shards or solutions=false. */
const NAMES_AN_OPTION = /\b(timeout_ms|shards?|[a-z_]+=\w+)\b/;

/** The first sentence says what happened; later ones may advise. @param {Problem} problem */
function detailOf({ document: { code, field, detail, partial } }) {
  const [fact, ...rest] = detail.split(/(?<=\.) (?=[A-Z(])/);
  const kept = rest.filter((sentence) => !NAMES_AN_OPTION.test(sentence));
  return [
    fact,
    ...kept,
    Number(partial?.at_least) > 0 && `There are at least ${grouped(partial.at_least)}.`,
    kept.length < rest.length && (advice.get(field) ?? advice.get(code)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Problem} problem */
export const complaint = (problem) =>
  html(
    "p",
    { class: "problem", role: "alert" },
    html("b", {}, `${headlines[problem.document.code] ?? "The service failed"}.`),
    " ",
    detailOf(problem),
  );
