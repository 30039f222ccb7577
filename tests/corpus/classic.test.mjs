// Every public 9×9 puzzle gets its verdict, in a batch and alone, on every kernel build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { build, cli, data, isas } from "../support/program.mjs";
import { dataLines, solves } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const sets = {
  unsolvable: ["unsolvable"],
  unique: ["17clue", "easy", "hardest_1106", "hardest_11plus", "minimal", "top1465"],
  multiple: ["multiple"],
};
const awkward = dataLines("awkward.jsonl").map((line) => JSON.parse(line));

for (const [isaIndex, isa] of isas.entries()) {
  for (const [statusIndex, [status, names]] of Object.entries(sets).entries())
    for (const name of names)
      test(`${name} is ${status} (${isa})`, () => {
        const [path, puzzles] = [`${data}/corpora/${name}.txt`, dataLines(`corpora/${name}.txt`)];
        const lines = cli(["sudoku", path, "--isa", isa]).stdout.trimEnd().split("\n");
        assert.equal(lines.length, puzzles.length);
        lines.forEach((line, index) => {
          const [solution, verdict] = line.split(" ");
          assert.equal(verdict, status);
          assert.ok(status === "unsolvable" ? solution === "-" : solves(puzzles[index], solution));
        });
        const alone = execFileSync(`${build}/bench/classic`, ["alone", `${isaIndex + 1}`, path]);
        assert.equal(Number(String(alone).split(" ")[1 + statusIndex]), puzzles.length);
      });

  const service = await startService({ isa });
  after(service.stop);
  test(`awkward grids (${isa})`, async () => {
    // A hundred of each, so that the wide kernel takes them. Only JSON Lines may mix sizes.
    const body = awkward.map(({ puzzle }) => `${JSON.stringify({ puzzle })}\n`.repeat(100)).join("");
    const records = (await service.post("/sudoku/batch", body)).text.split("\n");
    for (const [index, { id, puzzle, status, solution, count, code, cells }] of awkward.entries()) {
      const alone = (await service.post("/sudoku", { puzzle })).json;
      const batched = JSON.parse(records[100 * index + 50]);
      assert.equal(batched.solution, alone.solution, id);
      for (const answer of [alone, batched]) {
        assert.equal(answer.code ?? answer.status, code ?? status, id);
        if (solution) assert.equal(answer.solution, solution, id);
        const named = answer.conflicts?.flatMap((clash) => clash.cells.map(String));
        assert.deepEqual(new Set(named), new Set(cells?.map(String)), id);
      }
      if (count) assert.equal((await service.post("/sudoku?limit=1000", puzzle)).json.count, count);
    }
  });
}
