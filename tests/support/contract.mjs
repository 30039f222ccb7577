// Checks traffic against openapi.yaml.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import YAML from "yaml";
import { root } from "./program.mjs";

export const openapi = YAML.parse(readFileSync(`${root}openapi.yaml`, "utf8"));

/** A copy whose objects allow no member that they do not list. @param {any} node @returns {any} */
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (node === null || typeof node !== "object") return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.type === "object" && node.properties ? { additionalProperties: false, ...copy } : copy;
}

const ajv = new Ajv2020({ strict: false, validateFormats: false });
ajv.addSchema({ components: closed(openapi.components) }, "api");
const validators = new Map();

/** What is wrong with `value`, or null. @param {object} schema @param {unknown} value */
export function violation(schema, value) {
  if (!validators.has(schema)) {
    const linked = JSON.stringify(schema).replaceAll('"#/components', '"api#/components');
    validators.set(schema, ajv.compile(JSON.parse(linked)));
  }
  const validate = validators.get(schema);
  return validate(value) ? null : JSON.stringify(validate.errors);
}

const problem = { $ref: "#/components/schemas/Problem" };

/**
 * Asserts that the description allows a reply.
 * @param {string} method
 * @param {string} path
 * @param {{status: number, type: string, json: any}} reply
 */
export function assertDescribed(method, path, { status, type, json }) {
  const operation = openapi.paths[path]?.[method.toLowerCase()];
  const where = `${method} ${path} ${status} ${type}`;
  if (!operation) {
    if (status >= 400 && json) assert.equal(violation(problem, json), null, where);
    return;
  }
  const response = operation.responses[status];
  assert.ok(response?.content[type], `${where} is not described`);
  if (json !== undefined) assert.equal(violation(response.content[type].schema, json), null, where);
  if (status >= 400) assert.ok(response.description.includes(json.code), `${where} ${json.code}`);
}
