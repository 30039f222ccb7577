// GET /sudoku/generate and its command.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli, flags, isas } from "../support/program.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const generate = (options) => service.get(`/sudoku/generate?${new URLSearchParams(options)}`);
const command = (options, env = {}) => cli(["sudoku", "generate", ...flags(options)], { env });
const variants = ["classic", "diagonal", "jigsaw", "killer"];

for (const variant of variants)
  test(`${variant} puzzles go back into solve, rate and render`, async () => {
    for (const size of [4, 6, 9, 12]) {
      const { json } = await generate({ variant, size, count: 2, seed: size });
      assert.equal(json.puzzles.length, 2);
      for (const { solution, clues, rating, difficulty, ...request } of json.puzzles) {
        assert.equal(clues, request.puzzle.replaceAll(".", "").length);
        const solved = (await service.post("/sudoku", request)).json;
        assert.deepEqual([solved.status, solved.solution], ["unique", solution]);
        const rated = (await service.post("/sudoku/rate", request)).json;
        assert.deepEqual([rated.rating, rated.difficulty], [rating, difficulty]);
      }
      assert.equal((await service.post("/sudoku/render", json)).type, "image/svg+xml");
    }
  });

test("the command's lines are a batch", async () => {
  for (const options of [...variants.map((variant) => ({ variant })), { size: 16 }, { size: 4 }]) {
    const { stdout } = command({ ...options, count: 3 });
    const seed = stdout.match(/^# seed (\d+)\n/)?.[1];
    const { puzzles } = (await generate({ ...options, count: 3, seed })).json;
    const expected = puzzles.map(({ solution }) => `${solution} unique\n`).join("");
    assert.equal(cli(["sudoku"], { input: stdout }).stdout, expected);
  }
});

test("a seed gives the same puzzles on every kernel and thread count", async () => {
  const options = { difficulty: "hard", count: 20, seed: "18446744073709551615" };
  const { text } = await generate({ ...options, format: "text" });
  assert.match(text, /^([.1-9]{81} hard [234]\.\d\n){20}$/);
  for (const [index, isa] of isas.entries())
    assert.equal(command({ ...options, threads: index + 1 }, { BACKTRACK_ISA: isa }).stdout, text);
});

test("options that shape the puzzle have unrelated streams", async () => {
  const recipes = [
    {},
    { rate: false },
    ...["easy", "medium", "hard", "diabolical"].map((difficulty) => ({ difficulty })),
    ...["rotate180", "mirror"].map((symmetry) => ({ symmetry })),
    ...["hidden_single", "naked_single"].map((technique) => ({ technique })),
    { variant: "killer" },
  ];
  const grids = new Set();
  for (const recipe of recipes)
    for (const { solution } of (await generate({ ...recipe, seed: 20270101, count: 5 })).json.puzzles)
      grids.add(solution);
  assert.equal(grids.size, 5 * recipes.length);
});

test("pinned seeds keep their puzzles", () => {
  for (const [options, line] of [
    [{ seed: 20270101, difficulty: "easy" }, "8....7.455..4.39...1....2.....35..2..35..6.89....49..19.65.2...7.8.....4..3...... easy 1.2"],
    [{ seed: 20270101, difficulty: "hard" }, "...38..56..6...4.7......2.........4.9...54.6.5..9.1..3.6..........53.....7...63.1 hard 2.6"],
    [{ seed: 1, rate: false }, "........6.36.....2....87..5..89......2..63...4......316..74........2..1..1.....59"],
  ])
    assert.equal(command(/** @type {object} */ (options)).stdout, `${line}\n`);
});

test("without a seed, each reply has its own", async () => {
  const [first, second] = [(await generate({})).json, (await generate({})).json];
  assert.notEqual(first.puzzles[0].puzzle, second.puzzles[0].puzzle);
  assert.deepEqual((await generate({ seed: first.seed })).json.puzzles, first.puzzles);
});

test("rate=false leaves out the rating", async () => {
  const { puzzles } = (await generate({ rate: false })).json;
  assert.deepEqual(Object.keys(puzzles[0]), ["puzzle", "solution", "clues"]);
});

test("a drawing is that of the same puzzles", async () => {
  const { json } = await generate({ count: 2, seed: 3 });
  const drawn = await generate({ count: 2, seed: 3, format: "svg", title: "Two" });
  assert.equal(drawn.text, (await service.post("/sudoku/render", { ...json, title: "Two" })).text);
  assert.match((await generate({ count: 5, format: "pdf", per_page: 4 })).text, /^%PDF/);
});

test("an impossible request names the option at fault", async () => {
  for (const [options, field] of [
    [{ size: 7 }, "size"],
    [{ size: 17 }, "size"],
    [{ count: 0 }, "count"],
    [{ count: 1001, format: "pdf" }, "count"],
    [{ title: "Unused" }, "title"],
    [{ technique: "trial" }, "technique"],
    [{ technique: "cage_single" }, "technique"],
    [{ technique: "x_wing", difficulty: "easy" }, "difficulty"],
    [{ rate: false, difficulty: "easy" }, "rate"],
    [{ technique: "direct_claiming" }, "technique"],
    [{ size: 4, technique: "x_wing" }, "technique"],
    [{ size: 4, difficulty: "hard" }, "difficulty"],
    [{ size: 4, variant: "diagonal", technique: "jellyfish", timeout_ms: 120000 }, "technique"],
  ]) {
    const { json } = await generate(options);
    assert.deepEqual([json.code, json.field], ["bad_parameter", field]);
  }
});

test("csv and ndjson have the members of the JSON reply", async () => {
  const options = { count: 3, seed: 1 };
  const { puzzles } = (await generate(options)).json;
  const rows = puzzles.map((made) => `${made.puzzle},${made.solution},${made.clues},${made.rating.toFixed(1)},${made.difficulty}\n`);
  assert.equal(command({ ...options, format: "csv" }).stdout, `puzzle,solution,clues,rating,difficulty\n${rows.join("")}`);
  assert.deepEqual(command({ ...options, format: "ndjson" }).stdout.trimEnd().split("\n").map((line) => JSON.parse(line)), puzzles);
  assert.match(command({ variant: "anti_king", rate: false, format: "csv" }).stdout, /^puzzle,rules,solution,clues\n[.\d]{81},"\[{""type"":""anti_king""}]",\d{81},\d+\n$/);
  assert.match(cli(["queens", "generate", "--format", "csv"]).stdout, /^regions,stars,solution,difficulty\n"\[""A.*\n$/);
});

test("a stream is the same as one reply", async () => {
  const options = { size: 4, count: 1500, seed: 1 };
  assert.deepEqual(JSON.parse(command({ ...options, format: "json" }).stdout).puzzles, (await generate(options)).json.puzzles);
  assert.equal(command({ ...options, format: "csv" }).stdout, (await generate({ ...options, format: "csv" })).text);
});

test("running out of time gives the puzzles that were made", async () => {
  const options = { size: 6, seed: 1, difficulty: "hard" };
  const late = { ...options, count: 100000, timeout_ms: 200 };
  const { code, partial } = (await generate(late)).json;
  assert.deepEqual([code, partial.seed], ["time_limit", "1"]);
  assert.deepEqual(partial.puzzles, partial.count ? (await generate({ ...options, count: partial.count })).json.puzzles : undefined);
  const lines = (await generate({ ...late, format: "text" })).json.partial;
  assert.equal(lines.text?.match(/hard/g).length ?? 0, lines.count);

  const streamed = cli(["sudoku", "generate", "--json", ...flags({ ...late, count: 1e9 })]);
  const problem = JSON.parse(streamed.stderr);
  assert.equal(problem.code, "time_limit");
  assert.equal(streamed.stdout ? JSON.parse(streamed.stdout).puzzles.length : 0, problem.partial.count);
});
