// The published counts, first solutions and constrained boards.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, flags, isas } from "../support/program.mjs";
import { assertSolves, publicBoards, publicTable } from "../support/queens.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const largest = process.env.SANITIZE ? 15 : 18;

for (const isa of isas)
  test(`counts to n = ${largest} with the ${isa} kernels`, () => {
    const counts = publicTable("counts");
    for (let n = 1; n <= largest; n++) {
      const words = ["queens", ...flags({ n, goal: "count" }), "--json"];
      const { count, distinct } = JSON.parse(cli(words, { env: { BACKTRACK_ISA: isa } }).stdout);
      assert.deepEqual([count, distinct], counts.get(n)?.map(Number));
    }
  });

test("shards add up to the published count", async () => {
  for (const [n, shards] of [[15, 2], [15, 11], [16, 5], [16, 32]]) {
    let sum = 0;
    for (let shard = 0; shard < shards; shard++)
      sum += (await service.post("/queens", { n, shard, shards })).json.count;
    assert.equal(sum, Number(publicTable("counts").get(n)?.[0]));
  }
});

test("a list starts with the first solution, to n = 32", async () => {
  for (const [n, [columns]] of publicTable("lex-first")) {
    if (!(n <= 32)) continue;
    const { json } = await service.get(`/queens?n=${n}&goal=all&limit=1`);
    assert.deepEqual(json.solutions, [columns.split(" ").map((column) => Number(column) - 1)]);
  }
});

for (const name of ["blocked", "diagonals", "regions", "stars", "completion"])
  test(`${name}: every answer, within the default timeout`, async () => {
    for (const { id, request, status, count, solution } of publicBoards(name)) {
      const { json } = await service.post("/queens", request);
      assert.equal(json.status, status ?? (count ? "solved" : "unsolvable"), id);
      if (count !== undefined) assert.equal(json.count, count, id);
      if (solution) assert.deepEqual(json.solution, solution);
      if (json.status === "solved") assertSolves(json.solution, json.n, request);
    }
  });
