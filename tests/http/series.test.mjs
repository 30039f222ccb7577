// /series and its commands.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { cli } from "../support/program.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

/** @param {string} target */
const get = async (target) => (await service.get(`/series/${target}`)).json;

/** @param {string | Buffer} bytes */
const md5 = (bytes) => createHash("md5").update(bytes).digest("hex");

test("every algorithm gives the same value", async () => {
  for (const [target, value] of [
    ["factorial?n=20", "2432902008176640000"],
    ["fibonacci?n=20", "6765"],
    ["sum?n=100", "5050"],
    ["range?from=5&to=7", "5, 6, 7"],
    ["nilakantha?depth=500", "3.141592653340542"],
  ])
    for (const algorithm of ["auto", "recursive", "iterative"]) {
      const reply = await get(`${target}&algorithm=${algorithm}`);
      assert.equal(reply.value, value);
      assert.equal(Math.sign(reply.stats.max_depth), { recursive: 1, iterative: 0 }[algorithm] ?? NaN);
    }
  assert.equal((await get("fibonacci?n=90&algorithm=iterative")).value, "2880067194370816120");
});

test("a million: the digests of the factorial and of pi", async () => {
  const factorial = await service.get("/series/factorial?n=1000000&format=text&timeout_ms=100000");
  assert.equal(md5(factorial.bytes), "a526087299e618386a144555ba342d21");
  assert.equal(md5(cli(["series", "pi", "--digits", 1000000]).stdout), "e450f70f7b039b8029b440e7fdfced07");
});

test("Nilakantha's correct digits are counted", async () => {
  for (const [depth, digits] of [[0, 0], [1, 1], [500, 9], [1000000, 15]])
    assert.equal((await get(`nilakantha?depth=${depth}`)).correct_digits, digits);
});

test("reverse agrees with tac on a million lines", async () => {
  const line = (/** @type {number} */ index) => `${index % 7 ? `é"${index}` : ""}${index % 5 ? "\n" : "\r\n"}`;
  const body = Array.from({ length: 1000000 }, (_, index) => line(index)).join("");
  const expected = md5(execFileSync("tac", { input: body, maxBuffer: 1 << 26 }));
  const { status, bytes } = await service.post("/series/reverse?format=text&timeout_ms=99000", body);
  assert.deepEqual([status, md5(bytes)], [200, expected]);
  assert.equal(md5((await service.post("/series/reverse?timeout_ms=99000", body)).json.value), expected);
  assert.equal(md5(cli(["series", "reverse"], { input: body }).stdout), expected);
});

test("reverse takes any body as text", async () => {
  for (const [body, value] of [["", ""], ['{"a":\n1}', '1}\n{"a":'], ["a\r\nb", "b\r\na"]]) {
    assert.equal((await service.post("/series/reverse", body)).json.value, value);
    assert.equal((await service.post("/series/reverse?format=text", body)).text, value);
  }
  assert.equal(cli(["series", "reverse"], { input: "a\nb" }).stdout, "b\na\n");
  for (const odd of [0, 255]) {
    const body = Buffer.of(odd, 10, 65, 10);
    assert.deepEqual((await service.post("/series/reverse?format=text", body)).bytes, Buffer.of(65, 10, odd, 10));
    assert.match((await service.post("/series/reverse", body)).json.detail, /not UTF-8.*format=text/);
  }
});

test("endless, deep and oversized requests are refused with the reason", async () => {
  for (const [target, field, reason] of /** @type {const} */ ([
    ["sum?n=-1", "n", /never end/],
    ["factorial?n=-1&algorithm=recursive", "n", /never end/],
    ["range?from=7&to=5", "from", /never end/],
    ["range?from=0&to=10000000", "to", /limit is 10000000/],
    ["sum?n=10001&trace=true", "algorithm", /depth limit/],
    ["factorial?n=10000001", "n", /10000000/],
    ["pi?digits=5&algorithm=recursive", "algorithm", /not an option/],
    ["sum?n=5&trace=true&trace_rejects=true", "trace_rejects", /not an option/],
  ])) {
    const problem = await get(target);
    assert.deepEqual([problem.status, problem.field], [400, field], target);
    assert.match(problem.detail, reason);
  }
  const { json } = await service.post("/series/reverse?algorithm=recursive", "\n".repeat(10001));
  assert.match(json.detail, /depth limit/);
});

test("the deepest recursions fit on the stack", async () => {
  for (const target of ["factorial?n=10000", "sum?n=10000", "range?from=0&to=10000", "nilakantha?depth=10000"])
    assert.equal((await get(`${target}&algorithm=recursive`)).stats.max_depth, 10000);
  const { json } = await service.post("/series/reverse?algorithm=recursive", "\n".repeat(10000));
  assert.equal(json.stats.max_depth, 10000);
});

test("a trace of long values ends at its size limit", async () => {
  const { json, bytes } = await service.get("/series/range?from=0&to=10000&trace=true&trace_limit=100000");
  assert.ok(json.trace.truncated && json.value.endsWith("9999, 10000"));
  assert.ok(bytes.length < 17 << 20);
});

test("a tree quotes text, and states depths too great to indent", () => {
  const { stdout } = cli(["series", "reverse", "--trace"], { input: "\u001b\n" });
  assert.ok(stdout.startsWith('reverse(1)\n  reverse(2)\n  return ""\nreturn "\\u001b\\n"\n'));
  assert.match(cli(["series", "sum", "--n", 101, "--trace"]).stdout, /\n {200}sum\(1\)\n {200}\[101\] sum\(0\)\n/);
});

test("running out of time gives the counts and the trace so far", async () => {
  const problem = await get("fibonacci?n=90&trace=true&trace_limit=2&timeout_ms=100");
  assert.equal(problem.code, "time_limit");
  assert.equal(problem.stats.max_depth, 89);
  assert.deepEqual(problem.partial.trace.events[1].arguments, { n: 89 });
  for (const target of ["pi?digits=20000000", "factorial?n=10000000", "fibonacci?n=100000000", "sum?n=9007199254740991&algorithm=iterative"])
    assert.equal((await get(`${target}&timeout_ms=20`)).code, "time_limit");
});

test("a job that needs more than the server's memory is refused", async () => {
  const small = await startService({ max_memory_bytes: 16 << 20 });
  for (const target of ["pi?digits=2000000", "factorial?n=1000000", "range?from=1&to=10000000"])
    assert.equal((await small.get(`/series/${target}`)).json.code, "too_large");
  assert.equal((await small.get("/series/pi?digits=100000")).status, 200);
  await small.stop();
});
