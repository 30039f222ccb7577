import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli } from "../support/program.mjs";
import { seeded } from "../support/puzzles.mjs";
import { assertSolves } from "../support/queens.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const get = async (query) => (await service.get(`/queens?${query}`)).json;
const post = async (body) => (await service.post("/queens", body)).json;
const rowsOf = (n, row) => Array.from({ length: n }, (_, index) => row(index));
const safeAmong = (queens, [row, column]) => queens.every(([r, c]) => Math.abs(r - row) !== Math.abs(c - column));
const stripes = (n) => rowsOf(n, (row) => Array(n).fill(row));

test("the default goal follows the size and the other options", async () => {
  const goals = { "n=14": "count", "n=15": "one", "n=8&seed=1": "one", "n=20&limit=1": "all" };
  for (const [query, goal] of Object.entries(goals)) assert.equal((await get(query)).goal, goal);
  const { count, distinct, solution, stats } = await get("n=14");
  assert.deepEqual([count, distinct, stats.engine], [365596, 45752, "join"]);
  assertSolves(solution, 14);
});

test("two and three queens are unsolvable under every goal", async () => {
  for (const n of [2, 3]) {
    const weights = rowsOf(n, () => Array(n).fill(1));
    for (const options of [{}, { goal: "one" }, { seed: 1 }, { goal: "all" }, { weights }]) {
      const { status, count, solution } = await post({ n, ...options });
      assert.deepEqual([status, count, solution], ["unsolvable", 0, undefined]);
    }
  }
});

test("a large placement is valid, and a seed picks one", async () => {
  assertSolves((await get("n=1000000")).solution, 1e6);
  const [first, again, other] = await Promise.all([1, 1, 2].map((s) => get(`n=5000&seed=${s}`)));
  assertSolves(first.solution, 5000);
  assert.deepEqual(first.solution, again.solution);
  assert.notDeepEqual(first.solution, other.solution);
});

test("pages follow one another to the end", async () => {
  const { solutions, next } = await get("n=8&goal=all");
  assert.deepEqual([solutions.length, next], [92, null]);
  for (const algorithm of ["auto", "backtracking"]) {
    const pages = [await post({ n: 8, limit: 23, algorithm })];
    while (pages.at(-1).next)
      pages.push(await get(`n=8&limit=23&algorithm=${algorithm}&after=${pages.at(-1).next}`));
    assert.equal(pages.length, 4);
    assert.deepEqual(pages.flatMap((page) => page.solutions), solutions);
  }
  const past = await post({ n: 8, after: solutions.at(-1) });
  assert.deepEqual([past.status, past.solutions, past.next], ["solved", [], null]);
});

test("shards add up, with and without a board", async () => {
  const board = rowsOf(9, (row) => (row === 2 ? "..##....." : "........."));
  for (const request of [{ n: 8 }, { n: 13 }, { board }]) {
    const shares = await Promise.all(rowsOf(5, (shard) => post({ ...request, shard, shards: 5 })));
    assert.ok(shares.every((share) => share.distinct === undefined));
    assert.equal(shares.reduce((sum, share) => sum + share.count, 0), (await post(request)).count);
  }
});

test("every goal obeys a board and regions, as the textbook algorithm does", async () => {
  const random = seeded(5);
  const board = rowsOf(8, (row) => ({ 1: "...Q....", 4: "##......" })[row] ?? "........");
  const regions = rowsOf(8, (row) => rowsOf(8, () => (row + random(2)) % 8).join(""));
  const weights = rowsOf(8, () => rowsOf(8, () => random(2001) - 1000));
  for (const rules of [{ board }, { regions }, { board, regions }]) {
    assertSolves((await post({ ...rules, goal: "one" })).solution, 8, rules);
    for (const [options, field] of [[{}, "count"], [{ goal: "all" }, "solutions"], [{ weights }, "score"]]) {
      const fast = await post({ ...rules, ...options });
      const plain = await post({ ...rules, ...options, algorithm: "backtracking" });
      assert.equal(fast.status, "solved");
      assert.deepEqual(fast[field], plain[field]);
    }
  }
});

