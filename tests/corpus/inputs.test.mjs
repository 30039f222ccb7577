// Files that a reader may lose, misread or refuse, each with the right line for every record.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { cli, data } from "../support/program.mjs";
import { dataLines } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

/** @param {string} text */
const linesOf = (text) => text.trimEnd().split("\n").map((line) => (line.startsWith("- invalid ") ? "invalid" : line));

/** With `mayRefuse`, any records may be errors, so long as the rest are right and in order.
 * @param {string} text @param {string[]} expected @param {boolean} mayRefuse */
function check(text, expected, mayRefuse) {
  const lines = linesOf(text);
  if (!mayRefuse || !lines.includes("invalid")) return assert.deepEqual(lines, expected);
  const answers = lines.filter((line) => line !== "invalid");
  assert.deepEqual(answers, expected.filter((line) => answers.includes(line)));
  assert.match(text, /^- invalid Line \d+:? \S+ \S+ \S+/m);
}

for (const { file, answers, ratings, may_refuse = false } of dataLines("inputs/CASES.jsonl").map((line) => JSON.parse(line)))
  test(file, async () => {
    const path = `${data}/inputs/${file}`;
    for (const [op, expected] of Object.entries(ratings ? { solve: answers, rate: ratings } : { solve: answers })) {
      const { status, stdout } = cli(["sudoku", ...(op === "rate" ? [op] : []), path]);
      check(stdout, expected, may_refuse);
      assert.equal(status, stdout.includes("- invalid") ? 2 : 0);
      for (const type of ["text/plain", "application/x-www-form-urlencoded"]) {
        const init = { headers: { "Content-Type": type } };
        const reply = await service.request("POST", `/sudoku/batch?op=${op}&format=text`, readFileSync(path), init);
        assert.equal(reply.text, stdout);
      }
    }
  });
