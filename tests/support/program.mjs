// Where things are, and running the command line.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const build = resolve(root, process.env.BUILD ?? "build");
export const program = `${build}/backtrack`;

/** The public puzzles that `make corpus` and `make bench` read. */
export const data = resolve(root, process.env.DATA ?? "../shared/data");

/** What to put before a command to run it under `ulimit`. @param {string} limit such as "-n 256" */
export const ulimit = (limit) => ["bash", "-c", `ulimit ${limit} && exec "$@"`, "bash"];

/** Values of BACKTRACK_ISA. One that the CPU lacks falls back to the next lower. */
export const isas = ["portable", "avx2", "avx512"];

/**
 * Runs `backtrack ...args` to its end.
 * @param {(string | number)[]} args
 * @param {{input?: string | Buffer, env?: Record<string, string>, prefix?: string[]}} [options]
 */
export function cli(args, { input = "", env = {}, prefix = [] } = {}) {
  const [command, ...words] = [...prefix, program, ...args.map(String)];
  const { status, stdout, stderr } = spawnSync(command, words, {
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 29,
    timeout: 300_000,
  });
  return { status, stdout, stderr };
}

/** Turns {max_queue: 4} into ["--max-queue=4"]. @param {Record<string, unknown>} options */
export function flags(options) {
  return Object.entries(options).filter(([, value]) => value !== undefined).map(([name, value]) => {
    const text = typeof value === "object" ? JSON.stringify(value) : value;
    return `--${name.replaceAll("_", "-")}=${text}`;
  });
}
