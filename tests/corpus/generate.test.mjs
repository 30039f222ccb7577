// Generated puzzles, judged by qqwing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { cli, flags } from "../support/program.mjs";

const count = 1000;
const forms = new Set();

for (const [seed, difficulty] of ["easy", "medium", "hard", "diabolical"].entries())
  test(`${count} ${difficulty} puzzles are unique, and none is an isomorph of another`, () => {
    const made = cli(["sudoku", "generate", "--json", ...flags({ difficulty, count, seed })]);
    const { puzzles } = JSON.parse(made.stdout);
    assert.equal(puzzles.filter((each) => each.difficulty === difficulty).length, count);
    const input = puzzles.map(({ puzzle }) => `${puzzle}\n`).join("");

    const judge = ["--solve", "--count-solutions", "--csv"];
    const rows = execFileSync("qqwing", judge, { input, encoding: "utf8" }).trim().split("\n");
    assert.deepEqual(
      rows.slice(1),
      puzzles.map(({ solution }) => `${solution},1,`),
    );

    const before = forms.size;
    for (const form of cli(["sudoku", "canonical"], { input }).stdout.trim().split("\n"))
      forms.add(form);
    assert.equal(forms.size, before + count);
  });