test("grids come as text, strings or arrays", async () => {
  const labels = [[7, 7, 1, 1], [2, 2, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]];
  const colours = labels.map((row) => row.map((label) => [..."🟥🟧🟨🟩🟦🟪🟫⬛"][label]));
  for (const regions of [labels, colours, colours.map((row) => row.join("")).join("\r\n")])
    assert.deepEqual((await post({ regions })).solution, [1, 3, 0, 2]);
  const { text } = await service.get("/queens?n=9&seed=4&format=text");
  assert.deepEqual((await post(text)).solution, (await get("n=9&seed=4")).solution);
});

test("the textbook algorithm counts its steps and traces them", async () => {
  for (const [query, solution, counts] of [
    ["n=4&goal=one", [1, 3, 0, 2], [9, 26, 8, 4]],
    ["n=8&goal=one", [0, 4, 7, 5, 2, 6, 1, 3], [114, 876, 113, 105]],
    ["n=8&goal=count", [0, 4, 7, 5, 2, 6, 1, 3], [2057, 15720, 2056, 2056]],
  ]) {
    const { stats, ...answer } = await get(`${query}&algorithm=backtracking`);
    assert.deepEqual([stats.calls, stats.tests, stats.placements, stats.backtracks], counts);
    assert.deepEqual(answer.solution, solution);
    assert.deepEqual({ ...(await get(query)), stats }, { ...answer, stats });
  }
  const { trace } = await get("n=4&goal=one&trace=true");
  assert.equal(trace.events.filter(({ event }) => event === "place").length, 8);
});

test("a solution is drawn as a picture", async () => {
  for (const request of [{ n: 8 }, { n: 3 }, { board: ["#...", "....", "....", "...."] }]) {
    const { type, text } = await service.post("/queens", { ...request, format: "svg" });
    assert.equal(type, "image/svg+xml");
    assert.match(text, /<\/svg>/);
  }
});

test("running out of time gives what is known, and no answer", async () => {
  const count = await get("n=19&goal=count&timeout_ms=400");
  assert.deepEqual([count.code, count.count], ["time_limit", undefined]);
  assert.ok(count.partial.done < 1 && count.partial.at_least < 4968057848);

  const list = await get("n=16&limit=1000000&timeout_ms=50");
  assert.equal(list.partial.next, list.partial.solutions.at(-1).join());

  const weights = rowsOf(40, (row) => rowsOf(40, (column) => Math.abs(row - column)));
  assertSolves((await post({ weights, timeout_ms: 100 })).partial.solution, 40);
});

test("several stars work with count, one, all and a board", async () => {
  const regions = stripes(9).map((row) => row.join(""));
  const level = { regions, stars: 2 };
  assert.equal((await post(level)).count, 664);
  assertSolves((await post({ ...level, seed: 3 })).solution, 9, level);
  const { solutions } = await post({ ...level, limit: 1000 });
  for (const solution of solutions) assertSolves(solution, 9, level);
  const page = await post({ ...level, limit: 400 });
  for (const after of [page.next, page.solutions.at(-1)])
    assert.deepEqual((await post({ ...level, after, limit: 400 })).solutions, solutions.slice(400));

  const board = rowsOf(9, (row) => (row ? "........." : "*..x....."));
  const kept = solutions.filter(([top]) => top.includes(0) && !top.includes(3));
  assert.deepEqual((await post({ ...level, board, limit: 1000 })).solutions, kept);
  const drawing = await service.post("/queens", { ...level, format: "text" });
  assert.equal((await post({ ...level, board: drawing.text })).count, 1);
  const picture = await service.post("/queens", { ...level, format: "svg" });
  assert.equal(picture.text.match(/<use /g).length, 18);
});

test("a list of queens is completed on a board of any size", async () => {
  for (const n of [8, 64, 65, 1000, 10000]) {
    const whole = (await get(`n=${n}&seed=1`)).solution;
    const queens = whole.map((column, row) => [row, column]).filter(([row]) => row % 4);
    const { solution } = await post({ n, queens: [...queens, queens[0]], goal: "one" });
    assertSolves(solution, n, { queens });
  }
  const { text } = await service.post("/queens", { n: 70, queens: [[0, 0]], format: "text" });
  assert.match(text, /^Q( \.){69}\n/);
});

