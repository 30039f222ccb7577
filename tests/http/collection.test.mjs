// The commands of docs/data-sets.md, run as the page prints them but for their counts.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { build, cli, root } from "../support/program.mjs";
import { isomorph, seeded, solves } from "../support/puzzles.mjs";

const folder = mkdtempSync(`${tmpdir()}/backtrack-data-sets-`);
after(() => rmSync(folder, { recursive: true }));
const page = readFileSync(`${root}docs/data-sets.md`, "utf8");

/** Runs the commands under a heading, and returns the last one's status. @param {string} heading */
function run(heading) {
  const [, commands] = page.match(new RegExp(`## ${heading}\n[^]*?\`\`\`sh\n([^]*?)\`\`\``)) ?? [];
  const smaller = commands.replace(/--count \d{5,}/, "--count 30").replaceAll("10001", "11");
  return spawnSync("sh", ["-ec", smaller], { cwd: folder, env: { PATH: `${build}:${process.env.PATH}` } }).status;
}

/** The rows of a file without quotes, by the names of its columns. @param {string} file */
function rowsOf(file) {
  const [names, ...rows] = readFileSync(`${folder}/${file}`, "utf8").trimEnd().split("\n").map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, column) => [name, row[column]])));
}

test("from nothing to a training set, a test set and a score", () => {
  assert.deepEqual(["Make and split", "Augment", "Score"].map(run), [0, 0, 0]);
  const [train, held, augmented] = ["train.csv", "test.csv", "augmented.csv"].map(rowsOf);
  assert.deepEqual([train.length, held.length, augmented.length], [20, 10, 80]);
  assert.ok(augmented.every((row) => solves(row.answer_puzzle, row.answer_solution)));
  const forms = (puzzles) => new Set(cli(["sudoku", "canonical"], { input: puzzles.join("\n") }).stdout.match(/.+/g));
  const trained = forms(augmented.map((row) => row.answer_puzzle));
  assert.equal(trained.size, 20);
  assert.ok([...forms(held.map((row) => row.puzzle))].every((form) => !trained.has(form)));
  assert.deepEqual(rowsOf("scored.csv").map((row) => row.solved), Array(10).fill("true"));
});

test("cleaning drops isomorphs, and marks the rows that have no rating", () => {
  const easy = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
  const rows = [easy, easy.slice(1), isomorph(easy, seeded(1)), "1".padEnd(81, ".")].map((puzzle, id) => `${id},${puzzle}\r\n`);
  writeFileSync(`${folder}/puzzles.csv`, `id,puzzle\r\n${rows.join("\r\n")}`);
  assert.equal(run("Clean a collection"), 2);
  assert.deepEqual(
    rowsOf("rated.csv").map(({ id, status, rating }) => [id, status, rating]),
    [["0", "ok", "1.2"], ["1", "invalid", ""], ["3", "invalid", ""]],
  );
});
