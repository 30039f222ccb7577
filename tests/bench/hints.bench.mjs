// Solving setters' puzzles by logic alone, beside PEER_SUDOKUSOLVER_LOGIC: a command that takes a file of
// f-puzzles links and prints, on a line for each, the seconds that its logic took. Only puzzles that
// both finish count, and the figures are geometric means.
import { program } from "../support/program.mjs";
import { dataLines } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";
import { peer, report, scratchFile, timeCommand, wanted } from "./harness.mjs";

const name = "logic on f-puzzles";

/** @param {number[]} times */
const mean = (times) => ({ seconds: Math.exp(times.reduce((sum, time) => sum + Math.log(time), 0) / times.length) });

/** @param {any[]} records */
async function timeOurs(records) {
  const service = await startService({ threads: 1 });
  const rows = [];
  for (const { request, link } of records) {
    let [seconds, isSolved] = [Infinity, false];
    for (let run = 0; run < 3; run++) {
      const start = performance.now();
      isSolved = (await service.post("/sudoku/rate", request)).json.lower_bound === false;
      seconds = Math.min(seconds, (performance.now() - start) / 1000);
    }
    if (isSolved) rows.push({ link, http: seconds, command: timeCommand([program, "sudoku", "rate", "--puzzle", link, "--threads", 1], { runs: 1 }).seconds });
  }
  await service.stop();
  return rows;
}

if (wanted(name)) {
  const records = dataLines("rules/fpuzzles.jsonl").map((line) => JSON.parse(line));
  const rows = await timeOurs(records.filter((record) => record.dclamage_logic_ms !== null));
  const command = peer("sudokusolver_logic");
  const links = scratchFile("links", rows.map((row) => `${row.link}\n`).join(""));
  const theirs = command && String(timeCommand([...command, links], { runs: 1 }).output).trim().split("\n").map(Number);
  const row = { name: `${name}, ${rows.length} puzzles`, baseline: theirs && { name: "SudokuSolver", ...mean(theirs) }, target: 10 };
  report({ ...row, via: "HTTP", ours: mean(rows.map((each) => each.http)) });
  report({ ...row, via: "command", ours: mean(rows.map((each) => each.command)) });
}
