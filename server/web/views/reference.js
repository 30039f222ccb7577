// The API reference, drawn from the service's own OpenAPI description.
import { button, fill, html } from "../lib/dom.js";
import { Report, command } from "../lib/report.js";

/** A part of the description. @typedef {Record<string, any>} Part */
/** @typedef {import("../lib/dom.js").Child} Child */

/** Text in which `this` is code. @param {string} text */
const inline = (text = "") =>
  text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));

/** @param {string} text */
const prose = (text = "") =>
  text.split(/\n\n+/).map((paragraph) => html("p", {}, ...inline(paragraph)));

/** @param {Part} schema */
const nameOf = (schema) => schema.$ref?.split("/").pop();

/** A schema in a few words. @param {Part} schema @returns {string} */
function typeOf(schema) {
  const { type = "any", items, minimum, maximum } = schema;
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return nameOf(schema);
  if (schema.enum || "const" in schema)
    return (schema.enum ?? [schema.const]).map(String).join(" | ");
  if (alternatives) return [...new Set(alternatives.map(typeOf))].join(" | ");
  if (items) return `[${typeOf(items)}]`;
  if (minimum !== undefined && maximum !== undefined)
    return `${minimum.toLocaleString("en")} to ${maximum.toLocaleString("en")}`;
  return [type].flat().join(" | ");
}

/**
 * @param {string} title
 * @param {{name: string, schema: Part, description?: string, required?: boolean}[]} members
 */
function table(title, members) {
  const rows = members.flatMap(({ name, schema, description, required }) => [
    html(
      "dt",
      {},
      html("code", {}, name),
      html(
        "small",
        {},
        typeOf(schema),
        required && ", required",
        "default" in schema && `, default ${schema.default}`,
      ),
    ),
    html("dd", {}, ...inline(description ?? schema.description)),
  ]);
  return (
    members.length > 0 &&
    html("div", {}, html("h3", {}, title), html("dl", { class: "members" }, ...rows))
  );
}

/** @param {Part} [schema] */
const membersOf = ({ properties = {}, required = [] } = {}) =>
  Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    required: required.includes(name),
  }));

/** Indented JSON, with each array of numbers on one line. @param {unknown} value */
const laidOut = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[-\d,\s]*\]/g, (list) => list.replace(/\s/g, ""));

/**
 * Each example as a request, put together from its parts.
 * @param {string} path
 * @param {Part} operation
 */
function examplesOf(path, { parameters = [], requestBody, responses }) {
  const replies = Object.values(responses[200].content).flatMap((/** @type {any} */ media) =>
    Object.entries(media.examples ?? {}),
  );
  return replies.map(([name, { summary }]) => {
    const valueIn = (/** @type {any} */ part) => part.examples?.[name]?.value;
    const query = Object.fromEntries(
      parameters.map((/** @type {Part} */ each) => [each.name, valueIn(each)]),
    );
    const body = Object.values(requestBody?.content ?? {})
      .map(valueIn)
      .find(Boolean);
    return { summary, request: { path: path.slice(1), query, body } };
  });
}

/**
 * @param {{summary: string, request: import("../lib/api.js").Request}} example
 * @param {AbortSignal} signal
 */
function exampleOf({ summary, request }, signal) {
  const report = new Report(signal);
  const run = () =>
    report.run(async (call) => {
      const reply = await call(request, true);
      const text = typeof reply === "string" ? reply : laidOut(reply);
      fill(report.outcome, html("pre", { class: "value", tabindex: 0 }, text));
    });
  return html(
    "div",
    { class: "example" },
    html("div", { class: "row spread" }, html("h3", {}, `Example: ${summary}`), button("Run", run)),
    command(request),
    report.outcome,
  );
}

/** @param {Part} api @param {string} path @param {Part} operation @param {AbortSignal} signal */
function operationBody(api, path, operation, signal) {
  const { 200: success, ...failures } = operation.responses;
  const { "application/json": json, ...others } = success.content;
  const body = operation.requestBody?.content["application/json"]?.schema;
  const formats = Object.entries(others).map(([name, media]) => ({ name, ...media }));
  const errors = Object.entries(failures).map(([name, { description }]) => ({
    name,
    description,
    schema: { type: "Problem" },
  }));
  return [
    ...prose(operation.description),
    table("Options", body ? membersOf(body) : (operation.parameters ?? [])),
    table("Reply", [...membersOf(json && api.components.schemas[nameOf(json.schema)]), ...formats]),
    table("Errors", errors),
    ...examplesOf(path, operation).map((example) => exampleOf(example, signal)),
  ];
}

/** @param {import("../main.js").Context} context */
export function referenceView({ saved, save, signal }) {
  const report = new Report(signal);
  const page = html("div", { class: "side reference" }, report.element);

  /**
   * A heading that opens, and draws its body only then.
   * @param {string} id
   * @param {Child[]} heading
   * @param {() => Child[]} body
   */
  function entry(id, heading, body) {
    const content = html("div", { class: "side" });
    const toggle = () => {
      if (details.open && !content.firstChild) fill(content, ...body());
      save({
        open: Array.from(page.querySelectorAll("details[open]"), (open) => open.id).join(" "),
      });
    };
    const open = saved.get("open")?.split(" ").includes(id);
    const details = html("details", { id, open, toggle }, html("summary", {}, ...heading), content);
    return details;
  }

  /** @param {Part} api @param {Part} tag */
  function section(api, tag) {
    const entries = Object.entries(api.paths).flatMap(([path, methods]) =>
      Object.entries(methods)
        .filter(([, operation]) => operation.tags.includes(tag.name))
        .map(([method, operation]) => {
          const heading = [
            html("b", { class: method }, method.toUpperCase()),
            html("code", {}, path),
            html("span", {}, operation.summary),
          ];
          return entry(operation.operationId, heading, () =>
            operationBody(api, path, operation, signal),
          );
        }),
    );
    return html(
      "section",
      { class: "card" },
      html("h2", {}, tag.name),
      ...prose(tag.description),
      html("div", {}, ...entries),
    );
  }

  /** @param {Part} api */
  function schemas(api) {
    const entries = Object.entries(api.components.schemas).map(([name, schema]) =>
      entry(name, [html("code", {}, name)], () => [
        ...prose(schema.description ?? typeOf(schema)),
        table("Members", membersOf(schema.items ?? schema)),
      ]),
    );
    return html(
      "section",
      { class: "card" },
      html("h2", {}, "Schemas"),
      html("div", {}, ...entries),
    );
  }

  report.run(async (call) => {
    const api = await call({ path: "openapi.json" });
    const source = html(
      "p",
      {},
      `Version ${api.info.version}, drawn from `,
      html("a", { href: "openapi.yaml" }, "openapi.yaml"),
      ".",
    );
    report.say(api.info.summary, ...prose(api.info.description), source);
    fill(
      page,
      report.element,
      ...api.tags.map((/** @type {Part} */ tag) => section(api, tag)),
      schemas(api),
    );
    page.querySelector("details[open]")?.scrollIntoView();
  });
  return page;
}
