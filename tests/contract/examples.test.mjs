// Each example of openapi.yaml gives its reply, through HTTP and through the command line.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import YAML from "yaml";
import { openapi } from "../support/contract.mjs";
import { cli, flags } from "../support/program.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const withoutStats = (text) =>
  JSON.parse(text, (key, value) => (key === "stats" ? undefined : value));

function comparable(type, text) {
  if (type === "application/json") return withoutStats(text);
  return type === "application/x-ndjson" ? text.trimEnd().split("\n").map(withoutStats) : text;
}

function* examplesOf(operation) {
  const bodies = operation.requestBody?.content ?? {};
  for (const [type, { examples = {} }] of Object.entries(operation.responses[200].content))
    for (const [name, { value }] of Object.entries(examples)) {
      const query = operation.parameters
        .filter((parameter) => parameter.examples?.[name])
        .map((parameter) => [parameter.name, parameter.examples[name].value]);
      yield {
        name,
        type,
        query: Object.fromEntries(query),
        json: bodies["application/json"]?.examples?.[name]?.value,
        text: bodies["text/plain"]?.examples?.[name]?.value,
        expected: comparable(type, type === "application/json" ? JSON.stringify(value) : value),
      };
    }
}

for (const [path, methods] of Object.entries(openapi.paths)) {
  if (Object.values(methods)[0].tags.includes("service")) {
    test(`GET ${path} answers`, async () => assert.equal((await service.get(path)).status, 200));
    continue;
  }
  const examples = Object.entries(methods).flatMap(([method, operation]) =>
    [...examplesOf(operation)].map((example) => ({ ...example, method: method.toUpperCase() })),
  );
  test(`${path} has an example`, () => assert.notEqual(examples.length, 0));

  for (const { name, method, type, query, json, text, expected } of examples)
    test(`${method} ${path}: ${name}`, async () => {
      const target = `${path}?${new URLSearchParams(query)}`;
      const reply = await service.request(method, target, json ?? text);
      assert.equal(reply.status, 200, reply.text);
      assert.equal(reply.type, type);
      assert.deepEqual(comparable(type, reply.text), expected);

      // On the command line a puzzle in a file is a batch, so a text body becomes its flag.
      const bodyOption = methods.post?.requestBody.content["text/plain"]?.schema.description;
      const asFlag = text && bodyOption ? { [bodyOption.split("`")[1]]: text } : {};
      const words = [...path.split("/").slice(1), ...flags({ ...query, ...json, ...asFlag })];
      const { stdout, stderr } = cli([...words, "--json"], { input: bodyOption ? "" : text });
      assert.ok(stdout, stderr);
      assert.deepEqual(comparable(type, stdout), expected);
    });
}

test("the service serves the description that it was built with", async () => {
  const { text } = await service.get("/openapi.yaml");
  assert.deepEqual(YAML.parse(text), openapi);
  assert.deepEqual((await service.get("/openapi.json")).json, openapi);
});
