// What ordinary machines do to a process: limits, foreign variables, and a log that nobody reads.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { cli, ulimit } from "../support/program.mjs";
import { endless, halfFilled, longKiller, seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";
import { dial, dialMany, requestText } from "../support/sockets.mjs";

const patience = { timeout: 60000 };

/** Logs about 3 MB, which is more than a pipe and the log's buffer hold. */
async function floodLog(service) {
  const client = await dial(service);
  const count = 8000;
  client.socket.resume().end(requestText(`/${"x".repeat(250)}`).repeat(count));
  await client.closed;
  assert.equal(await service.metric('backtrack_requests_total{operation="other",code="not_found"}'), count);
  return count;
}

test("a log that nobody reads stops neither serving nor stopping", patience, async (context) => {
  const service = await startService({ access_log: true });
  context.after(() => service.child.kill("SIGKILL"));
  service.child.stderr.pause();
  await floodLog(service);
  assert.equal((await service.get("/healthz")).status, 200);
  assert.ok((await service.metric("backtrack_log_lines_dropped_total")) > 0);
  service.child.kill("SIGTERM");
  assert.deepEqual(await once(service.child, "exit"), [0, null]);
});

test("each line of the log is either written whole or counted as dropped", patience, async () => {
  const service = await startService({ access_log: true });
  service.child.stderr.pause();
  const floods = await floodLog(service);
  service.child.stderr.resume();
  let asked = 1; // By floodLog.
  while (!service.log.at(-1).includes("/healthz")) asked += (await service.get("/healthz")).status === 200;
  const dropped = await service.metric("backtrack_log_lines_dropped_total");
  await service.stop();
  const written = service.log.filter((line) => JSON.parse(line).event === "request").length;
  assert.ok(dropped > 0);
  assert.equal(written + dropped, floods + asked + 1);
});

test("a log whose reader has gone is counted as dropped", patience, async (context) => {
  const service = await startService({ access_log: true });
  context.after(service.stop);
  service.child.stderr.destroy();
  while (!(await service.metric("backtrack_log_lines_dropped_total")));
});

test("under ulimit -n, idle clients past the limit are told so, and health is served", patience, async (context) => {
  const service = await startService({ max_connections: 10000, threads: 64 }, { prefix: ulimit("-n 256") });
  context.after(service.stop);
  const { max_connections } = JSON.parse(service.log[0]);
  assert.ok(max_connections > 128 && max_connections < 256);
  const held = await dialMany(service, max_connections);
  await Promise.all(held.map((client) => client.ask("/healthz")));
  const surplus = await dialMany(service, 200);
  const unasked = surplus[0].reply();

  assert.equal((await service.get("/healthz")).status, 200);
  assert.equal((await service.get("/queens?n=8")).json.code, "busy");
  assert.ok((await service.metric("process_resident_memory_bytes")) > 0, "it can still open a file");
  assert.match((await unasked).head, /^HTTP\/1.1 503.*Retry-After.*X-Request-Id/s);
  assert.match(JSON.parse((await unasked).body).detail, /Too many connections/);
  for (const client of held) assert.equal((await client.ask("/queens?n=4")).status, 200);
  [...held, ...surplus].forEach((client) => client.socket.destroy());
});

const unsanitized = { ...patience, skip: process.env.SANITIZE ? "sanitizers map terabytes" : false };

for (const limit of ["-v 204800", "-d 204800"])
  test(`under ulimit ${limit} the server answers or refuses, and stays up`, unsanitized, async (context) => {
    const service = await startService({ threads: 64 }, { prefix: ulimit(limit) });
    context.after(service.stop);
    assert.equal((await service.get("/series/fibonacci?n=100000000")).json.code, "too_large");

    // Long jobs take every thread that it may start, and then big numbers take the memory.
    const clients = await dialMany(service, 20);
    const long = clients.map((client) => client.ask(`${endless.target}&timeout_ms=1000`, endless.body));
    const big = [1, 2, 3, 4].map((millions) => service.get(`/series/fibonacci?n=${millions * 3e6}`));
    for (const { status } of await Promise.all([...long, ...big])) assert.ok([200, 422, 503].includes(status));
    assert.equal((await service.get("/series/fibonacci?n=10000000")).status, 200);
    clients.forEach((client) => client.socket.destroy());
  });

test("under ulimit -v a command that cannot fit is too large", unsanitized, () => {
  for (const [words, input] of [
    [["series", "fibonacci", "--n", 1e8], ""],
    [["sudoku", "--list", 1], JSON.stringify(longKiller(12))],
  ]) {
    const { status, stderr } = cli([...words, "--json"], { input, prefix: ulimit("-v 204800") });
    assert.equal(status, 2, stderr);
    assert.equal(JSON.parse(stderr).code, "too_large");
  }
});

test("the variables of a Kubernetes service named backtrack are passed over", async () => {
  const env = { BACKTRACK_PORT: "tcp://10.96.0.7:8080", BACKTRACK_SERVICE_HOST: "10.96.0.7", PORT: "0" };
  const service = await startService({ port: undefined }, { env });
  const health = cli(["health"], { env: { ...env, PORT: String(service.port) } });
  await service.stop();
  assert.equal(health.status, 0, health.stderr);
});

test("CaDiCaL's variables change no answer and write no file", patience, (context) => {
  const folder = mkdtempSync(`${tmpdir()}/backtrack-cadical-`);
  context.after(() => rmSync(folder, { recursive: true }));
  const puzzle = halfFilled(seeded(2));
  const solve = (env) => {
    const { stdout, stderr } = cli(["sudoku", "--limit", 1, "--list", 1, "--json"], { input: JSON.stringify({ puzzle }), env });
    const { solution, stats } = JSON.parse(stdout);
    return { solution, engine: stats.engine, nodes: stats.nodes, stderr };
  };
  const plain = solve({});
  assert.equal(plain.engine, "cadical");
  const traces = { CADICAL_API_TRACE: `${folder}/one`, CADICALAPITRACE: `${folder}/two` };
  assert.deepEqual(solve({ CADICAL_PHASE: "0", CADICAL_REVERSE: "1", ...traces }), plain);
  assert.deepEqual(readdirSync(folder), []);
});
