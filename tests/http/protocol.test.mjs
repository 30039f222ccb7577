// What holds for every route: options, errors, methods and headers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { example, seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";
import { dial, dialMany, requestText } from "../support/sockets.mjs";

const origin = "https://app.example";
const service = await startService({ access_log: true, cors_origin: origin, max_timeout_ms: 20000 });
after(service.stop);
const puzzle = JSON.stringify(example.puzzle);

for (const [name, target, body, code, detail] of [
  ["broken JSON", "/sudoku", '{\n"puzzle": }', "bad_json", /line 2, column 11/],
  ["trailing text", "/sudoku", `{"puzzle":${puzzle}} x`, "bad_json", /followed by more/],
  ["invalid UTF-8", "/sudoku", Buffer.from('{"puzzle":"\xff"}', "latin1"), "bad_json", /UTF-8/],
  ["an escaped NUL", "/sudoku", `{"puzzle\\u0000x":${puzzle}}`, "bad_json", /NUL/],
  ["\\u before a word", "/sudoku/render", `{"puzzle":${puzzle},"title":"Week 12\\unit 4"}`, "bad_json", /four hex digits/],
  ["\\u at the end", "/sudoku", '{"puzzle":"\\u00', "bad_json", /four hex digits.*column 12/],
  ["an unknown escape", "/sudoku", '{"puzzle":"C:\\My"}', "bad_json", /unknown escape.*column 14/],
  ["a leading zero", "/queens", '{"n":08}', "bad_json", /leading zero at line 1, column 6/],
  ["a negative leading zero", "/queens", '{"n":-08}', "bad_json", /leading zero/],
  ["a point at the end", "/queens", '{"n":8.}', "bad_json", /digit missing/],
  ["a point before an exponent", "/queens", '{"n":8.e0}', "bad_json", /digit missing/],
  ["a point at the start", "/queens", '{"n":-.8}', "bad_json", /digit missing/],
  ["an empty exponent", "/queens", '{"n":8e}', "bad_json", /column 7/],
  ["a control byte as white space", "/queens", '{"n":\x018}', "bad_json", /control character/],
  ["a control byte in a string", "/queens", '{"n":8,"goal":"\x1b"}', "bad_json", /control character/],
  ["a line break in a string", "/sudoku", '{"puzzle":"12..\n34.."}', "bad_json", /line break/],
  ["a raw NUL", "/queens", '{"n":8}\0', "bad_json", /NUL/],
  ["a fault before a bad number", "/queens", "{n:08}", "bad_json", /broken/],
  ["deep nesting", "/sudoku", `{"puzzle":${"[".repeat(5000)}`, "bad_json", /nested/],
  ["a repeated key", "/sudoku", `{"puzzle":${puzzle},"limit":1,"limit":2}`, "bad_parameter", /twice/],
  ["a key in the wrong case", "/sudoku", `{"Puzzle":${puzzle}}`, "bad_parameter", /"puzzle"/],
  ["a mistyped key", "/sudoku", `{"puzzle":${puzzle},"limt":1}`, "bad_parameter", /"limit"/],
  ["a fraction", "/sudoku", `{"puzzle":${puzzle},"limit":8.7}`, "bad_parameter", /whole number/],
  ["infinity", "/sudoku", `{"puzzle":${puzzle},"limit":1e999}`, "bad_parameter", /whole number/],
  ["a quoted number", "/sudoku", `{"puzzle":${puzzle},"limit":"2"}`, "bad_parameter", /whole/],
  ["query and body", "/sudoku?limit=1", `{"puzzle":${puzzle},"limit":1}`, "bad_parameter", /twice/],
  ["a text body with a NUL", "/sudoku", `${example.puzzle}\0`, "bad_grid", /NUL/],
  ["a repeated parameter", "/queens?n=8&n=8", undefined, "bad_parameter", /twice/],
  ["a parameter in the wrong case", "/queens?N=8", undefined, "bad_parameter", /"n"/],
  ["a shortened name", "/queens?n=8&timeout=5", undefined, "bad_parameter", /"timeout_ms"/],
  ["a NUL in a value", "/queens?n=8%00x", undefined, "bad_parameter", /NUL/],
  ["a NUL in a name", "/queens?n%00x=8", undefined, "bad_parameter", /not an option/],
  ["a name that is not UTF-8", "/queens?%ff%0a=8", undefined, "bad_parameter", /"\?\?"/],
  ["no value", "/queens?n", undefined, "bad_parameter", /whole number/],
  ["an overflow", "/queens?n=18446744073709551624", undefined, "bad_parameter", /whole number/],
  ["a timeout past the ceiling", "/queens?n=8&timeout_ms=20001", undefined, "bad_parameter", /20000/],
  ["an unknown path", "/sudoko", undefined, "not_found", /nearest operation is \/sudoku;/],
])
  test(`${name} is ${code}`, async () => {
    const reply = await service.request(body ? "POST" : "GET", target, body);
    assert.equal(reply.type, "application/problem+json");
    assert.equal(reply.json.code, code);
    assert.match(reply.json.detail, detail);
  });

