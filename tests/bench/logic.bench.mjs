// Ratings beside skfr (PEER_SKFR), on fresh isomorphs of the rated sets; larger grids; and hints.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cli, program } from "../support/program.mjs";
import { dataLines, isomorph } from "../support/puzzles.mjs";
import { driver, peer, random, report, scratchFile, seed, timeCommand, timeLoad, timeNginx, timeRequest, wanted } from "./harness.mjs";

const rated = ["generated", "bank"].map((name) => dataLines(`rated/${name}.tsv`).slice(1).map((line) => line.split("\t")));

/** In the columns of the other sets. */
const extreme = [
  ...dataLines("rated/extreme.tsv").slice(1).map((line) => line.replace("\t", "\t\t").split("\t")),
  ...dataLines("rated/forum.tsv").slice(1).map((line) => line.split("\t")),
].sort((a, b) => Number(a[2]) - Number(b[2]));

/** @param {string[][]} set @param {number} lowest @param {number} highest @param {number} count */
function isomorphsRated(set, lowest, highest, count) {
  const rows = set.filter(([, , rating]) => Number(rating) >= lowest && Number(rating) <= highest);
  return Array.from({ length: count }, (_, at) => isomorph(rows[Math.floor((at * rows.length) / count)][0], random));
}

/** @param {number} size @param {number} count */
const generated = (size, count) =>
  JSON.parse(cli(["sudoku", "generate", "--json", "--size", size, "--count", count, "--seed", seed]).stdout).puzzles.map(
    (made) => made.puzzle,
  );

/** @param {"rate" | "hint"} job @param {string[]} puzzles */
function timeLibrary(job, puzzles) {
  const solutions = cli(["sudoku"], { input: puzzles.join("\n") }).stdout.split("\n");
  const lines = puzzles.map((puzzle, at) => `${puzzle} ${solutions[at].split(" ")[0]}\n`);
  const { output, peakMiB } = timeCommand([driver("logic"), job, scratchFile("solved", lines.join(""))], { runs: 1 });
  const [seconds, total] = String(output).split(" ").map(Number);
  return { seconds, peakMiB, total };
}

/** skfr reads NAME.txt and writes NAME_rat.txt. @param {string} file @param {number} count */
function timeSkfr(file, count) {
  const [skfr, name] = [peer("skfr"), file.replace(/\.txt$/, "")];
  if (!skfr) return undefined;
  const timing = timeCommand([...skfr, `--input=${name}`], { runs: 1, env: { OMP_NUM_THREADS: "1" } });
  assert.equal(readFileSync(`${name}_rat.txt`, "utf8").match(/ED=/g)?.length, count);
  return { name: "skfr", ...timing };
}

/** @type {[string, number, (count: number) => string[], number?][]} */
const cases = [
  ["1.2", 10_000, (count) => isomorphsRated(rated[0], 0, 1.2, count)],
  ["2.5 to 4.6", 250, (count) => isomorphsRated(rated[0], 2.5, 4.6, count), 4],
  ["2.5 to 4.6", 2_500, (count) => isomorphsRated(rated[0], 2.5, 4.6, count), 4],
  ["2.5 to 4.6", 25_000, (count) => isomorphsRated(rated[0], 2.5, 4.6, count), 4],
  ["5.0 to 9.3", 350, (count) => isomorphsRated(rated[1], 5, 9.3, count), 2],
  ["9.0 to 9.4", 50, (count) => isomorphsRated(extreme, 9, 9.4, count), 2],
  ["9.5 to 9.9", 40, (count) => isomorphsRated(extreme, 9.5, 9.9, count), 2],
  ["10.0 to 10.9", 30, (count) => isomorphsRated(extreme, 10, 10.9, count), 2],
  ["11.0 to 11.9", 10, (count) => isomorphsRated(extreme, 11, 11.9, count), 2],
  ["16×16", 100, (count) => generated(16, count)],
];

for (const [set, per, make, target] of cases) {
  const name = `rate ${set} × ${per}`;
  if (!wanted(name)) continue;
  const puzzles = make(per);
  const body = `${puzzles.join("\n")}\n`;
  const file = scratchFile("puzzles.txt", body);
  const baseline = puzzles[0].length === 81 ? timeSkfr(file, per) : undefined;
  const row = { name, per, baseline, target: baseline && target };
  const runs = per > 10_000 || per < 100 ? 1 : 2;
  /** @param {(string | number)[]} flags */
  const command = (...flags) => timeCommand([program, "sudoku", "rate", file, ...flags], { runs });
  const [best, avx2, twice] = [command("--threads", 1), command("--threads", 1, "--isa", "avx2"), command("--threads", 2)];
  const request = await timeRequest("/sudoku/batch?op=rate&format=text&timeout_ms=120000", { body, runs, settings: { threads: 1 } });
  const library = timeLibrary("rate", puzzles);
  for (const other of [avx2, twice, request]) assert.ok(other.output.equals(best.output));
  const ratings = String(best.output).trimEnd().split("\n").map((line) => Math.round(parseFloat(line) * 10));
  assert.equal(library.total, ratings.reduce((sum, rating) => sum + rating));
  report({ ...row, via: "library", ours: library });
  report({ ...row, via: "command", ours: best });
  report({ ...row, name: `${name}, AVX2`, via: "command", ours: avx2 });
  report({ name: `${name}, two threads`, per, via: "command", ours: twice, baseline: { name: "one thread", ...best } });
  report({ ...row, via: "HTTP", ours: request });
}

for (const [size, per] of [[4, 1_000], [9, 1_000], [16, 50]]) {
  const name = `hint ${size}×${size}`;
  if (!wanted(name)) continue;
  const puzzles = generated(size, per);
  report({ name, via: "library", ours: timeLibrary("hint", puzzles), per });
  const baseline = { name: "backtrack --version", ...timeCommand([program, "--version"]) };
  report({ name, via: "command", ours: timeCommand([program, "sudoku", "hint", "--puzzle", puzzles[0]]), baseline });
}

for (const path of ["/sudoku/hint", "/sudoku/rate"].filter((each) => wanted(`POST ${each}`))) {
  const baseline = { name: "nginx, constant reply", ...(await timeNginx()) };
  report({ name: `POST ${path}`, via: "HTTP", ours: await timeLoad(path, isomorphsRated(rated[0], 0, 4.6, 10_000)), baseline });
}
