// POST /sudoku, /sudoku/check and /sudoku/canonical, and their commands.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli } from "../support/program.mjs";
import { isomorph, seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const classic = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
const solved = "962415378185763429374928561496157832218396745753284196531672984649831257827549613";
const small = "1..4.41.2.4..3.1";
const smallSolved = "1234341221434321";
const empty = ".".repeat(16);
const impossible = "12.....3......4."; // r1c3 can hold neither 3 nor 4.

/** @param {string} text */
const numbers = (text) => [...text].map((symbol) => parseInt(symbol, 26) || 0);
/** @param {any} cells */
function rows(cells) {
  const size = Math.sqrt(cells.length);
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

/** @param {any} request @param {string} [target] */
async function answer(request, target = "/sudoku") {
  const { status, json } = await service.post(target, request);
  assert.equal(status, 200, JSON.stringify(json));
  return json;
}

/** A full grid with boxes of this shape. @param {number} height @param {number} width */
function fullGrid(height, width) {
  const size = height * width;
  return Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return (1 + ((row * width + Math.floor(row / height) + cell) % size)).toString(26).toUpperCase();
  }).join("");
}

test("a solution comes back in the shape of the puzzle", async () => {
  /** @type {((text: string) => unknown)[]} */
  const shapes = [
    (text) => text,
    numbers,
    rows,
    (text) => rows(numbers(text)),
    (text) => rows([...text]),
  ];
  const large = fullGrid(4, 4);
  for (const [puzzle, solution] of [
    [classic, solved],
    [large.replaceAll("5", "."), large],
  ])
    for (const shape of shapes) {
      const reply = await answer({ puzzle: shape(puzzle) });
      assert.deepEqual(
        [reply.status, reply.solution, reply.puzzle, reply.count, reply.complete],
        ["unique", shape(solution), shape(puzzle), 1, true],
      );
    }
});

test("blanks may be 0, null, a dot, an underscore, an x or empty", async () => {
  const puzzle = [1, 0, null, 4, ".", 4, 1, "_", 2, "x", 4, "", "0", 3, " ", 1];
  assert.deepEqual((await answer({ puzzle })).puzzle, numbers(small));
  assert.equal((await answer({ puzzle: "10_4x41X2.4..3.1" })).puzzle, small);
});

test("a text body is the puzzle, and takes its options from the query", async () => {
  const body = `\ufeff# Monday\r\n${rows(classic).join("\r\n")}\r\n`;
  const { status, solution, complete } = await answer(body, "/sudoku?limit=1");
  assert.deepEqual([status, solution, complete], ["solved", solved, false]);
  assert.equal((await answer(JSON.stringify(rows(numbers(classic))))).solution, solved);
});

test("limit counts, and list returns distinct solutions", async () => {
  const all = await answer({ puzzle: empty, limit: 1000, list: 1000 });
  assert.deepEqual([all.count, all.complete, new Set(all.solutions).size], [288, true, 288]);
  const some = await answer({ puzzle: empty, limit: 10, list: 3 });
  assert.deepEqual([some.status, some.count, some.complete], ["multiple", 10, false]);
  assert.deepEqual(some.solutions, all.solutions.slice(0, 3));
  assert.equal(some.solution, all.solutions[0]);
  assert.equal((await answer({ puzzle: empty, list: 5 })).solutions.length, 5);
  const none = await answer({ puzzle: impossible, list: 5 });
  assert.deepEqual([none.status, none.solution, none.solutions], ["unsolvable", undefined, []]);
});

