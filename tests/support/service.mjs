// The real server, on a free loopback port.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { assertDescribed } from "./contract.mjs";
import { flags, program } from "./program.mjs";

/** @typedef {Awaited<ReturnType<typeof startService>>} Service */

/**
 * @param {Record<string, unknown>} [settings] such as {threads: 1}
 * @param {{env?: Record<string, string>, prefix?: string[]}} [options] `prefix` execs the server
 */
export async function startService(settings = {}, { env = {}, prefix = [] } = {}) {
  const [command, ...args] = [...prefix, program, "serve", ...flags({ port: 0, ...settings })];
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "pipe"],
  });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const exited = once(child, "close").finally(() => process.off("exit", kill));

  /** The lines of standard error. @type {string[]} */
  const log = [];
  const lines = createInterface(child.stderr).on("line", (line) => log.push(line));
  // After a crash, the file's other tests could only wait for their time limits.
  child.once("close", (_, signal) => {
    if (!["SIGABRT", "SIGBUS", "SIGFPE", "SIGILL", "SIGSEGV", "SIGTRAP"].includes(String(signal))) return;
    console.error(`The server died of ${signal}:\n${log.slice(-60).join("\n")}`);
    process.exit(1);
  });
  await Promise.race([once(lines, "line"), exited]);
  assert.match(log[0] ?? "", /"listening"/);
  /** @type {string} */
  const url = JSON.parse(log[0]).url;

  /**
   * Sends a request, and checks the reply against openapi.yaml. A plain object is sent as JSON.
   * @param {string} method
   * @param {string} target a path and a query
   * @param {any} [body]
   * @param {RequestInit} [init]
   */
  async function request(method, target, body, init = {}) {
    const sent = body?.constructor === Object ? JSON.stringify(body) : body;
    const response = await fetch(url + target, { method, body: sent, ...init });
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const type = (response.headers.get("content-type") ?? "").split(";")[0];
    const json = text && /[/+]json$/.test(type) ? JSON.parse(text) : undefined;
    const reply = { status: response.status, headers: response.headers, type, bytes, text, json };
    assertDescribed(method, target.split("?")[0], reply);
    return reply;
  }

  return {
    url,
    port: Number(new URL(url).port),
    child,
    log,
    request,
    /** @param {string} target */
    get: (target) => request("GET", target),
    /** @param {string} target @param {any} body */
    post: (target, body) => request("POST", target, body),

    /** The value of a line of /metrics, given its name and labels. @param {string} name */
    async metric(name) {
      const { text } = await request("GET", "/metrics");
      const line = text.split("\n").find((each) => each.startsWith(`${name} `));
      return Number(line?.slice(name.length));
    },

    /** Freezes it meanwhile, so that it finds all that was sent at once. @param {() => unknown} send */
    async whileFrozen(send) {
      process.kill(Number(child.pid), "SIGSTOP");
      await send();
      process.kill(Number(child.pid), "SIGCONT");
    },

    /** Stops it, and asserts a clean exit, which under a sanitizer means no report. */
    async stop() {
      if (!child.killed) child.kill("SIGTERM");
      const stuck = setTimeout(kill, 30000);
      const [status] = await exited.finally(() => clearTimeout(stuck));
      assert.equal(status, 0, log.slice(-60).join("\n"));
    },
  };
}
