// An example of the reference, which can be edited and run.
import { Problem } from "../../lib/api.js";
import { button, downloadLink, field, fill, html } from "../../lib/dom.js";
import { Report, command } from "../../lib/report.js";

/** @typedef {import("../../lib/description.js").Part} Part */

/** Indented JSON, with each array of numbers on one line. @param {unknown} value */
const laidOut = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[-\d,\s]*\]/g, (list) => list.replace(/\s/g, ""));

/** @param {unknown} reply */
function replyOf(reply) {
  if (reply instanceof Blob) return html("p", {}, downloadLink(reply, "reply.pdf"));
  return html(
    "pre",
    { class: "value", tabindex: 0 },
    typeof reply === "string" ? reply : laidOut(reply),
  );
}

/**
 * @param {string} summary @param {string} path @param {string} options as in an address
 * @param {string | undefined} content the body, if it is a POST @param {AbortSignal} signal
 */
function exampleOf(summary, path, options, content, signal) {
  const report = new Report(signal);
  const query = html("input", { type: "text", spellcheck: "false", value: options });
  const rows = Math.min(content?.split("\n").length ?? 0, 10);
  const body =
    content === undefined ? undefined : html("textarea", { rows, spellcheck: "false" }, content);
  const request = () => ({
    path,
    query: Object.fromEntries(new URLSearchParams(query.value)),
    body: body?.value,
  });
  const showCommand = () => {
    report.clear();
    report.commands.append(command(request()));
  };
  const run = () =>
    report.run("Running", async (call) => {
      // Here the service's own document is the answer, as a client would get it.
      const reply = await call(request()).catch((error) => {
        if (error instanceof Problem && error.document.status) return error.document;
        throw error;
      });
      fill(report.outcome, replyOf(reply));
    });
  showCommand();
  return html(
    "div",
    { class: "example", input: showCommand },
    html("div", { class: "row spread" }, html("h3", {}, `Example: ${summary}`), button("Run", run)),
    field("Query", query),
    body && field("Body", body),
    report.element,
  );
}

/**
 * Each example is put together from its parts.
 * @param {string} path @param {Part} operation @param {AbortSignal} signal
 */
export function examplesOf(path, { parameters = [], requestBody, responses }, signal) {
  const replies = Object.values(responses[200].content).flatMap((/** @type {any} */ media) =>
    Object.entries(media.examples ?? {}),
  );
  return replies.map(([name, { summary }]) => {
    const valueIn = (/** @type {any} */ part) => part.examples?.[name]?.value;
    const options = parameters.flatMap((/** @type {Part} */ each) =>
      valueIn(each) === undefined ? [] : [[each.name, valueIn(each)]],
    );
    const body = Object.values(requestBody?.content ?? {})
      .map(valueIn)
      .find(Boolean);
    const content = typeof body === "object" ? laidOut(body) : body;
    return exampleOf(summary, path.slice(1), `${new URLSearchParams(options)}`, content, signal);
  });
}
