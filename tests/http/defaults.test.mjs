// Generated clients and API consoles send each default that openapi.yaml states.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openapi } from "../support/contract.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const puzzle = "1..4.41.2.4..3.1";
const requests = [
  ["post", "/sudoku", { list: 5 }, ".".repeat(16)],
  ["post", "/sudoku/batch", {}, puzzle],
  ["post", "/sudoku/check", {}, puzzle],
  ["post", "/sudoku/hint", {}, puzzle],
  ["post", "/sudoku/rate", {}, puzzle],
  ["post", "/sudoku/render", {}, puzzle],
  ["get", "/sudoku/generate", { seed: 1 }],
  ["get", "/queens", { n: 6 }],
  ["get", "/queens", { n: 6, trace: true }],
  ["get", "/series/factorial", { n: 5 }],
  ["get", "/series/pi", { digits: 5 }],
];

for (const [method, path, options, body] of requests)
  test(`the stated defaults change nothing in ${path}?${new URLSearchParams(options)}`, async () => {
    const defaults = openapi.paths[path][method].parameters
      .filter(({ schema }) => "default" in schema)
      .map(({ name, schema }) => [name, schema.default]);
    const send = async (query) => {
      const target = `${path}?${new URLSearchParams(query)}`;
      const { status, text } = await service.request(method.toUpperCase(), target, body);
      assert.equal(status, 200, text);
      return text.replaceAll(/"elapsed_us":\d+/g, "");
    };
    assert.equal(await send({ ...Object.fromEntries(defaults), ...options }), await send(options));
  });
