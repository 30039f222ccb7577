// The generator's variants and dials, checked by a solver of the tests' own. LONGER=1 checks more.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, flags, isas } from "../support/program.mjs";
import { startService } from "../support/service.mjs";
import { twoSolutions } from "../support/variant-solver.mjs";

const service = await startService();
after(service.stop);

const longer = Number(process.env.LONGER ?? 0);
const ask = (options) => service.get(`/sudoku/generate?${new URLSearchParams({ seed: 1, timeout_ms: 60000, ...options })}`);
const command = (options, env = {}) => cli(["sudoku", "generate", ...flags({ seed: 1, ...options })], { env });
const lines = ["thermo", "arrow", "whisper", "renban"];
const variants = [
  ...["diagonal", "jigsaw", "killer", "anti_knight", "anti_king", "non_consecutive", "windoku", "disjoint_groups"],
  ...[...lines, "kropki", "xv", "greater", "sandwich", "skyscraper", "little_killer"],
];

function without(request, variant) {
  const size = Math.sqrt(request.puzzle.length);
  const rows = Array.from({ length: size }, (_, row) => Array(size).fill(row));
  const types = variant === "kropki" ? ["difference", "ratio"] : [variant];
  const rest = { diagonal: { diagonal: false }, killer: { cages: [] }, jigsaw: { regions: rows } }[variant];
  return { ...request, ...(rest ?? { rules: request.rules.filter(({ type }) => !types.includes(type)) }) };
}

/** No two lines share a cell, a step crosses no other, and no two clues have the same cells. */
function assertTidy(rules) {
  const spots = [];
  for (const { cells } of rules.filter(({ type }) => lines.includes(type)))
    cells.forEach(([row, column], i) => {
      const [lastRow, lastColumn] = cells[i - 1] ?? [row, column];
      assert.ok(Math.abs(row - lastRow) <= 1 && Math.abs(column - lastColumn) <= 1);
      spots.push(...new Set([`${2 * row},${2 * column}`, `${row + lastRow},${column + lastColumn}`]));
    });
  spots.push(...rules.map(({ type, cells }) => JSON.stringify(cells?.length === 2 ? [...cells].sort() : (cells ?? type))));
  assert.equal(new Set(spots).size, spots.length);
}

async function check(options) {
  const reply = await ask(options);
  assert.equal(reply.json.puzzles?.length, options.count ?? 1, reply.text);
  const { min_clues = 0, max_clues = 256, min_rating = 1, max_rating = 12, variant, pattern } = options;
  for (const { solution, clues, rating, difficulty, ...request } of reply.json.puzzles) {
    const about = JSON.stringify([options, request]);
    assert.deepEqual(twoSolutions(request), [solution], about);
    for (const each of variant?.split(",") ?? []) assert.equal(twoSolutions(without(request, each)).length, 2, about);
    assert.equal(clues, request.puzzle.replaceAll(".", "").length);
    assert.ok(clues >= min_clues && clues <= max_clues, about);
    if (pattern) assert.equal(request.puzzle.replace(/[^.]/g, "x"), pattern);
    assertTidy(request.rules ?? []);
    if (options.rate === false) continue;
    const rated = (await service.post("/sudoku/rate", { ...request, entries: undefined })).json;
    assert.deepEqual([rated.rating, rated.difficulty, rated.lower_bound], [rating, options.difficulty ?? difficulty, false], about);
    assert.ok(rating >= min_rating && rating <= max_rating, about);
  }
  return reply.json.puzzles;
}

for (const variant of variants)
  test(`${variant}: unique, within its dials, and ambiguous without its rules`, async () => {
    await check({ variant, size: 6, count: 3 + 50 * longer });
    await check({ variant, size: 6, min_clues: 3, max_clues: 10, max_rating: 2.4, symmetry: "rotate180", count: 1 + 10 * longer });
    // The plain solver takes seconds to list the 9! orders of a row.
    if (longer || !["sandwich", "skyscraper"].includes(variant)) await check({ variant, count: 1 + 20 * longer });
    if (longer) await check({ variant, min_clues: 12, max_clues: 24, min_rating: 2.5, max_rating: 7, count: 5 });
  });

test("several variants are each needed, in whatever order they are named", async () => {
  for (const variant of ["thermo,anti_king", "killer,arrow", "jigsaw,diagonal,renban", "kropki,non_consecutive", "thermo,whisper,xv,little_killer"])
    await check({ variant, size: 8, count: 1 + 5 * longer });
  assert.equal(command({ variant: "xv,classic,thermo" }).stdout, command({ variant: "thermo+xv" }).stdout);
});

test("the number of givens", async () => {
  await check({ max_clues: 21, rate: false, count: 2 });
  await check({ min_clues: 45, max_clues: 45, difficulty: "hard", count: 2 });
  await check({ min_clues: 80 });
  await check({ min_clues: 30, max_clues: 32, symmetry: "rotate90", count: 3 });
  await check({ variant: "thermo", size: 6, max_clues: 0 });
  const spread = await check({ min_clues: 30, max_clues: 34, count: 40 });
  assert.equal(new Set(spread.map(({ clues }) => clues)).size, 5);
});

test("a range of ratings", async () => {
  for (const range of [{ max_rating: 1 }, { min_rating: 2.55, max_rating: 2.65 }, { min_rating: 7 }, { min_rating: 4, difficulty: "hard" }])
    await check({ ...range, count: 2 });
});

