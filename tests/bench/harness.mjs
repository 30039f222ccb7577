// What the benchmarks share. A benchmark is a tests/bench/*.bench.mjs that times us and a peer in
// turn, checks the answers, and calls `report`.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "../support/program.mjs";
import { seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

/** @typedef {{seconds: number, peakMiB?: number}} Timing */

/** Fresh on each run, unless SEED is set. */
export const seed = Number(process.env.SEED ?? Date.now() % 1e9);
export const random = seeded(seed);

/** Whether a case is wanted: CASE is a regular expression that picks some. @param {string} name */
export const wanted = (name) => new RegExp(process.env.CASE ?? "").test(name);

const scratch = mkdtempSync(`${process.env.BENCH_TMP ?? tmpdir()}/backtrack-bench-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Writes a scratch file and returns its path. @param {string} name @param {string | Buffer} content */
export function scratchFile(name, content) {
  writeFileSync(`${scratch}/${name}`, content);
  return `${scratch}/${name}`;
}

/** The words of the command in PEER_<name>, if the caller has named one. @param {string} name */
export const peer = (name) => process.env[`PEER_${name.toUpperCase()}`]?.split(" ");

/** The program built from tests/bench/<name>.c. @param {string} name */
export const driver = (name) => `${build}/bench/${name}`;

/**
 * Times a whole command, with its output going to a file, and keeps the best of `runs`.
 * @param {(string | number)[]} words
 * @param {{runs?: number, env?: Record<string, string>, input?: string, statuses?: number[]}} [options]
 *   `input` is the path of its standard input
 * @returns {Timing & {output: Buffer}}
 */
export function timeCommand(words, { runs = 3, env = {}, input = "/dev/null", statuses = [0] } = {}) {
  let best = { seconds: Infinity, peakMiB: 0 };
  for (let run = 0; run < runs; run++) {
    rmSync(`${scratch}/output`, { force: true });
    const files = [openSync(input, "r"), openSync(`${scratch}/output`, "w")];
    const result = spawnSync(driver("measure"), words.map(String), {
      env: { ...process.env, ...env },
      stdio: [...files, "pipe", "pipe"],
    });
    files.forEach((file) => closeSync(file));
    assert.ok(statuses.includes(result.status ?? -1), `${words.join(" ")}: ${result.stderr}`);
    const [seconds, peakKiB] = String(result.output[3]).split(" ").map(Number);
    if (seconds < best.seconds) best = { seconds, peakMiB: peakKiB / 1024 };
  }
  return { ...best, output: readFileSync(`${scratch}/output`) };
}

/**
 * Times one request with curl against a fresh server, and keeps the best of `runs`.
 * @param {string} target
 * @param {{body?: string | Buffer, runs?: number, settings?: Record<string, unknown>}} [options]
 * @returns {Promise<Timing & {output: Buffer}>}
 */
export async function timeRequest(target, { body, runs = 3, settings = {} } = {}) {
  const service = await startService(settings);
  const upload = body === undefined ? [] : ["-X", "POST", "-T", scratchFile("body", body)];
  const curl = ["-sS", "--fail-with-body", "-w", "%{time_total}", "-o", `${scratch}/reply`];
  let seconds = Infinity;
  for (let run = 0; run < runs; run++) {
    rmSync(`${scratch}/reply`, { force: true });
    const total = execFileSync("curl", [...curl, ...upload, service.url + target]);
    seconds = Math.min(seconds, Number(total));
  }
  const status = readFileSync(`/proc/${service.child.pid}/status`, "utf8");
  await service.stop();
  const peakMiB = Number(status.match(/VmHWM:\s*(\d+)/)?.[1]) / 1024;
  return { seconds, peakMiB, output: readFileSync(`${scratch}/reply`) };
}

/** Seconds per request under wrk on the second core. @param {string} url @param {string[]} bodies */
function load(url, bodies) {
  const script = `
    local requests, index = {}, 0
    function init()
      for body in io.lines("${scratchFile("bodies", bodies.join("\n"))}") do
        requests[#requests + 1] = wrk.format("POST", nil, nil, body)
      end
    end
    function request() index = index % #requests + 1 return requests[index] end`;
  const posting = bodies.length ? ["-s", scratchFile("post.lua", script)] : [];
  const wrk = ["-c", "1", "wrk", "-t1", "-c64", "-d2s", ...posting, url];
  const output = execFileSync("taskset", wrk, { encoding: "utf8" });
  assert.doesNotMatch(output, /Non-2xx|Socket errors/);
  return 1 / Number(output.match(/Requests\/sec:\s*([\d.]+)/)?.[1]);
}

/**
 * Seconds per request of a server on one core, with 64 keep-alive connections.
 * @param {string} target
 * @param {string[]} [bodies] one-line bodies to POST in turn; without them, a GET
 * @returns {Promise<Timing>}
 */
export async function timeLoad(target, bodies = []) {
  const service = await startService({}, { prefix: ["taskset", "-c", "0"] });
  const seconds = load(service.url + target, bodies);
  await service.stop();
  return { seconds };
}

/** The same for nginx with a constant reply to a GET. @returns {Promise<Timing>} */
export async function timeNginx() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  const configuration = `daemon off; master_process off; pid ${scratch}/nginx.pid; events {}
    http { access_log off; keepalive_requests 1000000000;
           server { listen 127.0.0.1:${port}; return 200 '{"status":"ok"}'; } }`;
  const file = scratchFile("nginx.conf", configuration);
  const nginx = spawn("taskset", ["-c", "0", "nginx", "-e", "stderr", "-c", file]);
  await sleep(200);
  try {
    return { seconds: load(`http://127.0.0.1:${port}/`, []) };
  } finally {
    nginx.kill();
  }
}

/** @param {number} seconds */
function duration(seconds) {
  const [scale, unit] = seconds >= 1 ? [1, "s"] : seconds >= 1e-3 ? [1e3, "ms"] : [1e6, "µs"];
  return `${Number((seconds * scale).toPrecision(3))} ${unit}`;
}

let started = false;

/**
 * Prints one row of the table. The ratio is the baseline's time over ours.
 * @param {object} row
 * @param {string} row.name
 * @param {"HTTP" | "command" | "library"} row.via
 * @param {Timing} row.ours
 * @param {Timing & {name: string}} [row.baseline]
 * @param {number} [row.per] divides both times, to give the time per item
 * @param {number} [row.target] the ratio aimed at
 */
export function report({ name, via, ours, baseline, per = 1, target }) {
  if (!started)
    console.log(
      `\nSeed ${seed}\n\n| Case | Through | Time | Peak MiB | Beside | Its time | Ratio | Target |\n` +
        "|---|---|--:|--:|---|--:|--:|--:|",
    );
  started = true;
  const ratio = baseline && `${Number((baseline.seconds / ours.seconds).toPrecision(3))}×`;
  const cells = [name, via, duration(ours.seconds / per), ours.peakMiB?.toFixed(0)];
  cells.push(baseline?.name, baseline && duration(baseline.seconds / per), ratio);
  cells.push(target ? `${target}×` : "");
  console.log(`| ${cells.join(" | ")} |`);
}
