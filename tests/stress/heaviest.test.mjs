// The heaviest requests stop on time, and together they fit a small memory cap.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { longKiller } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";
import { dial } from "../support/sockets.mjs";
import { bigNumbers, others, searches } from "./largest.mjs";

const withTimeout = (target, ms) => `${target}${target.includes("?") ? "&" : "?"}timeout_ms=${ms}`;

for (const [requests, allowedMs] of [[searches, 50], [bigNumbers, 1200]])
  for (const [name, target, body] of requests)
    test(`${name} stops within ${allowedMs} ms`, async (context) => {
      const service = await startService({ threads: 2 });
      context.after(service.stop);
      const client = await dial(service);
      client.ask(withTimeout(target, 60000), body);
      await sleep(250);
      assert.equal(await service.metric("backtrack_jobs_running"), 1);
      const left = performance.now();
      client.socket.destroy();
      while (await service.metric("backtrack_jobs_running")) await sleep(1);
      const afterLeaving = performance.now() - left;

      const spent = () => service.metric(`backtrack_request_duration_seconds_sum{operation="${target.split("?")[0]}"}`);
      await sleep(20);
      const before = await spent();
      const { text } = await service.request(body ? "POST" : "GET", withTimeout(target, 300), body);
      const afterDeadline = ((await spent()) - before) * 1000 - 300;
      assert.match(text.slice(-5000) + text.slice(0, 200), /time_limit/);
      context.diagnostic(`${afterLeaving.toFixed(0)} ms after leaving, ${afterDeadline.toFixed(0)} ms after the deadline`);
      assert.ok(afterLeaving < allowedMs && afterDeadline < allowedMs);
    });

/** Makes a capped control group inside our own, and returns its folder; null if we may not. */
function cappedGroup(bytes) {
  const groups = readFileSync("/proc/self/cgroup", "utf8");
  const old = groups.match(/:memory:(.*)/)?.[1];
  const parent = old ? `/sys/fs/cgroup/memory${old}` : `/sys/fs/cgroup${groups.match(/^0::(.*)/m)?.[1]}`;
  const folder = `${parent}/backtrack-stress-${process.pid}`;
  try {
    mkdirSync(folder);
    writeFileSync(`${folder}/${old ? "memory.limit_in_bytes" : "memory.max"}`, String(bytes));
    return folder;
  } catch {
    if (existsSync(folder)) rmdirSync(folder);
    return null;
  }
}

test("under a 512 MB cap the heaviest requests, sent together, are served or refused", async (context) => {
  const group = cappedGroup(512e6);
  if (!group) return context.skip("this user may not make a control group");
  const service = await startService({}, { prefix: ["sh", "-c", 'echo $$ > "$0/cgroup.procs" && exec "$@"', group] });
  context.after(() => service.stop().finally(() => rmdirSync(group)));
  assert.ok(JSON.parse(service.log[0]).max_memory_bytes < 256e6);

  const outcomes = {};
  const send = async ([name, target, body]) => {
    const response = await fetch(service.url + withTimeout(target, 4000), { method: body ? "POST" : "GET", body });
    const bytes = Buffer.from(await response.arrayBuffer());
    const code = response.ok ? "ok" : JSON.parse(bytes).code;
    assert.ok(["ok", "busy", "too_large", "time_limit"].includes(code) || name === "dense JSON", `${name}: ${bytes.subarray(0, 300)}`);
    outcomes[code] = (outcomes[code] ?? 0) + 1;
  };
  const all = [...searches, ...bigNumbers, ...others];
  await Promise.all(all.map(send));
  await Promise.all([...all, ...all].reverse().map(send));
  for (const request of [...bigNumbers, ...others]) await Promise.all([request, request, request].map(send));

  assert.equal((await service.get("/healthz")).status, 200);
  const peak = readFileSync(`/proc/${service.child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  context.diagnostic(`${JSON.stringify(outcomes)}; peak ${(peak / 1024).toFixed(0)} MiB`);
});

test("the largest formulas stop within 50 ms of their deadline", async (context) => {
  const service = await startService({ threads: 2 });
  context.after(service.stop);
  for (const timeout_ms of [3500, 5000]) {
    const { code, stats } = (await service.post("/sudoku", { ...longKiller(12), timeout_ms })).json;
    const late = stats.elapsed_us / 1000 - timeout_ms;
    context.diagnostic(`${stats.engine}: ${late.toFixed(0)} ms after the deadline`);
    assert.ok(code === "time_limit" && late < 50);
  }
});
