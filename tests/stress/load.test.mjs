// Fairness, overload and shutdown under load. These assert on time, so they need a quiet machine.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { endless, example } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";
import { dialMany, untilMetric } from "../support/sockets.mjs";

const MIB = 2 ** 20;
const longCount = "/queens?n=21&goal=count&timeout_ms=60000";

function stress(name, body) {
  test(name, { timeout: 180000 }, async (context) => {
    const service = await startService({ threads: 2 });
    context.after(service.stop);
    context.diagnostic(await body(service));
  });
}

async function timed(action) {
  const start = performance.now();
  return { ...(await action()), ms: performance.now() - start };
}

/** The target of a search that takes about 20 ms on an idle server. */
async function mediumJob(client) {
  const { body } = await client.ask("/sudoku?limit=500000", endless.body);
  return `/sudoku?limit=${Math.round((500000 * 20000) / JSON.parse(body).stats.elapsed_us)}`;
}

const residentMiB = async (service) => (await service.metric("process_resident_memory_bytes")) / MIB;
const outcome = ({ status, body }) => (status === 200 ? "ok" : status ? JSON.parse(body).code : "lost");
const tally = (words) => words.reduce((sum, word) => ({ ...sum, [word]: (sum[word] ?? 0) + 1 }), {});

stress("small and medium requests pass long counts", async (service) => {
  const [client, ...counters] = await dialMany(service, 7);
  const medium = await mediumJob(client);
  counters.forEach((counter) => counter.ask(longCount));
  await untilMetric(service, "backtrack_long_jobs", counters.length);

  const times = async (count, target, body) => {
    const all = [];
    while (all.length < count) {
      const { status, ms } = await timed(() => client.ask(target, body));
      assert.equal(status, 200);
      all.push(ms);
      await sleep(1);
    }
    return all.sort((left, right) => left - right);
  };
  const p99 = (await times(2000, "/sudoku", example.puzzle))[1980];
  const slowest = (await times(30, medium, endless.body)).at(-1);
  assert.equal(await service.metric("backtrack_long_jobs"), counters.length);
  counters.forEach((counter) => counter.socket.destroy());
  assert.ok(p99 < 10 && slowest < 200, `${p99} ms, ${slowest} ms`);
  return `p99 of POST /sudoku ${p99.toFixed(2)} ms; slowest 20 ms job ${slowest.toFixed(0)} ms`;
});

stress("ten times the work that it can serve", async (service) => {
  const idle = await dialMany(service, 1500);
  const medium = await mediumJob(idle[0]);
  const [replies, start] = [[], performance.now()];
  let peakMiB = 0;
  while (replies.length < 5000) {
    // Two cores serve 100 such jobs a second, and this sends 1,000.
    while (replies.length < performance.now() - start) {
      const client = idle.pop();
      replies.push(timed(() => client.ask(`${medium}&timeout_ms=1000`, endless.body)).finally(() => idle.push(client)));
    }
    peakMiB = Math.max(peakMiB, await residentMiB(service));
    await sleep(5);
  }
  const all = await Promise.all(replies);
  const { ok, time_limit = 0, busy = 0, ...others } = tally(all.map(outcome));
  assert.deepEqual(others, {});
  const slowest = Math.max(...all.map((reply) => reply.ms));
  const next = await timed(() => idle[0].ask(medium, endless.body));
  assert.ok(ok > 250 && slowest < 1200 && next.status === 200 && next.ms < 100 && peakMiB < 150,
    JSON.stringify({ ok, slowest, next: next.ms, peakMiB }));
  return `${ok} ok, ${time_limit} time_limit, ${busy} busy; slowest ${slowest.toFixed(0)} ms; peak ${peakMiB.toFixed(0)} MiB; next job ${next.ms.toFixed(0)} ms`;
});

stress("5,000 connections are held", async (service) => {
  const clients = await dialMany(service, 5000);
  for (let round = 0; round < 2; round++) {
    const replies = await Promise.all(clients.map((client) => client.ask("/sudoku", example.puzzle)));
    assert.deepEqual(tally(replies.map(outcome)), { ok: 5000 });
    await sleep(500);
  }
  return `${(await residentMiB(service)).toFixed(0)} MiB`;
});

