// Star Battle, levels and large completions.
//
// PEER_STARBATTLE names a command that takes a number of repeats and levels as `stars count` does
// (see stars.c), and prints the same. PEER_LEVELS names one that takes N STARS COUNT, makes that
// many levels and prints its seconds. CADICAL_MS is that solver's time for one completion.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { flags, program } from "../support/program.mjs";
import { publicBoards } from "../support/queens.mjs";
import { driver, peer, random, report, timeCommand, timeRequest, wanted } from "./harness.mjs";

/** @param {(string | number)[]} words @param {string} [input] */
const linesOf = ([command, ...rest], input) =>
  execFileSync(String(command), rest.map(String), { input, encoding: "utf8" }).trim().split("\n");

/** The seconds and the answer for each line of the input. @param {(string | number)[]} words @param {string} input */
const timeEach = (words, input) =>
  linesOf(words, input).map((line) => ({ seconds: parseFloat(line), answer: Number(line.split(" ")[1]) }));

/** The mean time to prove levels unique. @param {(string | number)[]} words @param {string[]} levels */
function timeProofs(words, levels) {
  const timings = timeEach(words, levels.join("\n"));
  assert.deepEqual(timings.map(({ answer }) => answer), levels.map(() => 1));
  return { seconds: timings.reduce((sum, { seconds }) => sum + seconds, 0) / levels.length };
}

/** @param {number} n @param {number} stars */
const published = (n, stars) =>
  publicBoards("stars")
    .filter(({ request }) => request.regions.length === n && request.stars === stars)
    .map(({ request }) => `${n} ${stars} ${request.regions.join("")}`);

for (const [n, stars] of [[8, 2], [10, 2], [14, 3], [17, 4], [21, 5], [25, 6]])
  for (const source of ["published", "made"]) {
    const name = `stars unique ${n}/${stars}, ${source}`;
    if (!wanted(name)) continue;
    const count = n < 25 ? 10 : 3;
    const levels = source === "made" ? linesOf([driver("stars"), "make", n, stars, count, random(1e9)]) : published(n, stars);
    if (!levels.length) continue;
    const [repeats, target] = [n < 14 ? 10 : 1, n <= 14 ? 3 : 1];
    const ours = timeProofs([driver("stars"), "count", repeats], levels);
    const peers = { CaDiCaL: [driver("stars"), "cadical"], StarBattle: n <= 14 && peer("starbattle") };
    for (const [peerName, words] of Object.entries(peers))
      if (words) {
        const baseline = { name: peerName, ...timeProofs([...words, repeats], levels) };
        report({ name: `${name} (${levels.length})`, via: "library", ours, baseline, target });
      }
  }

for (const [n, stars, count] of [[8, 1, 5000], [10, 1, 2000], [12, 1, 1000], [10, 2, 1000], [14, 3, 100]]) {
  const name = `stars generate ${n}/${stars}`;
  if (!wanted(name)) continue;
  const words = stars === 2 && peer("levels");
  const baseline = words ? { name: "star-battle", seconds: (Number(linesOf([...words, n, stars, 5])) / 5) * count } : undefined;
  const options = { n, stars, count, seed: random(1e9) };
  const command = (/** @type {number} */ threads) => timeCommand([program, "queens", "generate", ...flags({ ...options, threads })], { runs: 1 });
  const query = new URLSearchParams(Object.entries(options).map(([key, value]) => [key, String(value)]));
  const timings = {
    HTTP: await timeRequest(`/queens/generate?${query}`, { runs: 1, settings: { threads: 1 } }),
    command: command(1),
    library: { seconds: Number(linesOf([driver("stars"), "generate", n, stars, count, options.seed])) },
  };
  for (const via of /** @type {const} */ (["HTTP", "command", "library"]))
    report({ name, via, ours: timings[via], baseline, per: count, target: baseline && 100 });
  const alone = { name: "one thread", ...timings.command };
  report({ name: `${name}, two threads`, via: "command", ours: command(2), baseline: alone, per: count, target: 1.8 });
}

for (const { request, status } of publicBoards("completion")) {
  const { n, queens } = request;
  const name = `completion ${n}, ${queens.length} placed, ${status}`;
  if (!wanted(name)) continue;
  const input = [n, queens.length, ...queens.flat()].join(" ");
  const [ours] = timeEach([driver("completion"), "library", 10000], input);
  const [theirs] = timeEach([driver("completion"), "cadical", process.env.CADICAL_MS ?? 10000], input);
  assert.equal(ours.answer, Number(status === "solved"));
  assert.ok([-1, ours.answer].includes(theirs.answer));
  const baseline = { ...theirs, name: theirs.answer < 0 ? "CaDiCaL, stopped" : "CaDiCaL" };
  report({ name, via: "library", ours, baseline, target: queens.length <= 0.75 * n ? 100 : 1 });
}
