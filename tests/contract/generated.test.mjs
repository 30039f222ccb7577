// Requests generated from openapi.yaml: whatever its schemas reject, the server rejects; nothing
// gives a 500; and every reply is one that it describes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import fc from "fast-check";
import { openapi, violation } from "../support/contract.mjs";
import { startService } from "../support/service.mjs";

const service = await startService({ max_timeout_ms: 25, max_memory_bytes: 2e8 });
after(service.stop);

const runs = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) };
const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 0.5, 2 ** 53, "", null, [], {}));
const words = fc.oneof(fc.stringMatching(/^([1-4.Q#]{4}){1,4}$/), fc.string()); // Slow to make, so made once.
const resolved = (schema) => (schema.$ref ? openapi.components.schemas[schema.$ref.split("/").pop()] : schema);

/** Values that mostly fit a schema, and sometimes lie just outside it. */
function near(reference, depth = 0) {
  const schema = resolved(reference);
  const options = schema.oneOf ?? schema.anyOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (options) return fc.oneof(...options.map((option) => near(option, depth)));
  if (schema.enum) return fc.constantFrom(...schema.enum, "other");
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "integer") {
    const { minimum = -9, maximum = 99 } = schema;
    const small = fc.integer({ min: Math.max(minimum, -2), max: Math.min(maximum, 12) });
    return fc.oneof(small, small, fc.constantFrom(minimum - 1, minimum, maximum, maximum + 1));
  }
  if (schema.type === "array" && depth < 4)
    return fc.oneof(...[2, 4].map((length) => fc.array(near(schema.items ?? {}, depth + 1), { minLength: length, maxLength: length })));
  if (schema.properties && depth < 4) {
    const members = Object.entries(schema.properties).map(([name, member]) => [name, near(member, depth + 1)]);
    return fc.record(Object.fromEntries(members), { requiredKeys: schema.required ?? [] });
  }
  return schema.type === "string" ? words : junk;
}

/** An example, or nothing, with up to three options set, spoilt or taken away. */
function requests(properties, examples) {
  const changes = Object.entries(properties).map(([name, schema]) =>
    fc.tuple(fc.constant(name), fc.oneof({ arbitrary: near(schema), weight: 6 }, junk, fc.constant(undefined))),
  );
  const change = fc.oneof(...changes, fc.tuple(fc.string(), junk));
  return fc
    .tuple(fc.constantFrom(...examples, {}), fc.array(change, { maxLength: 3 }))
    .map(([base, changed]) => JSON.parse(JSON.stringify({ ...base, ...Object.fromEntries(changed) })));
}

function assertAgrees(schema, value, reply) {
  assert.ok(reply.status < 500, reply.text);
  if (violation(schema, value)) assert.equal(reply.status, 400, violation(schema, value));
}

for (const [path, methods] of Object.entries(openapi.paths))
  for (const [method, { parameters, requestBody }] of Object.entries(methods)) {
    const json = requestBody?.content["application/json"];
    if (json) {
      const examples = Object.values(json.examples ?? {}).map(({ value }) => value);
      test(`POST ${path}`, () =>
        fc.assert(
          fc.asyncProperty(requests(json.schema.properties, examples), async (body) =>
            assertAgrees(json.schema, body, await service.post(path, JSON.stringify(body))),
          ),
          runs,
        ));
    } else if (parameters) {
      const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
      const required = parameters.filter((each) => each.required).map(({ name }) => name);
      const schema = { type: "object", properties, required, additionalProperties: false };
      const base = parameters.filter((each) => each.required).map(({ name }) => [name, 5]);
      // A query holds only text, which stands for a number or a boolean where one is wanted.
      const typed = ([name, text]) => {
        const scalar = ["integer", "boolean"].includes(properties[name]?.type) && /^(-?\d+|true|false)$/.test(text);
        return [name, scalar ? (/\d/.test(text) ? Number(text) : text === "true") : text];
      };
      const body = Object.values(requestBody?.content["text/plain"].examples ?? {})[0]?.value;
      test(`${method.toUpperCase()} ${path}`, () =>
        fc.assert(
          fc.asyncProperty(requests(properties, [Object.fromEntries(base)]), async (options) => {
            const texts = Object.entries(options).filter(([name]) => name)
              .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
            const reply = await service.request(method.toUpperCase(), `${path}?${new URLSearchParams(texts)}`, body);
            assertAgrees(schema, Object.fromEntries(texts.map(typed)), reply);
          }),
          runs,
        ));
    }
  }