stress("a thousand clients that leave mid-job leave nothing behind", async (service) => {
  const before = await residentMiB(service);
  const targets = [[longCount], [endless.target, endless.body], ["/series/pi?digits=1000000"], ["/sudoku/generate?count=1000&difficulty=diabolical"]];
  for (let wave = 0; wave < 50; wave++) {
    const clients = await dialMany(service, 20);
    clients.forEach((client, index) => client.ask(...targets[(wave + index) % targets.length]));
    await sleep(80);
    clients.forEach((client) => client.socket.destroy());
  }
  for (const held of ["jobs_running", "queue_depth", "memory_bytes"]) await untilMetric(service, `backtrack_${held}`, 0);
  const cpuBefore = await service.metric("process_cpu_seconds_total");
  await sleep(2200);
  const cpu = (await service.metric("process_cpu_seconds_total")) - cpuBefore;
  const grown = (await residentMiB(service)) - before;
  assert.ok(cpu < 0.05 && grown < 20, `${cpu} s, ${grown} MiB`);
  return `${await service.metric("backtrack_jobs_abandoned_total")} jobs abandoned; then ${(cpu * 1000).toFixed(0)} ms of CPU in 2.2 s, and ${grown.toFixed(1)} MiB more than at the start`;
});

stress("SIGTERM under load loses no request", async (service) => {
  const clients = await dialMany(service, 200);
  const medium = await mediumJob(clients[0]);
  const outcomes = [];
  const talks = clients.map(async (client, index) => {
    for (let sent = 0, open = true; open && sent < 10000; sent++) {
      const reply = await (index % 4 ? client.ask("/sudoku", example.puzzle) : client.ask(medium, endless.body));
      outcomes.push(outcome(reply));
      open = reply.status && !/connection: close/i.test(reply.head);
    }
  });
  await sleep(1000);
  service.child.kill("SIGTERM");
  await Promise.all(talks);
  const { ok, busy = 0, ...others } = tally(outcomes);
  assert.deepEqual(others, {});
  return `${ok} ok, ${busy} busy`;
});

stress("two million mixed requests leave memory flat", async (service) => {
  const mix = [
    ["/sudoku", example.puzzle], ["/sudoku", `{"puzzle":"${example.puzzle}","list":2}`], ["/sudoku", '{"puzzle":'],
    ["/sudoku", `2${example.puzzle.slice(1)}`], ["/sudoku/hint", example.puzzle], ["/sudoku/rate", example.puzzle],
    ["/sudoku/batch", example.puzzle], ["/sudoku/canonical", example.puzzle], ["/sudoku/render", example.puzzle],
    ["/sudoku/generate?size=4"], ["/queens?n=8"], ["/queens?n=4&trace=true"], ["/series/factorial?n=200"], ["/none"],
  ];
  const requests = mix.map(([path, body]) => (body ? `wrk.format("POST", "${path}", {}, [[${body}]])` : `wrk.format("GET", "${path}", {})`));
  const folder = mkdtempSync(`${tmpdir()}/backtrack-stress-`);
  writeFileSync(`${folder}/mix.lua`, `local all, index = nil, 0
    function init() all = {${requests.join(",")}} end
    function request() index = index % #all + 1 return all[index] end`);
  const samples = [];
  let total = 0;
  while (total < 2e6 && samples.length < 30) {
    const { stdout } = await promisify(execFile)("wrk", ["-t1", "-c64", "-d5s", "-s", `${folder}/mix.lua`, service.url]);
    total += Number(stdout.match(/(\d+) requests in/)[1]);
    samples.push(await residentMiB(service));
  }
  rmSync(folder, { recursive: true });
  assert.ok(total >= 2e6 && samples.at(-1) - samples[0] < 3, `${total}: ${samples}`);
  return `${total} requests; ${samples[0].toFixed(1)} MiB after the first 5 s, ${samples.at(-1).toFixed(1)} MiB at the end`;
});