test("an unsolvable board says why", async () => {
  // The top queen goes, and another takes her row but leaves a row that cannot have her column.
  const [top, ...others] = (await get("n=100&seed=1")).solution.map((column, row) => [row, column]);
  const taken = others.find((queen) => {
    const rest = others.filter((other) => other !== queen);
    return safeAmong(rest, [0, queen[1]]) && !safeAmong(rest, [queen[0], top[1]]);
  });
  const moved = others.map((queen) => (queen === taken ? [0, queen[1]] : queen));
  for (const [request, house, words] of [
    [{ board: ["Q...", "..##", "....", "...."] }, { kind: "row", index: 1 }, /^Row 2 has no free square/],
    [{ board: [".#..", ".#..", ".#..", ".#.."] }, { kind: "column", index: 1 }, /^Column 2 has no/],
    [{ regions: ["ABBB", "CCCC", "CCDD", "CCDD"], queens: [[0, 2]] }, { kind: "region", index: 0 }, /region of r1c1/],
    [{ n: 100, queens: moved }, { kind: "row", index: taken[0] }, /has no free square/],
  ]) {
    const { status, reason } = await post(request);
    assert.deepEqual([status, reason.house], ["unsolvable", house]);
    assert.match(reason.explanation, words);
  }
  const { reason } = await post({ n: 8, queens: [[0, 0], [1, 2], [4, 7]] });
  assert.equal((await post({ n: 8, queens: reason.queens })).status, "unsolvable");
  assert.equal(reason.queens.length, 2);
  assert.equal((await post({ n: 3, queens: [[0, 1]] })).reason.queens, undefined);
  assert.match(cli(["queens", "--n", 6, "--queens", "[[0,0]]"]).stdout, /^unsolvable\nThe queen at r1c1 cannot stay/);
});

test("attacking queens are named", async () => {
  const { code, detail, conflicts } = await post({ board: ["Q..Q", "....", "..Q.", "...."] });
  assert.equal(code, "conflict");
  assert.match(detail, /r1c1 and r1c4 share a row/);
  assert.deepEqual(conflicts, [
    { cells: [[0, 0], [0, 3]], unit: "row" },
    { cells: [[0, 0], [2, 2]], unit: "diagonal" },
  ]);
});

