// A headless Firefox, driven through Marionette, its own remote protocol. FIREFOX names the program.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon; (colon = bytes.indexOf(":")) > 0; ) {
      const end = colon + 1 + Number(bytes.subarray(0, colon).toString());
      if (end > bytes.length) break;
      yield JSON.parse(bytes.subarray(colon + 1, end).toString());
      bytes = bytes.subarray(end);
    }
  }
}

async function portOf(child) {
  for await (const line of createInterface(child.stdout)) {
    const [, port] = line.match(/Listening on port (\d+)/) ?? [];
    if (port) return Number(port);
  }
  throw new Error("Firefox ended before it listened.");
}

export async function startFirefox() {
  const profile = mkdtempSync(join(tmpdir(), "backtrack-firefox-"));
  const preferences = { "marionette.port": 0, "ui.prefersReducedMotion": 1, "browser.download.folderList": 2, "browser.download.dir": profile, "pdfjs.disabled": true };
  writeFileSync(join(profile, "user.js"), Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""));
  const child = spawn(process.env.FIREFOX ?? "firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", profile], {
    env: { ...process.env, HOME: profile },
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  const exited = once(child, "exit");
  const socket = connect(await portOf(child), "127.0.0.1");
  child.stdout.resume();
  const messages = messagesOf(socket);
  await messages.next(); // Its greeting.

  let id = 0;
  /** Sends a command, such as WebDriver:Navigate, and gives its value. One runs at a time. */
  async function send(name, parameters = {}) {
    const text = JSON.stringify([0, ++id, name, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  }

  await send("WebDriver:NewSession");
  await send("WebDriver:SetTimeouts", { implicit: 30000, script: 60000 });
  return {
    send,
    async stop() {
      socket.destroy();
      child.kill();
      await exited;
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}
