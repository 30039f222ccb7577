// The API reference, drawn from the service's own OpenAPI description.
import { fill, html } from "../lib/dom.js";
import { Report } from "../lib/report.js";
import { examplesOf } from "./reference/example.js";

/** @typedef {import("../lib/description.js").Part} Part */
/** @typedef {import("../lib/dom.js").Child} Child */

/** Text in which `this` is code. @param {string} text */
const inline = (text = "") =>
  text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));

/** @param {string} text */
const prose = (text = "") =>
  text.split(/\n\n+/).map((paragraph) => html("p", {}, ...inline(paragraph)));

/** @param {Part} schema */
const nameOf = (schema) => schema.$ref?.split("/").pop();

/** A link to a schema's entry. @param {string} name */
const linkTo = (name) => html("a", { href: `#api?open=${name}`, "data-schema": name }, name);

/** @param {Child[][]} parts @returns {Child[]} */
const either = (parts) => parts.flatMap((part, index) => [index > 0 && " | ", ...part]);

/** A schema in a few words, with the values of an enum. @param {Part} schema @returns {Child[]} */
function typeOf(schema) {
  const { type = "any", items, minimum, maximum, title } = schema;
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return [linkTo(nameOf(schema))];
  if (title) return [title];
  if (schema.enum || "const" in schema)
    return [(schema.enum ?? [schema.const]).map(String).join(" | ")];
  if (alternatives) return either(alternatives.map(typeOf));
  if (items)
    return either(
      [type].flat().map((each) => (each === "array" ? ["[", ...typeOf(items), "]"] : [each])),
    );
  if (minimum !== undefined && maximum !== undefined)
    return [`${minimum.toLocaleString("en")} to ${maximum.toLocaleString("en")}`];
  return [[type].flat().join(" | ")];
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
        ...typeOf(schema),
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

/** @param {Part} api @param {string} path @param {Part} operation @param {AbortSignal} signal */
function operationBody(api, path, operation, signal) {
  const { 200: success, ...failures } = operation.responses;
  const { "application/json": json, ...others } = success.content;
  const body = operation.requestBody?.content["application/json"]?.schema;
  const formats = Object.entries(others).map(([name, media]) => ({ name, ...media }));
  const errors = Object.entries(failures).map(([name, { description }]) => ({
    name,
    description,
    schema: { $ref: "Problem" },
  }));
  return [
    ...prose(operation.description),
    table("Options", body ? membersOf(body) : (operation.parameters ?? [])),
    table("Reply", [...membersOf(json && api.components.schemas[nameOf(json.schema)]), ...formats]),
    table("Errors", errors),
    ...examplesOf(path, operation, signal),
  ];
}

/** @param {Part} schema */
function schemaBody(schema) {
  const inner = schema.items ?? schema;
  /** @type {Part[]} */
  const kinds = inner.oneOf ?? inner.anyOf ?? [inner];
  return [
    ...prose(schema.description),
    !schema.properties && html("p", { class: "count" }, ...typeOf(schema)),
    ...kinds.flatMap((kind) => [
      table(kind.title ?? "Members", membersOf(kind)),
      kind.title && html("p", {}, kind.description),
    ]),
  ];
}

/** Opens a type's entry in place, so that edited examples stay. @param {MouseEvent} event */
function followType(event) {
  const name = /** @type {HTMLElement} */ (event.target).dataset.schema;
  const entry = name && document.getElementById(name);
  if (!(entry instanceof HTMLDetailsElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  entry.open = true;
  entry.querySelector("summary")?.focus({ preventScroll: true });
  entry.scrollIntoView();
}

/** @param {import("../main.js").Context} context */
export function referenceView({ saved, address, signal }) {
  const report = new Report(signal);
  const page = html("div", { class: "side reference", click: followType }, report.element);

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
      address.save({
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
      entry(name, [html("code", {}, name)], () => schemaBody(schema)),
    );
    return html(
      "section",
      { class: "card" },
      html("h2", {}, "Schemas"),
      html("div", {}, ...entries),
    );
  }

  report.run("Loading", async (call) => {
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
