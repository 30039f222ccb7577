// Start-up and shutdown.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cli } from "../support/program.mjs";
import { endless, example } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";
import { dial, dialMany, requestText, untilMetric } from "../support/sockets.mjs";

test("a bad setting or a port in use stops start-up with one line", async () => {
  const service = await startService();
  for (const [words, env, message] of [
    [["--port", service.port], {}, /Address already in use/],
    [["--port", "http"], {}, /--port must be a whole number from 0 to 65535/],
    [[], { BACKTRACK_THREADS: "0" }, /BACKTRACK_THREADS must be/],
    [[], { PORT: "-1" }, /^backtrack: PORT must be/],
    [["--cors-origin", "https://a.example/\r\nX: y"], {}, /one origin/],
    [["--max-queu", 5], {}, /nearest is --max-queue/],
    [["--max-batch-bytes", 5000, "--max-upload-bytes", 4000], {}, /at least/],
  ]) {
    const { status, stderr } = cli(["serve", ...words], { env });
    assert.ok(status > 0);
    assert.match(stderr, message);
    assert.equal(stderr.split("\n").length, 2);
  }
  assert.equal(cli(["health", "--port", service.port]).status, 0);
  await service.stop();
  assert.equal(cli(["health", "--port", service.port]).status, 1);
});

test("a flag beats a variable", async () => {
  const env = { BACKTRACK_MAX_QUEUE: "7", BACKTRACK_THREADS: "5", PORT: "x" };
  const service = await startService({ threads: 3 }, { env });
  await service.stop();
  const { threads, max_queue } = JSON.parse(service.log[0]);
  assert.deepEqual([threads, max_queue], [3, 7]);
});

for (const signal of ["SIGTERM", "SIGINT"])
  test(`on ${signal} accepted work ends in the grace period, and the rest is busy`, async () => {
    const service = await startService({ grace_ms: 1500 });
    const [short, long, uploading, idle] = await dialMany(service, 4);
    const request = requestText("/sudoku/batch", example.puzzle.padEnd(10000, "\n"));
    uploading.socket.write(request.slice(0, -1));
    const replies = [
      short.ask(`${endless.target}&timeout_ms=1000`, endless.body),
      long.ask(`${endless.target}&timeout_ms=60000`, endless.body),
    ];
    await untilMetric(service, "backtrack_jobs_running", 2);
    await untilMetric(service, "backtrack_upload_bytes", 9999);
    service.child.kill(signal);

    while ((await (await dial(service)).ask("/readyz")).status === 200);
    assert.equal((await (await dial(service)).ask("/healthz")).status, 200);
    assert.equal((await idle.ask("/queens?n=8")).status, 503);
    uploading.socket.write("\n");
    assert.match((await uploading.reply()).body, new RegExp(example.solution));
    const codes = (await Promise.all(replies)).map((reply) => JSON.parse(reply.body).code);
    assert.deepEqual(codes, ["time_limit", "busy"]);
    await service.stop();
  });

test("an upload that ends after the grace period is busy", async () => {
  const service = await startService({ grace_ms: 0 });
  const client = await dial(service);
  client.socket.write(requestText("/sudoku/batch", example.puzzle.padEnd(10000, "\n")).slice(0, -1));
  await untilMetric(service, "backtrack_upload_bytes", 9999);
  service.child.kill("SIGTERM");
  while (await dial(service).then(({ socket }) => socket.destroy(), () => false));
  client.socket.write("\n");
  assert.match((await client.reply()).body, /"busy".*shutting down/);
  await service.stop();
});

test("a second signal ends the grace period", { timeout: 20000 }, async () => {
  const service = await startService({ grace_ms: 600000 });
  const reply = service.post(`${endless.target}&timeout_ms=60000`, endless.body);
  await untilMetric(service, "backtrack_jobs_running", 1);
  service.child.kill("SIGTERM");
  service.child.kill("SIGINT");
  assert.match((await reply).json.detail, /shutting down/);
  await service.stop();
});
