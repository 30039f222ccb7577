// The recipe for cleaning a collection, run as docs/batches.md prints it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { build, root } from "../support/program.mjs";
import { isomorph, seeded } from "../support/puzzles.mjs";

const easy = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
const hard = ".....1.......6...51.82..64.7.4...1....1.3...9...5.7...8....3...2.7...49..4......8";
const open = "1".padEnd(81, ".");

test("the recipe drops duplicates and bad rows, and rates the rest", (context) => {
  const folder = mkdtempSync(`${tmpdir()}/backtrack-collection-`);
  context.after(() => rmSync(folder, { recursive: true }));
  const rows = [easy, easy.slice(1), isomorph(easy, seeded(1)), open, hard].map(
    (puzzle, id) => `${id},${puzzle},"Daily, vol. 1"\r\n`,
  );
  const header = "id,puzzle,source\r\n";
  writeFileSync(`${folder}/puzzles.csv`, header + [...rows.slice(0, 2), "\r\n", ...rows.slice(2)].join(""));

  const page = readFileSync(`${root}docs/batches.md`, "utf8");
  const [, recipe] = page.match(/## Cleaning a collection[^]*?```sh\n([^]*?)```/);
  const env = { PATH: `${build}:${process.env.PATH}` };
  execFileSync("sh", ["-c", recipe], { cwd: folder, env, stdio: "pipe" });

  assert.equal(
    readFileSync(`${folder}/rated.csv`, "utf8"),
    `rating,${header}1.2,${rows[0]}-,${rows[3]}3.2,${rows[4]}`,
  );
  assert.match(readFileSync(`${folder}/rejected.txt`, "utf8"), /^3: Line 3 has 80 cells.*\n$/);
});