test("each variant changes the count, under either algorithm", async () => {
  const stripes = "AAAA BBBB CCCC DDDD";
  /** @type {[object, number][]} */
  const cases = [
    [{ diagonal: true }, 48],
    [{ box_height: 1 }, 576],
    [{ regions: stripes }, 576],
    [{ regions: stripes.split(" ") }, 576],
    [{ regions: numbers("0011001122332233") }, 288],
    [{ regions: rows([..."aabbaabbccddccdd"].map((label) => `${label}-region`)) }, 288],
    [{ cages: [{ sum: 3, cells: [[0, 0], [0, 1]] }] }, 48],
    [{ candidates: [[1, 2], ...Array(15).fill(null)] }, 144],
    [{ candidates: rows(["12", 3, ...Array(14).fill([])]) }, 48],
    [{ candidates: `12 ${Array(15).fill("1234").join(" ")}` }, 144],
    [{ diagonal: true, regions: "aabbaabbccddccdd", cages: [{ sum: 1, cells: [[0, 0]] }] }, 12],
  ];
  for (const [rules, count] of cases)
    for (const algorithm of ["auto", "backtracking"]) {
      const reply = await answer({ puzzle: empty, limit: 1000, algorithm, ...rules });
      assert.equal(reply.count, count, JSON.stringify(rules));
    }
});

test("boxes are wider than high unless the request says otherwise", async () => {
  assert.equal((await answer({ puzzle: fullGrid(2, 3) })).status, "unique");
  assert.equal((await answer({ puzzle: fullGrid(3, 2), box_height: 3 })).status, "unique");
  assert.equal((await service.post("/sudoku", { puzzle: fullGrid(3, 2) })).json.code, "conflict");
});

test("without a puzzle, the cages tell the size", async () => {
  const values = numbers(fullGrid(2, 3));
  const cages = values.map((sum, cell) => ({ sum, cells: [[(cell / 6) | 0, cell % 6]] }));
  assert.equal((await answer({ cages })).solution, fullGrid(2, 3));
  assert.equal((await answer({ cages: cages.slice(0, 4) })).solution.length, 81);
});

test("without a puzzle, candidates of any shape tell the size", async () => {
  const marks = [...small].map((cell, at) => (cell === "." || !at ? "1234" : cell));
  const lines = rows(marks).map((row) => row.join(" "));
  const ruled = [...lines.slice(0, 2), "----+----", ...lines.slice(2)];
  for (const candidates of [marks, rows(marks), marks.map(numbers), marks.join(" "), lines, ruled])
    assert.equal((await answer({ candidates })).solution, smallSolved);
  const large = [...fullGrid(4, 4)];
  for (const candidates of [large, rows(large), rows(large).map((row) => row.join(""))])
    assert.equal((await answer({ candidates })).solution, large.join(""));
});

test("without a puzzle, regions of any shape tell the size", async () => {
  const labels = [..."AABBAABBCCDDCCDD"];
  const names = labels.map((label) => `the region that is called ${label}`);
  const ruled = ["AA|BB", "AA|BB", "--+--", "CC|DD", "CC|DD"];
  for (const regions of [labels, rows(labels), names, ruled, ruled.join("\n")])
    assert.equal((await answer({ regions, cages: [], limit: 1000 })).count, 288);
});

test("symbols are read and written", async () => {
  const hex = numbers(fullGrid(4, 4)).map((value) => (value - 1).toString(16)).join("");
  const puzzle = hex.replaceAll("7", ".");
  assert.equal((await answer({ puzzle, symbols: "0123456789ABCDEF" })).solution, hex.toUpperCase());
  assert.match((await service.post("/sudoku", { puzzle })).json.detail, /0 may be a value.*symbols/);
  const word = await answer({ puzzle: rows([..."W..D.DW.O.D..R.W"]), symbols: "WORD" });
  assert.deepEqual(word.solution[0], [..."WORD"]);
  const record = JSON.stringify({ id: 1, puzzle: "W..D.DW.O.D..R.W", symbols: "WORD" });
  assert.equal(cli(["sudoku"], { input: record }).stdout, "WORDRDWOOWDRDROW unique\n");
});

test("the textbook algorithm counts as the textbook does", async () => {
  const { stats, trace } = await answer({ puzzle: classic, limit: 1, trace: true, trace_limit: 5 });
  assert.deepEqual([stats.calls, stats.tests, stats.placements, stats.backtracks], [86, 606, 85, 42]);
  assert.deepEqual([trace.events.length, trace.truncated], [5, true]);
});

