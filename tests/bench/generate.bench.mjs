// The generator beside qqwing and sgt-solo, and its variants and dials beside its own killers.
import assert from "node:assert/strict";
import { flags, program } from "../support/program.mjs";
import { driver, report, seed, timeCommand, timeRequest, wanted } from "./harness.mjs";

const difficulties = ["easy", "medium", "hard", "diabolical"];

/** @typedef {{name: string, count: number, words: (string | number)[]}} Peer */
/** @typedef {{count: number, size?: number, variant?: string, difficulty?: string, rate?: boolean}} Options */

/** @param {number} count @param {string[]} more @returns {Peer} */
const qqwing = (count, ...more) => ({ name: ["qqwing", ...more.slice(1)].join(" "), count, words: ["qqwing", "--generate", count, ...more] });

/** @param {number} count @param {string} kind @returns {Peer} */
const solo = (count, kind) => ({ name: `sgt-solo ${kind}`, count, words: ["/usr/games/sgt-solo", "--generate", count, kind] });

/** @type {[Options, Peer?, number?][]} */
const cases = [
  [{ count: 1 }],
  [{ count: 10_000, rate: false }, qqwing(100), 45],
  [{ count: 100_000, rate: false }],
  [{ count: 3_000 }, qqwing(100)],
  [{ count: 1_000, difficulty: "hard" }, qqwing(50, "--difficulty", "expert"), 10],
  [{ count: 200, difficulty: "diabolical" }],
  [{ count: 200, variant: "diagonal", difficulty: "hard" }, solo(40, "3x3xda"), 2],
  [{ count: 200, variant: "jigsaw", difficulty: "hard" }, solo(12, "9jda"), 2],
  [{ count: 400, variant: "killer" }, solo(400, "3x3ka"), 2],
  [{ count: 80, size: 16, difficulty: "medium" }, solo(40, "4x4db"), 2],
];

for (const [options, rival, target] of cases) {
  const name = `generate ${Object.entries(options).map((pair) => pair.join("=")).join(" ")}`;
  if (!wanted(name)) continue;
  const { count, size = 9, variant = "classic", difficulty = "", rate = true } = options;
  const baseline = rival && { name: rival.name, seconds: (timeCommand(rival.words, { runs: 1 }).seconds / rival.count) * count };
  const row = { name, per: count, baseline, target };
  const runs = count > 10_000 ? 1 : 2;

  const numbers = [size, variant, rate ? difficulties.indexOf(difficulty) : -2, count, seed];
  const library = timeCommand([driver("generate"), ...numbers], { runs: 1 });
  report({ ...row, via: "library", ours: { ...library, seconds: Number(library.output) } });

  const asked = { ...options, seed, format: "text" };
  const words = [program, "sudoku", "generate", ...flags(asked)];
  const command = timeCommand([...words, "--threads", 1], { runs });
  assert.equal(new Set(String(command.output).trim().split("\n")).size, count);
  report({ ...row, via: "command", ours: command });

  const query = new URLSearchParams(Object.entries(asked).map(([key, value]) => [key, String(value)]));
  const request = await timeRequest(`/sudoku/generate?${query}`, { runs: 1, settings: { threads: 1 } });
  assert.deepEqual(request.output, command.output);
  report({ ...row, via: "HTTP", ours: request });

  if (!target) continue;
  const avx2 = timeCommand([...words, "--threads", 1], { runs: 1, env: { BACKTRACK_ISA: "avx2" } });
  report({ ...row, name: `${name}, AVX2`, via: "command", ours: avx2 });
  report({ ...row, name: `${name}, two threads`, via: "command", ours: timeCommand([...words, "--threads", 2], { runs: 1 }), target: undefined });
}

const ruleVariants = "anti_knight anti_king non_consecutive windoku disjoint_groups thermo arrow whisper renban kropki xv greater sandwich skyscraper little_killer";
const pattern = ".x.x.xx..x...x.x...x..x.x..x..x.....x.......x.....x..x..x.x..x...x.x...x..xx.x.x.";
const dials = [{ max_clues: 21 }, { min_clues: 40, difficulty: "hard" }, { min_rating: 7, max_rating: 7.2 }, { pattern }, { technique: "w_wing", practice: true }];
const count = 100; // A variant may take 30 times as long as a killer, hence the target below.
const timeDials = (/** @type {object} */ options) => timeCommand([program, "sudoku", "generate", ...flags({ ...options, count, seed, threads: 1 })], { runs: 1 });

for (const options of [...ruleVariants.split(" ").map((variant) => ({ variant })), ...dials]) {
  const name = `generate dials ${Object.entries(options).map((pair) => pair.join("=").slice(0, 24)).join(" ")}`;
  if (!wanted(name)) continue;
  const baseline = { name: "our killer", seconds: timeDials({ variant: "killer" }).seconds };
  report({ name, per: count, via: "command", ours: timeDials(options), baseline, target: "variant" in options ? 0.0334 : undefined });
}