test("a NUL does not cut a path short", async () => {
  // Newer versions of libmicrohttpd refuse it before we see it.
  assert.ok([400, 404].includes((await service.get("/queens%00x?n=8")).status));
});

test("a byte order mark, blank lines and stray ampersands do no harm", async () => {
  const reply = await service.post("/sudoku?&limit=1&", `\ufeff\r\n {"puzzle":${puzzle}}\r\n`);
  assert.equal(reply.json.solution, example.solution);
});

test("every form of number and escape that JSON allows is read", async () => {
  for (const n of ["8.0", "0.8e1", "80E-01", "8e+00"])
    assert.equal((await service.post("/queens", `{"n":${n},"shard":-0,"shards":1,"goal":"c\\u006Funt"}`)).json.count, 92);
  const { json } = await service.post("/queens", String.raw`{"\\u0000 \\unit \"08 8.\/\b\f\n\r\t\ud83d\ude00":1}`);
  assert.equal(json.field, '\\u0000 \\unit "08 8./?????😀');
});

test("a mangled body is bad_json exactly when JSON.parse refuses it", async () => {
  const random = seeded(1);
  const sound = String.raw`{"a":[0,-1.5e+10,20,true,null],"b":"x\n\u1e9e\\u","c":{"d":0.25}}`;
  const pieces = ["", ...'019-+.eEu\\"/,:[]{} \t\n\x01\x0c\x7f'];
  const client = await dial(service);
  const refusals = new Set();
  for (let run = 0; run < Number(process.env.RUNS ?? 600); run++) {
    let text = sound;
    for (let edits = 1 + random(2); edits > 0; edits--) {
      const at = 1 + random(text.length - 1);
      text = text.slice(0, at) + pieces[random(pieces.length)] + text.slice(at + random(2));
    }
    const refused = await Promise.resolve(text).then(JSON.parse).then(() => false, () => true);
    assert.equal(JSON.parse((await client.ask("/queens", text)).body).code === "bad_json", refused, JSON.stringify(text));
    refusals.add(refused);
  }
  assert.equal(refusals.size, 2);
  client.socket.destroy();
});

test("a target may be a whole URL", async () => {
  const client = await dial(service);
  assert.equal((await client.ask("http://host/healthz")).status, 200);
  assert.equal(JSON.parse((await client.ask("HTTPS://[::1]:8080/queens?n=8")).body).count, 92);
  assert.match((await client.ask("http://host")).body, /<html/);
  assert.match((await client.ask("http://host/none")).body, /Nothing is at \/none\./);
  assert.equal((await client.ask("/http://host/healthz")).status, 404);
  client.socket.destroy();
});

test("a wrong method gets 405 and Allow", async () => {
  for (const [method, path, allowed] of [
    ["GET", "/sudoku", "POST, OPTIONS"],
    ["POST", "/healthz", "GET, HEAD, OPTIONS"],
    ["DELETE", "/queens", "GET, HEAD, POST, OPTIONS"],
  ]) {
    const { status, headers } = await service.request(method, path);
    assert.deepEqual([status, headers.get("allow")], [405, allowed]);
  }
});

