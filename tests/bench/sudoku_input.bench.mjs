// The text reader in each layout, and the canonical form beside tdoku's time to solve.
import assert from "node:assert/strict";
import { program } from "../support/program.mjs";
import { dataLines, isomorph, isomorphsOf } from "../support/puzzles.mjs";
import { driver, peer, random, report, scratchFile, wanted } from "./harness.mjs";
import { timeCommand, timeLoad, timeNginx, timeRequest } from "./harness.mjs";

/** @param {"read" | "canonical"} job @param {string} file @param {number} count */
function timeLibrary(job, file, count) {
  const { output, peakMiB } = timeCommand([driver("sudoku_input"), job, file], { runs: 1 });
  const [seconds, puzzles] = String(output).split(" ").map(Number);
  assert.equal(puzzles, count);
  return { seconds, peakMiB };
}

const solutions = dataLines("rated/generated.tsv").flatMap((line) => line.match(/[1-9]{81}/) ?? []);

/** @param {string} puzzle */
const rows = (puzzle) => (puzzle.match(/.{9}/g) ?? []).map((row) => [...row]);

/** @type {Record<string, (puzzle: string, index: number) => string>} */
const layouts = {
  "plain lines": (puzzle) => `${puzzle}\n`,
  "CSV with solutions": (puzzle, index) =>
    `${index},${puzzle},${solutions[index % solutions.length]}\r\n`,
  "JSON Lines": (puzzle, id) => `${JSON.stringify({ id, puzzle })}\n`,
  "nine lines with titles": (puzzle, index) => `Grid ${index}\n${puzzle.replace(/.{9}/g, "$&\n")}`,
  "lists of lists": (puzzle) =>
    `${JSON.stringify(rows(puzzle)).replaceAll('"', "").replaceAll(".", "0")}\n`,
  "spreadsheet grids": (puzzle) => `${rows(puzzle).join("\n").replaceAll(".", "")}\n\n`,
};

for (const [layout, write] of Object.entries(layouts)) {
  if (!wanted(`read ${layout}`)) continue;
  const per = 10_000;
  const file = scratchFile("layout", isomorphsOf("easy", per, random).map(write).join(""));
  report({ name: `read ${layout}`, via: "library", ours: timeLibrary("read", file, per), per });
}

// The same layouts, solved, beside plain lines.
for (const per of wanted("solve layouts") ? [20_000, 200_000] : []) {
  const puzzles = isomorphsOf("17clue", per, random);
  let plain;
  for (const [layout, write] of Object.entries(layouts)) {
    const body = puzzles.map(write).join("");
    const command = timeCommand([program, "sudoku", scratchFile("layout", body)]);
    const request = await timeRequest("/sudoku/batch?format=text", { body });
    plain ??= { command, request };
    assert.ok(command.output.equals(plain.command.output) && request.output.equals(command.output));
    const name = `solve ${layout} × ${per}`;
    report({ name, per, via: "command", ours: command, baseline: { name: "plain lines", ...plain.command } });
    report({ name, per, via: "HTTP", ours: request, baseline: { name: "plain lines", ...plain.request } });
  }
}

// Files with columns, beside plain lines; and one thread's rate of checks and of isomorphs.
for (const per of wanted("columns") ? [200_000] : []) {
  const puzzles = isomorphsOf("17clue", per, random);
  const lines = scratchFile("lines", `${puzzles.join("\n")}\n`);
  const plain = timeCommand([program, "sudoku", lines]);
  const solved = String(plain.output).split(/ unique\n/);
  const rows = puzzles.map((puzzle, id) => `${id},${puzzle},${solved[id]}\n`).join("");
  const csv = timeCommand([program, "sudoku", scratchFile("table", `id,puzzle,answer\n${rows}`), "--format", "csv"]);
  assert.equal(String(csv.output).match(/,unique,/g)?.length, per);
  const baseline = { name: "plain lines", ...plain };
  report({ name: "CSV in, CSV out", per, via: "command", ours: csv, baseline, target: 1 / 1.5 });
  const checked = timeCommand([program, "sudoku", "check", scratchFile("table", `id,puzzle,entries\n${rows}`), "--threads", 1]);
  assert.ok(String(checked.output) === "solved\n".repeat(per));
  report({ name: "check right answers, 1 thread", per, via: "command", ours: checked });
  for (const count of [1, 20]) {
    const file = scratchFile("some", puzzles.slice(0, per / count).join("\n"));
    const ours = timeCommand([program, "sudoku", "shuffle", file, "--count", count, "--seed", 1, "--threads", 1]);
    assert.equal(ours.output.length, per * 164);
    report({ name: `shuffle, ${count} of each, 1 thread`, per, via: "command", ours });
  }
}

const tdoku = peer("tdoku");
/** @param {number} count */
const fullGrids = (count) =>
  Array.from({ length: count }, (_, at) => isomorph(solutions[at % solutions.length], random));

/** @type {[string, number][]} */
const batches = [
  ["17clue", 5_000],
  ["17clue", 50_000],
  ["17clue", 500_000],
  ["easy", 20_000],
  ["full grids", 2_000],
];

for (const [set, per] of batches) {
  const name = `canonical ${set} × ${per}`;
  if (!wanted(name)) continue;
  const puzzles = set === "full grids" ? fullGrids(per) : isomorphsOf(set, per, random);
  const body = `${puzzles.join("\n")}\n`;
  const file = scratchFile("puzzles", body);
  const runs = per > 50_000 ? 1 : 3;
  const solving = tdoku && set === "17clue" ? timeCommand([...tdoku, file], { runs }) : undefined;
  const baseline = solving && { name: "tdoku solving", ...solving };
  const row = { name, per, baseline, target: baseline && 0.05 };
  const command = timeCommand([program, "sudoku", "canonical", file, "--threads", 1], { runs });
  const target = "/sudoku/batch?op=canonical&format=text";
  const request = await timeRequest(target, { body, runs, settings: { threads: 1 } });
  assert.ok(command.output.length === body.length && request.output.equals(command.output));
  if (runs > 1) report({ ...row, via: "library", ours: timeLibrary("canonical", file, per) });
  report({ ...row, via: "command", ours: command });
  report({ ...row, via: "HTTP", ours: request });
}

for (const path of ["/sudoku/check", "/sudoku/canonical"].filter((each) => wanted(`POST ${each}`))) {
  const bodies = isomorphsOf("17clue", 10_000, random).map((puzzle) =>
    JSON.stringify(path.endsWith("check") ? { puzzle, entries: puzzle } : { puzzle }),
  );
  const baseline = { name: "nginx, constant reply", ...(await timeNginx()) };
  report({ name: `POST ${path}`, via: "HTTP", ours: await timeLoad(path, bodies), baseline });
}
