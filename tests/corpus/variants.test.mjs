// Every public variant gets its status and solution within the default timeout.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { data } from "../support/program.mjs";
import { dataLines } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

for (const file of readdirSync(`${data}/variants`))
  test(file, async () => {
    for (const line of dataLines(`variants/${file}`)) {
      const { id, request, status, solution } = JSON.parse(line);
      const { json } = await service.post("/sudoku", request);
      assert.equal(json.status, status, id);
      if (solution) assert.deepEqual(json.solution, solution, id);
    }
  });