test("HEAD has the headers of GET and no body", async () => {
  const target = "/series/factorial?n=20&format=text";
  const client = await dial(service);
  client.socket.write(`HEAD ${target} HTTP/1.1\r\nHost: test\r\n\r\n${requestText(target)}`);
  let text = "";
  for await (const piece of client.socket) if ((text += piece).endsWith("0000\n")) break;
  assert.match(text, /^(HTTP\/1.1 200[^]*?Content-Length: 20\r\n(.+\r\n)*\r\n){2}2432902008176640000\n$/);
});

test("a preflight is answered, and errors carry the origin too", async () => {
  const { status, headers } = await service.request("OPTIONS", "/sudoku");
  assert.equal(status, 204);
  assert.equal(headers.get("access-control-allow-origin"), origin);
  assert.equal(headers.get("access-control-allow-methods"), "POST, OPTIONS");
  assert.match(headers.get("access-control-allow-headers"), /Authorization.*Content-Type/);
  assert.equal((await service.get("/none")).headers.get("access-control-allow-origin"), origin);
});

test("by default there is no CORS and no access log", async () => {
  const plain = await startService();
  assert.equal((await plain.get("/healthz")).headers.get("access-control-allow-origin"), null);
  await plain.stop();
  assert.deepEqual(plain.log.map((line) => JSON.parse(line).event), ["listening", "stopping"]);
});

test("a request's id is echoed if it is harmless, and the log quotes clients as text", async () => {
  const idOf = async (id) => {
    const headers = { "X-Request-Id": id };
    return (await service.request("GET", '/a%0a"%1b%ff', undefined, { headers })).headers.get("x-request-id");
  };
  assert.match(await idOf('"<b>'), /^[0-9a-f]{16}$/);
  assert.notEqual(await idOf(""), await idOf(""));
  assert.equal(await idOf("trace-7"), "trace-7");
  while (!service.log.at(-1).includes("trace-7")) await sleep(5);
  const line = JSON.parse(service.log.at(-1));
  assert.deepEqual([line.path, line.status, line.code], ['/a?"??', 404, "not_found"]);
});

test("errors and chunked bodies keep the connection alive", async () => {
  const client = await dial(service);
  assert.equal((await client.ask("/none")).status, 404);
  assert.equal((await client.ask("/healthz", "body")).status, 405);
  client.socket.write("POST /sudoku HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n");
  for (const row of example.puzzle.match(/.{9}/g)) client.socket.write(`9\r\n${row}\r\n`);
  client.socket.write("0\r\n\r\n");
  assert.equal(JSON.parse((await client.reply()).body).solution, example.solution);
  client.socket.destroy();
});

for (const count of [128, 256])
  test(`a burst of exactly ${count} is served`, { timeout: 10000 }, async () => {
    const single = await startService({ threads: 1 });
    const clients = await dialMany(single, count);
    await Promise.all(clients.map((client) => client.ask("/healthz")));
    const replies = [];
    await single.whileFrozen(async () => {
      replies.push(...clients.map((client) => client.ask("/sudoku", example.puzzle)));
      await sleep(50);
    });
    for (const { status } of await Promise.all(replies)) assert.equal(status, 200);
    await single.stop();
  });

test("the metrics count requests and nodes", async () => {
  const names = [
    'backtrack_requests_total{operation="/sudoku",code="ok"}',
    'backtrack_request_duration_seconds_count{operation="/sudoku"}',
    'backtrack_search_nodes_total{operation="/sudoku"}',
  ];
  const before = await Promise.all(names.map(service.metric));
  const { stats } = (await service.post("/sudoku", ".".repeat(81))).json;
  const later = await Promise.all(names.map(service.metric));
  assert.deepEqual(later.map((value, index) => value - before[index]), [1, 1, stats.nodes]);
});
