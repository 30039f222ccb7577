// Puzzles that an earlier release generated still open, whole. The files must never be rewritten.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cli, root } from "../support/program.mjs";

const linesOf = (text) => text.split("\n").filter((line) => line && !line.startsWith("#"));
const fromLine = (line) => ({ difficulty: line.split(" ")[1], rating: Number(line.split(" ")[2]) });
const formats = {
  "lines.v1.txt": (text) => linesOf(text).map(fromLine),
  "variants.v1.jsonl": (text) => linesOf(text).map((line) => JSON.parse(line)),
  "reply.v1.json": (text) => JSON.parse(text).puzzles,
};

for (const [name, puzzlesOf] of Object.entries(formats))
  test(`${name} is solved, rated and drawn`, () => {
    const file = `${root}tests/cli/stored/${name}`;
    const puzzles = puzzlesOf(readFileSync(file, "utf8"));
    const [solved, rated] = [[], ["rate"]].map((op) => linesOf(cli(["sudoku", ...op, file]).stdout));
    assert.deepEqual([solved.length, rated.length], [puzzles.length, puzzles.length]);
    puzzles.forEach(({ solution = "\\d+", rating, difficulty }, at) => {
      assert.match(solved[at], new RegExp(`^${solution} unique$`));
      assert.ok(rated[at].startsWith(`${rating.toFixed(1)} ${difficulty} `), rated[at]);
    });
    assert.match(cli(["sudoku", "render", file, "--format", "svg"]).stdout, /^<svg /);
  });