test("every clash is named, with the grid that was read", async () => {
  const cages = [{ sum: 7, cells: [[2, 2], [3, 3]] }];
  const puzzle = "1100\n0000\n0020\n0001";
  const { status, json } = await service.post("/sudoku", { puzzle, diagonal: true, cages });
  assert.deepEqual([status, json.code, json.puzzle], [422, "conflict", "11........2....1"]);
  assert.deepEqual(json.conflicts, [
    { cells: [[0, 0], [0, 1]], value: 1, unit: "row" },
    { cells: [[0, 0], [0, 1]], value: 1, unit: "box" },
    { cells: [[0, 0], [3, 3]], value: 1, unit: "diagonal" },
    { cells: [[2, 2], [3, 3]], sum: 7, total: 3, unit: "cage" },
  ]);
  assert.match(json.detail, /row has the value 1 in r1c1 and r1c2/);
  assert.equal((await service.post("/sudoku", "1".repeat(625))).json.conflicts.length, 75);
});

test("running out of time gives what was found, and no verdict", async () => {
  const request = { puzzle: ".".repeat(81), limit: 1e12, list: 2, timeout_ms: 200 };
  const { code, partial, stats } = (await service.post("/sudoku", request)).json;
  assert.deepEqual([code, partial.complete, partial.solutions.length], ["time_limit", false, 2]);
  assert.ok(partial.count > 2 && stats.nodes > 0);
});

const cage = { sum: 3, cells: [[0, 0], [0, 1]] };
/** @type {[object, string, string, RegExp][]} */
const refusals = [
  [{ puzzle: undefined }, "bad_parameter", "puzzle", /missing/],
  [{ puzzle: 7 }, "bad_parameter", "puzzle", /must be a string/],
  [{ puzzle: "" }, "bad_grid", "puzzle", /0 cells/],
  [{ puzzle: [] }, "bad_grid", "puzzle", /0 cells/],
  [{ puzzle: classic.slice(1) }, "bad_grid", "puzzle", /80 cells/],
  [{ puzzle: numbers(classic).slice(1) }, "bad_grid", "puzzle", /80 cells/],
  [{ puzzle: classic.replace("5", "é") }, "bad_grid", "puzzle", /'é' in r1c6/],
  [{ puzzle: `${classic}\n${classic}` }, "bad_grid", "puzzle", /Line 2.*batch/],
  [{ puzzle: [5, ...numbers(small).slice(1)] }, "bad_grid", "puzzle", /5 in r1c1.*1 to 4/],
  [{ puzzle: [...numbers(small).slice(1), 1.5] }, "bad_grid", "puzzle", /1.5 in r4c4/],
  [{ puzzle: [true, ...numbers(small).slice(1)] }, "bad_grid", "puzzle", /true in r1c1/],
  [{ puzzle: [...rows(numbers(small)).slice(1), [0]] }, "bad_grid", "puzzle", /Row 4 .* 1 cell/],
  [{ puzzle: [...rows(numbers(small)).slice(1), 0] }, "bad_grid", "puzzle", /Row 4 .* not an array/],
  [{ puzzle: ["1..4", ".41", "2.4.", ".3.1"] }, "bad_grid", "puzzle", /3 cells in row 2/],
  [{ puzzle: rows(Array(26 * 26).fill(0)) }, "bad_grid", "puzzle", /26 rows.*25/],
  [{ puzzle: ".".repeat(49) }, "bad_grid", "puzzle", /7x7 grid has no boxes/],
  [{ box_height: 3 }, "bad_parameter", "box_height", /must be 4/],
  [{ box_width: 2, regions: "aabbaabbccddccdd" }, "bad_parameter", "box_width", /no effect/],
  [{ regions: "aaabaabbccddccdd" }, "bad_grid", "regions", /r1c1 has 5 cells/],
  [{ regions: "aabbaabbccddccde" }, "bad_grid", "regions", /"e" in r4c4.*4 labels/],
  [{ regions: "aabbaabbccddccd." }, "bad_grid", "regions", /"\." in r4c4/],
  [{ regions: numbers("0011001122332234") }, "bad_grid", "regions", /4 in r4c4/],
  [{ regions: numbers(solved) }, "bad_grid", "regions", /9x9.*4x4/],
  [{ cages: cage }, "bad_parameter", "cages", /array/],
  [{ cages: [cage, cage] }, "bad_parameter", "cages", /cages\[1\].*r1c1.*cages\[0\]/],
  [{ cages: [{ sum: 3, cells: [[0, 4]] }] }, "bad_parameter", "cages", /\[0,4\].*off the board/],
  [{ cages: [{ sum: 3, cells: [0, 1] }] }, "bad_parameter", "cages", /cages\[0\].cells\[0\]/],
  [{ cages: [{ sum: 3, cells: [] }] }, "bad_parameter", "cages", /0 cells/],
  [{ cages: [{ ...cage, sum: 11 }] }, "bad_parameter", "cages", /sum.*1 to 10/],
  [{ cages: [{ ...cage, total: 3 }] }, "bad_parameter", "cages", /"total"/],
  [{ candidates: [[5], ...Array(15).fill(null)] }, "bad_grid", "candidates", /\[5\] in r1c1/],
  [{ candidates: classic }, "bad_grid", "candidates", /9x9.*4x4/],
  [{ symbols: "1233" }, "bad_parameter", "symbols", /different/],
  [{ symbols: "12345" }, "bad_grid", "puzzle", /5 symbols/],
  [{ symbols: "1234", puzzle: numbers(small) }, "bad_parameter", "symbols", /numbers/],
  [{ limit: 0 }, "bad_parameter", "limit", /from 1/],
];

