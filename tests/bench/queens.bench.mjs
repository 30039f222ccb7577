// Queens. PEER_KLUEV names a command that counts on one thread and prints the count; {n} in it
// stands for the size. SIZES lists the sizes to count, BOARDS is how many of each public set are
// drawn, and CADICAL_MS is that solver's time for one board.
import assert from "node:assert/strict";
import { flags, isas, program } from "../support/program.mjs";
import { permutation } from "../support/puzzles.mjs";
import { assertSolves, publicBoards, publicTable } from "../support/queens.mjs";
import { driver, peer, random, report, scratchFile, timeCommand, timeLoad, timeNginx, timeRequest, wanted } from "./harness.mjs";

/** @typedef {import("./harness.mjs").Timing} Timing */
/** @typedef {Record<string, any>} Request */

/** @param {Request} request @param {Parameters<typeof timeCommand>[1]} [options] */
function command(request, options) {
  const timing = timeCommand([program, "queens", ...flags(request), "--json"], options);
  return { ...timing, answer: JSON.parse(String(timing.output)) };
}

/** The driver's own clock leaves out its start and its input. @param {(string | number)[]} words */
function library(words, input = "") {
  const options = { input: scratchFile("input", input), runs: 1 };
  const { output, peakMiB } = timeCommand([driver("queens"), ...words], options);
  const [seconds, ...answers] = String(output).split(" ").map(Number);
  return { seconds, peakMiB, answers };
}

/**
 * Times one request through all three interfaces, which must agree.
 * @param {string} name
 * @param {Request} request
 * @param {(string | number)[]} words for the driver
 * @param {(answer: any) => number} check asserts, and returns what the driver should print
 * @param {(via: string) => (Timing & {name: string}) | undefined} baseline
 */
async function everywhere(name, request, words, check, baseline) {
  const local = command({ ...request, threads: 1 });
  const settings = { threads: 1 };
  const body = JSON.stringify({ ...request, timeout_ms: 300000 });
  const served = await timeRequest("/queens", { body, settings });
  const direct = library(words, request.weights?.flat().join(" "));
  assert.deepEqual(direct.answers, [check(local.answer)]);
  assert.deepEqual(direct.answers, [check(JSON.parse(String(served.output)))]);
  const timings = { HTTP: served, command: local, library: direct };
  for (const via of /** @type {const} */ (["HTTP", "command", "library"]))
    report({ name, via, ours: timings[via], baseline: baseline(via) });
  return timings;
}

/** @param {Request} request */
const textbook = (request) => ({
  name: "textbook",
  ...command({ ...request, algorithm: "backtracking" }, { runs: 1 }),
});

for (const n of (process.env.SIZES ?? "12 15 16 17 18").split(" ").map(Number)) {
  const name = `queens count ${n}`;
  if (!wanted(name)) continue;
  const total = Number(publicTable("counts").get(n)?.[0]);
  const request = { n, goal: "count" };
  const runs = n < 17 ? 5 : 1;
  const words = peer("kluev")?.map((word) => word.replace("{n}", String(n)));
  const theirs = words && { name: "Kluev", ...timeCommand(words, { runs }) };
  if (theirs) assert.match(String(theirs.output), new RegExp(`\\b${total}\\b`));
  const baseline = theirs ?? (n <= 12 ? textbook(request) : undefined);
  const check = (/** @type {any} */ answer) => (assert.equal(answer.count, total), total);

  const alone = (await everywhere(name, request, ["count", n], check, () => baseline)).command;
  for (const isa of isas.slice(0, 2)) {
    const ours = command({ ...request, threads: 1 }, { runs, env: { BACKTRACK_ISA: isa } });
    check(ours.answer);
    report({ name: `${name}, ${isa}`, via: "command", ours, baseline });
  }
  const ours = command({ ...request, threads: 2 });
  check(ours.answer);
  report({ name: `${name}, two threads`, via: "command", ours, baseline: { name: "one thread", ...alone }, target: 1.8 });
}

if (wanted("queens load")) {
  const baseline = { name: "nginx", ...(await timeNginx()) };
  const ours = await timeLoad("/queens?n=8");
  report({ name: "queens load, n = 8", via: "HTTP", ours, baseline, target: 0.6 });
}

for (const mode of ["one", "random"].filter((each) => wanted(`queens ${each}`))) {
  /** @type {Record<string, Timing> | undefined} */
  let last;
  for (const n of [1e5, 1e6, 1e7]) {
    const seed = random(1e9);
    const request = mode === "one" ? { n } : { n, seed };
    const check = (/** @type {any} */ { solution }) => (assertSolves(solution, n), solution[n - 1]);
    const baseline = (/** @type {string} */ via) =>
      last && { name: "10 × the last size", seconds: 10 * last[via].seconds };
    last = await everywhere(`queens ${mode} ${n}`, request, [mode, n, seed], check, baseline);
  }
}

for (const limit of wanted("queens all") ? [100, 10000, 100000] : []) {
  const request = { n: 15, limit };
  const baseline = textbook(request);
  const check = (/** @type {any} */ { solutions }) => (assert.deepEqual(solutions, baseline.answer.solutions), limit);
  await everywhere(`queens all, ${limit} of n = 15`, request, ["all", 15, limit], check, () => baseline);
}

for (const n of wanted("queens best") ? [8, 13, 24, 32] : []) {
  const row = () => Array.from({ length: n }, () => random(2001) - 1000);
  const request = { weights: Array.from({ length: n }, row) };
  const baseline = n <= 13 ? textbook(request) : undefined;
  const check = (/** @type {any} */ { solution, score }) => (assertSolves(solution, n), baseline?.answer.score ?? score);
  await everywhere(`queens best ${n}`, request, ["best", n], check, () => baseline);
}

/** A board as the driver reads it, under a random symmetry. @param {Request} request */
function encode({ board, regions }) {
  /** @type {string[]} */
  const rows = board ?? regions;
  const labels = [...new Set(rows.join(""))];
  const [down, across] = [0, 1].map(() => (random(2) ? [...rows.keys()] : [...rows.keys()].reverse()));
  const turned = random(2);
  const squares = down.flatMap((row) => across.map((column) => (turned ? rows[column][row] : rows[row][column])));
  const codes = squares.map((square) => (regions ? labels.indexOf(square) : Number(square === "#")));
  return [rows.length, Number(!board), ...codes].join(" ");
}

for (const set of ["blocked", "diagonals", "regions"].filter((each) => wanted(`queens ${each}`))) {
  const all = publicBoards(set);
  const drawn = permutation(all.length, random).slice(0, Number(process.env.BOARDS ?? 30)).map((index) => all[index]);
  const input = drawn.map(({ request }) => encode(request)).join("\n");
  const expected = drawn.map(({ status, count }) => count ?? Number(status === "solved"));
  const ours = library(["boards"], input);
  const theirs = library(["cadical", process.env.CADICAL_MS ?? 10000], input);
  assert.deepEqual(ours.answers, expected);
  assert.ok(theirs.answers.every((answer, index) => [-1, expected[index]].includes(answer)));
  const unfinished = theirs.answers.filter((answer) => answer < 0).length;
  const baseline = { ...theirs, name: `CaDiCaL${unfinished ? `, stopped on ${unfinished}` : ""}` };
  report({ name: `queens ${set}, ${drawn.length} boards`, via: "library", ours, baseline, per: drawn.length, target: 10 });
}