test("bad requests name their fault", async () => {
  const labels = rowsOf(9, (row) => rowsOf(9, (column) => row * 9 + column));
  for (const [request, code, field, words] of [
    [{}, "bad_parameter", "n", /missing/],
    ...[0, -1, 8.5, 10000001].map((n) => [{ n }, "bad_parameter", "n", /10,?000,?000/]),
    [{ n: 33, goal: "count" }, "bad_parameter", "n", /up to 32/],
    [{ n: 65, goal: "all" }, "bad_parameter", "n", /up to 64/],
    [{ n: 65, trace: true }, "bad_parameter", "n", /up to 64/],
    [{ n: 1001, format: "text" }, "bad_parameter", "format", /up to n = 1000/],
    [{ n: 8, goal: "all", format: "svg" }, "bad_parameter", "format", /one solution/],
    [{ n: 8, goal: "count", seed: 1 }, "bad_parameter", "seed", /no effect/],
    [{ n: 8, seed: 1, trace: true }, "bad_parameter", "seed", /textbook/],
    [{ n: 8, goal: "best" }, "bad_parameter", "weights", /needs weights/],
    [{ n: 8, shard: 1 }, "bad_parameter", "shards", /together/],
    [{ n: 8, shard: 4, shards: 4 }, "bad_parameter", "shard", /at most 3/],
    ...["1,2,3", "1,2,3,4", "1,2,3,0,", "-0,1,2,3", [0, 1, 2], [0, 1, 2, 3, 0], 7].map((after) => [
      { n: 4, after }, "bad_parameter", "after", /4 columns from 0 to 3/]),
    [{ board: 5 }, "bad_parameter", "board", /array of rows/],
    [{ board: [] }, "bad_grid", "board", /0 cells/],
    [{ board: ["..", 3] }, "bad_grid", "board", /Row 2/],
    [{ board: ["...", "..", "..."] }, "bad_grid", "board", /Row 2 of board has 2 cells/],
    [{ board: ["..", ".é"] }, "bad_grid", "board", /board has "é" in r2c2/],
    [{ board: rowsOf(65, () => ".".repeat(65)) }, "bad_grid", "board", /65 rows/],
    [{ n: 3, board: ["..", ".."] }, "bad_grid", "board", /n makes the size 3/],
    [{ regions: ["AAB", "ABB", "ABB"] }, "bad_grid", "regions", /2 labels.*3 regions/],
    [{ regions: labels }, "bad_grid", "regions", /just 9 labels/],
    [{ regions: [[null]] }, "bad_grid", "regions", /r1c1/],
    [{ weights: [[1, 2], [3, 0.5]] }, "bad_grid", "weights", /r2c2/],
    [{ weights: "1234" }, "bad_grid", "weights", /rows of numbers/],
    [{ n: 8, stars: 2 }, "bad_parameter", "stars", /Give regions/],
    [{ regions: stripes(5), stars: 2 }, "bad_parameter", "stars", /size of 8 or more/],
    [{ regions: stripes(26), stars: 2 }, "bad_parameter", "stars", /up to 25/],
    [{ regions: stripes(8), stars: 2, trace: true }, "bad_parameter", "stars", /textbook/],
    [{ regions: stripes(9), stars: 2, weights: labels }, "bad_parameter", "stars", /goal=best/],
    [{ regions: stripes(8), stars: 2, queens: [[0, 0], [1, 1]] }, "conflict", "queens", /r1c1 and r2c2 touch/],
    [{ regions: stripes(8), stars: 2, queens: [[0, 0], [2, 0], [4, 0]] }, "conflict", "queens", /column .* more than 2/],
    [{ queens: [[0, 0]] }, "bad_parameter", "n", /missing/],
    ...[[0, 100], [-1, 0]].map((square) => [{ n: 100, queens: [[1, 1], square] }, "bad_parameter", "queens", /queens\[1\].*off the board/]),
    ...[[3], [[1]], [[1, 2, 3]], [[1, 0.5]]].map((queens) => [{ n: 8, queens }, "bad_parameter", "queens", /a row and a column/]),
    [{ n: 100, queens: [[0, 0], [99, 99]] }, "conflict", "queens", /r1c1 and r100c100 share a diagonal/],
    [{ n: 10001, queens: [[0, 0]] }, "bad_parameter", "n", /at most 10000/],
    [{ n: 65, queens: [[0, 0]], goal: "count" }, "bad_parameter", "n", /Use goal=one/],
    [{ board: ["#.", ".."], queens: [[0, 0]] }, "bad_parameter", "queens", /blocks/],
  ]) {
    const problem = await post(request);
    assert.deepEqual([problem.code, problem.field], [code, field], JSON.stringify(request));
    assert.match(problem.detail, words);
  }
});

test("the command line answers people", () => {
  assert.match(cli(["queens", "--n", 8]).stdout, /^Q( \.){7}\n.*92 solutions, 12 distinct\n$/s);
  assert.equal(cli(["queens", "--n", 6, "--limit", 1]).stdout, "1,3,5,0,2,4\nmore after 1,3,5,0,2,4\n");
  assertSolves(cli(["queens", "--n", 100]).stdout.split(",").map(Number), 100);
  const completed = cli(["queens", "-"], { input: ".#..\n....\n....\n....\n" });
  assert.equal(completed.stdout, ". # Q .\nQ . . .\n. . . Q\n. Q . .\n1 solution\n");
});

test("a text drawing is a board, with its last line too", async () => {
  const weights = rowsOf(8, (row) => rowsOf(8, (column) => row * column));
  for (const request of [{ goal: "one" }, { goal: "count" }, { limit: 1 }, { weights }]) {
    const { solution, solutions } = await post({ n: 8, ...request });
    const drawing = await service.post("/queens", { n: 8, ...request, format: "text" });
    const read = await post(drawing.text);
    assert.deepEqual([read.count, read.solution], [1, solution ?? solutions[0]]);
  }
  for (const board of ["....\n....\n....\n...1", "....\n....\n....\n....\n...."])
    assert.equal((await post(board)).code, "bad_grid");
});