test("bad input names its culprit", async () => {
  for (const [request, code, field, detail] of refusals) {
    const { json } = await service.post("/sudoku", { puzzle: small, ...request });
    assert.deepEqual([json.code, json.field], [code, field], JSON.stringify([request, json]));
    assert.match(json.detail, detail);
  }
});

test("check finds mistakes that break no rule yet, and knows a solved grid", async () => {
  const hidden = await answer({ puzzle: classic, entries: "3".padEnd(81, ".") }, "/sudoku/check");
  assert.deepEqual([hidden.solved, hidden.conflicts, hidden.mistakes], [false, [], [[0, 0]]]);
  const done = await answer({ puzzle: small, entries: rows(numbers(smallSolved)) }, "/sudoku/check");
  assert.deepEqual([done.solved, done.mistakes, done.empty_cells], [true, [], 0]);
  assert.equal((await answer(small, "/sudoku/check")).empty_cells, 8);
});

test("check needs one solution while there are blanks", async () => {
  const problem = async (request) => (await service.post("/sudoku/check", request)).json;
  assert.equal((await problem({ puzzle: empty })).verdict, "multiple");
  assert.equal((await problem({ puzzle: impossible })).verdict, "unsolvable");
  assert.equal((await problem({ puzzle: "11".padEnd(16, ".") })).code, "conflict");
});

test("check scores any full grid, and a changed given is a mistake", async () => {
  const check = async (request) => {
    const { solved, mistakes, conflicts } = await answer(request, "/sudoku/check");
    return [solved, mistakes, conflicts.length];
  };
  const renamed = smallSolved.replace(/[12]/g, (digit) => (digit === "1" ? "2" : "1"));
  const open = "1".padEnd(16, ".");
  assert.deepEqual(await check({ puzzle: small, entries: "3".padEnd(16, ".") }), [false, [[0, 0]], 0]);
  assert.deepEqual(await check({ puzzle: open, entries: smallSolved }), [true, [], 0]);
  assert.deepEqual(await check({ puzzle: open, entries: renamed }), [false, [[0, 0]], 0]);
  assert.deepEqual((await check({ puzzle: open, entries: smallSolved, diagonal: true })).slice(0, 2), [false, []]);
  assert.deepEqual(await check({ puzzle: ".".repeat(81), entries: solved }), [true, [], 0]);
  for (const cell of [0, 2, 40, 80]) {
    const entries = solved.slice(0, cell) + ((Number(solved[cell]) % 9) + 1) + solved.slice(cell + 1);
    assert.deepEqual(await check({ puzzle: classic, entries }), [false, [[Math.floor(cell / 9), cell % 9]], 3]);
  }
  const swapped = solved.replace(/[12]/g, (digit) => (digit === "1" ? "2" : "1"));
  assert.equal((await check({ puzzle: classic, entries: swapped }))[1].length, 18);
});

