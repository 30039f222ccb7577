// Classic 9×9 Sudoku: batches, lone puzzles and requests. PEER_TDOKU and PEER_SCHOKU are commands
// that take a file of puzzles as their last word and prove uniqueness on one thread. Without
// them the peer is qqwing, and the targets do not apply.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { isas, program } from "../support/program.mjs";
import { isomorphsOf, solves } from "../support/puzzles.mjs";
import * as bench from "./harness.mjs";

const { random, report, scratchFile, timeCommand, wanted } = bench;

// The set, how many isomorphs, and the target against tdoku.
const sets = [
  ["easy", 500_000, 10],
  ["minimal", 200_000, 6.7],
  ["17clue", 200_000, 8],
  ["top1465", 50_000, 4.3],
  ["hardest_11plus", 10_000, 3],
  ["hardest_1106", 8_000, 3],
  ["multiple", 200_000, 2],
];

const runs = 7;
const fileOf = (puzzles) => scratchFile("puzzles", `${puzzles.join("\n")}\n`);

function check(puzzles, output, status = "unique") {
  const lines = output.toString("latin1").trimEnd().split("\n");
  assert.equal(lines.length, puzzles.length);
  lines.forEach((line, index) => {
    const record = line[0] === "{" ? JSON.parse(line) : null;
    const [solution, verdict] = record ? [record.solution, record.status] : line.split(" ");
    assert.ok(verdict === status && solves(puzzles[index], solution), line);
  });
}

function timeBatch(puzzles, file, words, status) {
  const timing = timeCommand([program, "sudoku", file, ...words], { runs });
  check(puzzles, timing.output, status);
  return timing;
}

function timePeers(file, puzzles) {
  const named = ["tdoku", "Schoku"].filter((name) => bench.peer(name));
  if (named.length)
    return named.map((name) => ({ name, ...timeCommand([...bench.peer(name), file], { runs }) }));
  const input = scratchFile("sample", `${puzzles.slice(0, 200).join("\n")}\n`);
  const { seconds } = timeCommand(["qqwing", "--solve", "--one-line"], { input, runs: 1 });
  return [{ name: "qqwing, first solution of 200", seconds: (seconds / 200) * puzzles.length }];
}

function timeLibrary(mode, isa, file, count, status) {
  const seconds = Array.from({ length: runs }, () => {
    const words = [mode, String(isas.indexOf(isa) + 1), file];
    const [taken, , unique, multiple] = String(execFileSync(bench.driver("classic"), words)).split(" ");
    assert.equal(Number(status === "unique" ? unique : multiple), count);
    return Number(taken);
  });
  return { seconds: Math.min(...seconds) };
}

for (const [set, per, target] of sets.filter(([set]) => wanted(`set ${set}`))) {
  const puzzles = isomorphsOf(set, per, random);
  const [file, status] = [fileOf(puzzles), set === "multiple" ? "multiple" : "unique"];
  const peers = timePeers(file, puzzles);
  const best = peers.toSorted((left, right) => left.seconds - right.seconds)[0];
  for (const isa of isas) {
    const one = timeBatch(puzzles, file, ["--threads", 1, "--isa", isa], status);
    report({ name: `${set}, 1 thread, ${isa}`, via: "command", ours: one, baseline: peers[0], per, target });
  }
  const longer = scratchFile("longer", `${puzzles.join("\n")}\n`.repeat(4));
  const [alone, two] = [1, 2].map((count) => timeCommand([program, "sudoku", longer, "--threads", count], { runs }));
  assert.ok(two.output.equals(alone.output));
  const baseline = { name: "1 thread", ...alone };
  report({ name: `${set} × 4, 2 threads`, via: "command", ours: two, baseline, per: 4 * per, target: 1.8 });
  const together = timeLibrary("together", "avx512", file, per, status);
  report({ name: `${set}, together`, via: "library", ours: together, baseline: best, per, target: 2 });
  for (const isa of ["avx2", "avx512"]) {
    const ours = timeLibrary("alone", isa, file, per, status);
    report({ name: `${set}, alone, ${isa}`, via: "library", ours, baseline: best, per, target: 2 });
  }
}

if (wanted("sizes"))
  for (const count of [1, 1000, 1_000_000, 10_000_000]) {
    // Ten million lines repeat a million; nothing is remembered from one puzzle to the next.
    const puzzles = isomorphsOf("17clue", Math.min(count, 1_000_000), random);
    const text = Buffer.from(`${puzzles.join("\n")}\n`);
    const file = scratchFile("puzzles", Buffer.concat(Array(count / puzzles.length).fill(text)));
    const ours = timeCommand([program, "sudoku", file], { runs: count > 1e6 ? 1 : 3 });
    assert.equal(ours.output.length, count * "unique\n".length + count * 82);
    check(puzzles, ours.output.subarray(-89 * puzzles.length));
    report({ name: `17clue × ${count.toLocaleString("en")}`, via: "command", ours });
    if (count > 1e6) continue;
    for (const [format, threads] of [["text", 1], ["text", 2], ["ndjson", 2]]) {
      const baseline = timeCommand([program, "sudoku", file, "--format", format, "--threads", threads]);
      const served = await bench.timeRequest(`/sudoku/batch?format=${format}`, { body: text, settings: { threads } });
      const end = format === "text" ? undefined : served.output.lastIndexOf('{"summary');
      check(puzzles, served.output.subarray(0, end));
      const name = `17clue × ${count.toLocaleString("en")}, ${format}, ${threads} thread(s)`;
      const target = count === 1e6 && format === "text" ? 0.67 : undefined;
      report({ name, via: "HTTP", ours: served, baseline: { name: "command", ...baseline }, target });
    }
  }

if (wanted("requests")) {
  const puzzles = isomorphsOf("17clue", 20_000, random);
  const rows = (puzzle) => puzzle.match(/.{9}/g).map((row) => [...row].map((cell) => +cell || 0));
  const baseline = { name: "nginx", ...(await bench.timeNginx()) };
  for (const [shape, convert, target] of [["strings", String, 0.6], ["arrays", rows, 0.4]]) {
    const bodies = puzzles.map((puzzle) => JSON.stringify({ puzzle: convert(puzzle) }));
    const ours = await bench.timeLoad("/sudoku", bodies);
    report({ name: `POST /sudoku, 17clue ${shape}`, via: "HTTP", ours, baseline, target });
  }
}
