// Books and pictures, beside the time that it takes to generate the same puzzles.
import assert from "node:assert/strict";
import { cli, program } from "../support/program.mjs";
import { report, scratchFile, seed, timeCommand, timeRequest, wanted } from "./harness.mjs";

for (const count of [6, 60, 600])
  for (const [format, start] of [
    ["pdf", "%PDF-"],
    ["svg", "<svg "],
  ]) {
    const name = `render ${count} as ${format}, with solutions`;
    if (!wanted(name)) continue;
    const generate = ["sudoku", "generate", "--count", count, "--seed", seed, "--json"];
    const body = cli(generate).stdout;
    const baseline = { name: "generating them", ...timeCommand([program, ...generate]) };
    const command = [
      program,
      "sudoku",
      "render",
      scratchFile("puzzles.json", body),
      "--solutions",
      "--format",
      format,
    ];
    const timings = {
      command: timeCommand(command),
      HTTP: await timeRequest(`/sudoku/render?solutions=true&format=${format}`, { body }),
    };
    for (const [via, ours] of Object.entries(timings)) {
      assert.equal(ours.output.toString("latin1", 0, 5), start);
      report({ name, via, ours, baseline });
    }
  }