test("check blames a wrong pencil mark, and not the givens", async () => {
  const request = { puzzle: classic, candidates: [[3], ...Array(80).fill(null)] };
  assert.deepEqual((await answer(request, "/sudoku/check")).mistakes, [[0, 0]]);
  assert.deepEqual((await answer(request, "/sudoku/hint")).mistakes, [[0, 0]]);
});

test("a name is suggested only when it is near", async () => {
  const detail = async (name) => (await service.post("/sudoku", { puzzle: small, [name]: true })).json.detail;
  assert.match(await detail("diagnoal"), /nearest is "diagonal"/);
  assert.match(await detail("kropki"), /^"kropki" is not an option of \/sudoku\. A rule goes in "rules"/);
  assert.equal(await detail("colour"), '"colour" is not an option of /sudoku.');
});

test("in an array too, the blank is whichever one symbol fills the gaps", async () => {
  for (const blank of [-1, "-", "?", "NA"])
    assert.deepEqual((await answer({ puzzle: numbers(small).map((value) => value || blank) })).puzzle, numbers(small));
  const mixed = await service.post("/sudoku", { puzzle: [-1, -1, ...numbers(small).slice(2)] });
  assert.match(mixed.json.detail, /-1 in r1c1/);
});

test("regions may be emoji, or numbers with commas between them", async () => {
  for (const regions of ["🟥🟥⬛️⬛️\n🟥🟥⬛️⬛️\n🟦🟦🟨🟨\n🟦🟦🟨🟨", "10,10,11,11\n10,10,11,11\n12,12,13,13\n12,12,13,13"])
    assert.equal((await answer({ puzzle: empty, regions, limit: 1000 })).count, 288);
  const boxes = rows(Array.from({ length: 256 }, (_, cell) => "ABCDEFGHIJKLMNOP"[((cell >> 6) << 2) + ((cell & 15) >> 2)]));
  assert.equal((await answer({ puzzle: fullGrid(4, 4), regions: boxes.map((row) => row.join("")) })).status, "unique");
});

test("isomorphs share a canonical form, and another puzzle does not", async () => {
  const random = seeded(1);
  const form = async (puzzle) => (await answer({ puzzle }, "/sudoku/canonical")).canonical;
  const expected = await form(classic);
  for (let round = 0; round < 10; round++) assert.equal(await form(isomorph(classic, random)), expected);
  assert.notEqual(await form(`9${classic.slice(1)}`), expected);
  assert.equal(cli(["sudoku", "canonical", "--puzzle", classic]).stdout, `${expected}\n`);
  assert.equal((await service.post("/sudoku/canonical", ".".repeat(64))).json.code, "bad_grid");
  assert.equal((await service.post("/sudoku/canonical", "11".padEnd(81, "."))).json.code, "conflict");
});

test("the commands answer in text", () => {
  assert.equal(cli(["sudoku", "--puzzle", classic]).stdout, `${solved} unique\n`);
  assert.equal(cli(["sudoku", "--puzzle", impossible]).stdout, "- unsolvable\n");
  const counted = cli(["sudoku", "--puzzle", empty, "--limit", 999]);
  assert.match(counted.stdout, /^\d{16} multiple\n288 solutions\n$/);
  const { stdout } = cli(["sudoku", "check", "--entries", ".22".padEnd(16, ".")], { input: small });
  assert.match(stdout, /\| 1 2 \| 2 4 \|\n[^]*value 2 in r1c2 and r1c3.\nr1c3 is a mistake.\n$/);
});
