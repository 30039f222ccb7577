// What the tests of deployment share.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../support/program.mjs";
import { solves } from "../support/puzzles.mjs";

export const puzzle =
  "002015078180063400004020561096007030010306005003204096030000000649830207007000010";

/**
 * Runs a command that must succeed, and returns its output.
 * @param {string[]} words
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run([command, ...args], options = {}) {
  const ended = spawnSync(command, args, { cwd: root, maxBuffer: 1 << 26, ...options });
  const said = ended.error ?? `${ended.stdout}`.slice(-3000) + `${ended.stderr}`.slice(-5000);
  assert.equal(ended.status, 0, `${command} ${args.join(" ")}\n${said}`);
  return `${ended.stdout}`;
}

/** An empty folder that is removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(`${tmpdir()}/backtrack-`);
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Waits until `condition` gives something true. @param {() => unknown} condition */
export async function until(condition) {
  for (const deadline = Date.now() + 20_000; !(await condition()); await sleep(10))
    assert.ok(Date.now() < deadline, `Waited in vain for ${condition}`);
}

/** @param {string} url */
export const untilServing = (url) =>
  until(() =>
    fetch(`${url}/readyz`).then(
      (reply) => reply.ok,
      () => false,
    ),
  );

/** The fenced blocks of a Markdown file in one language. @param {string} path @param {string} language */
export function codeBlocks(path, language) {
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms");
  return [...readFileSync(path, "utf8").matchAll(fenced)].map((match) => match[1]);
}

/** Asks a server one question of each field. @param {string} url */
export async function assertAnswers(url) {
  const ask = async (target, init) => (await fetch(url + target, init)).json();
  const sudoku = await ask("/sudoku", { method: "POST", body: puzzle });
  assert.equal(sudoku.status, "unique");
  assert.ok(solves(puzzle, sudoku.solution));
  assert.equal((await ask("/queens?n=8")).count, 92);
  assert.equal((await ask("/series/factorial?n=25")).value, "15511210043330985984000000");
  assert.ok((await ask("/openapi.json")).paths["/sudoku"]);
}