test("a pattern, however it is written", async () => {
  const pattern = ".x.x.xx..x...x.x...x..x.x..x..x.....x...x...x.....x..x..x.x..x...x.x...x..xx.x.x.";
  const puzzles = await check({ pattern, count: 2 });
  const rows = pattern.match(/.{9}/g) ?? [];
  const bits = rows.map((row) => [...row].map((cell) => Number(cell === "x")));
  for (const same of [puzzles[1].puzzle, puzzles[1].puzzle.replaceAll(".", "x"), JSON.stringify(bits), rows.join("\r\n---+---+---\r\n"), pattern.replaceAll(".", "-").replaceAll("x", "#")])
    assert.deepEqual((await ask({ pattern: same, count: 2 })).json.puzzles, puzzles, same);
  for (const variant of ["thermo", "jigsaw", "killer"]) await check({ variant, pattern: "x....x.x..x...............x...x....x" });
});

test("practice gives the position at which a hint takes the technique", async () => {
  for (const options of [{ technique: "pointing" }, { technique: "xy_wing" }, { technique: "w_wing" }, { technique: "rule_pointing", variant: "renban" }]) {
    const [{ puzzle, rules, entries, candidates }] = await check({ ...options, practice: true });
    const hint = (await service.post("/sudoku/hint", { puzzle, rules, entries, candidates })).json;
    assert.equal(hint.steps[0].technique, options.technique);
  }
  for (const technique of ["remote_pair", "forcing_chain"]) {
    const [{ puzzle, entries, candidates }] = await check({ technique, practice: true });
    assert.equal((await service.post("/sudoku/hint", { puzzle, entries, candidates, technique })).json.steps[0].technique, technique);
  }
});

test("every format goes back into sudoku, rate and render", async () => {
  for (const options of [{}, { variant: "thermo,kropki" }, { variant: "jigsaw,diagonal" }, { variant: "killer", size: 6 }, { technique: "pointing", practice: true }]) {
    const reply = await ask({ ...options, count: 2 });
    const { puzzles } = reply.json;
    const picture = cli(["sudoku", "render"], { input: reply.text }).stdout;
    assert.match(picture, /<svg/);
    for (const format of ["text", "csv", "ndjson", "json"]) {
      const input = (await ask({ ...options, count: 2, format })).text;
      assert.equal(cli(["sudoku"], { input }).stdout, puzzles.map(({ solution }) => `${solution} unique\n`).join(""), input);
      assert.deepEqual(cli(["sudoku", "rate"], { input }).stdout.match(/^[\d.]+/gm)?.map(Number), puzzles.map(({ rating }) => rating));
      assert.equal(cli(["sudoku", "render"], { input }).stdout.match(/<path/g)?.length, picture.match(/<path/g)?.length, input);
    }
  }
});

test("a seed gives the same variants on every kernel and thread count", () => {
  const options = { variant: "arrow,sandwich,anti_king", size: 6, max_clues: 4, count: 12 };
  const { stdout } = command(options);
  assert.equal(stdout.split("\n").length, 13);
  for (const [index, isa] of isas.entries()) assert.equal(command({ ...options, threads: index + 1 }, { BACKTRACK_ISA: isa }).stdout, stdout);
});

test("dials that cannot be met are refused at once", async () => {
  const twoEmptyRows = ".".repeat(18) + "x".repeat(63);
  for (const [options, field, detail] of [
    [{ max_clues: 16 }, "max_clues", /fewer than 17/],
    [{ max_clues: 7, size: 6 }, "max_clues", /fewer than 8/],
    [{ max_clues: 7, variant: "anti_knight" }, "max_clues", /fewer than 8/],
    [{ min_clues: 81 }, "min_clues", /more than 80/],
    [{ min_clues: 78, variant: "thermo" }, "min_clues", /more than 77/],
    [{ min_clues: 30, max_clues: 29 }, "min_clues", /above max_clues/],
    [{ min_clues: 30, max_clues: 31, symmetry: "rotate90" }, "symmetry", /no number/],
    [{ min_rating: 5, max_rating: 4 }, "min_rating", /above max_rating/],
    [{ min_rating: 3, difficulty: "easy" }, "min_rating", /difficulty/],
    [{ max_rating: 3, technique: "x_wing" }, "max_rating", /technique/],
    [{ min_rating: 2.1, max_rating: 2.2 }, "min_rating", /from 2.1 to 2.2/],
    [{ min_rating: 3, size: 4 }, "min_rating", /size 4/],
    [{ min_rating: "nan" }, "min_rating", /number/],
    [{ max_rating: 4, rate: false }, "rate", /leave out/],
    [{ practice: true }, "practice", /technique/],
    [{ technique: "rule_pointing" }, "technique", /never/],
    [{ technique: "w_wing", difficulty: "easy" }, "difficulty", /never/],
    [{ variant: "thermo,termo" }, "variant", /"termo" is no variant.*little_killer/],
    [{ variant: "" }, "variant", /no variant/],
    [{ variant: "jigsaw,windoku" }, "variant", /No grid/],
    [{ variant: "anti_king", size: 4 }, "variant", /No grid/],
    [{ pattern: "x.".repeat(40) }, "pattern", /80 cells/],
    [{ pattern: "x.?".repeat(27) }, "pattern", /after 2 cells/],
    [{ pattern: "x".repeat(16).padEnd(81, ".") }, "pattern", /fewer than 17/],
    [{ pattern: twoEmptyRows }, "pattern", /swapped/],
    [{ pattern: twoEmptyRows, size: 6 }, "size", /size 9/],
    [{ pattern: twoEmptyRows, max_clues: 30 }, "pattern", /sets the number/],
    [{ pattern: twoEmptyRows, symmetry: "rotate180" }, "symmetry", /does not have/],
    [{ count: 100001 }, "count", /command line/],
  ]) {
    const { json } = await ask(options);
    assert.deepEqual([json.code, json.field], ["bad_parameter", field], JSON.stringify(options));
    assert.match(json.detail, /** @type {RegExp} */ (detail));
  }
});
