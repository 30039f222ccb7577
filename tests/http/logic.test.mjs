// POST /sudoku/hint and /sudoku/rate, and their commands.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli } from "../support/program.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

const small = "1..4.41.2.4..3.1";
const smallSolved = "1234341221434321";
const xWing = ".....1.......6...51.82..64.7.4...1....1.3...9...5.7...8....3...2.7...49..4......8";
const nested =
  "6..7...42..31...2...5........7..89.6A...48..9...42...9...56...3..56..1.." +
  ".C...1...B...B2...8...7...6...A...28..71..3C..9...A5...1...43..2........";

/** @param {string} target @param {any} request */
async function answer(target, request) {
  const { status, json } = await service.post(target, request);
  assert.equal(status, 200, JSON.stringify(json));
  return json;
}

/** @param {any} request */
const hint = (request) => answer("/sudoku/hint", request);
/** @param {any} request */
const rate = (request) => answer("/sudoku/rate", request);

/** Follows hints to the end as a player would, and returns the steps. @param {any} request */
async function play(request) {
  const { solution } = await answer("/sudoku", request);
  const size = Math.sqrt(solution.length);
  const entries = Array(solution.length).fill(0);
  const steps = [];
  for (let candidates; ; ) {
    const reply = await hint({ ...request, entries, candidates });
    if (reply.status === "solved") return steps;
    assert.equal(reply.status, "step");
    assert.equal(reply.steps.flatMap((step) => step.placements).length, 1);
    candidates = reply.candidates;
    for (const { cell: [row, column], value } of reply.steps.flatMap((step) => step.eliminations)) {
      assert.ok(candidates[row][column].includes(value));
      candidates[row][column] = candidates[row][column].filter((each) => each !== value);
    }
    const [{ cell, value }] = reply.steps.at(-1).placements;
    assert.equal(value, parseInt(solution[cell[0] * size + cell[1]], 36));
    entries[cell[0] * size + cell[1]] = value;
    steps.push(...reply.steps);
  }
}

test("a rating names its hardest step and counts the rest", async () => {
  const { steps, stats, ...rating } = await rate({ puzzle: xWing, explain: true });
  assert.deepEqual([rating.rating, rating.difficulty, rating.hardest, rating.lower_bound], [3.2, "hard", "x_wing", false]);
  const counts = {};
  for (const { technique } of steps) counts[technique] = (counts[technique] ?? 0) + 1;
  assert.deepEqual(rating.techniques, counts);
  assert.deepEqual({ ...(await rate(xWing)), stats }, { ...rating, stats });
});

test("max_rating stops early, with a lower bound", async () => {
  const ratings = [];
  for (const max_rating of [3.1, 3.2]) {
    const { rating, lower_bound } = await rate({ puzzle: xWing, max_rating });
    ratings.push([rating, lower_bound]);
  }
  assert.deepEqual(ratings, [[3.2, true], [3.2, false]]);
  assert.equal((await service.post("/sudoku/rate?max_rating=2", xWing)).json.rating, 2.1);
  for (const max_rating of [0.9, 89, "hard", [9]]) {
    const { json } = await service.post("/sudoku/rate", { puzzle: xWing, max_rating });
    assert.deepEqual([json.code, json.field], ["bad_parameter", "max_rating"]);
  }
});

const stalled = "....4..68..863.724..4.7..134.975..3....91.485.....42799...27.4..124...97743.9..52";

test("a hint has only the steps that its placement needs", async () => {
  const { nudge, steps } = await hint({ puzzle: stalled });
  assert.deepEqual([steps.length, steps[0].technique, steps[1].placements[0].cell], [2, "x_wing", [5, 3]]);
  assert.match(nudge, /^Look for an X-Wing/);
  assert.deepEqual(steps[0].views[0].marks.map((mark) => mark.role), ["base", "base", "cover", "cover"]);
});

test("all lists the steps of a position, easiest first, and technique picks among them", async () => {
  const { steps } = await hint({ puzzle: stalled, all: true, limit: 1000 });
  const ratings = steps.map((step) => step.rating);
  assert.deepEqual(ratings, [...ratings].sort((a, b) => a - b));
  assert.deepEqual((await hint({ puzzle: stalled, all: true, limit: 5 })).steps, steps.slice(0, 5));
  for (const technique of ["pointing", "x_wing", "als_xz"]) {
    const own = steps.filter((step) => step.technique === technique);
    assert.ok(own.length > 0, technique);
    assert.deepEqual((await hint({ puzzle: stalled, technique, limit: 1000 })).steps, own);
  }
  const none = await hint({ puzzle: stalled, technique: "full_house" });
  assert.deepEqual([none.status, none.steps, none.nudge], ["step", [], "No such step applies here."]);
});

test("an avoidable rectangle has corners that the player filled, and no givens", async () => {
  const puzzle = ".3.5..67.4.6..1.9..2..8....2..8.5.6...1......9.....32.....5.8.....34.1.....1.6...";
  const entries = "1....................6...1.................8....4.7....1.....4..9...8.5.8......3.";
  const technique = "avoidable_rectangle";
  const { steps } = await hint({ puzzle, entries, technique });
  assert.deepEqual(steps[0].eliminations, [{ cell: [3, 2], value: 7 }]);
  const allGiven = [...puzzle].map((symbol, cell) => (symbol === "." ? entries[cell] : symbol)).join("");
  assert.deepEqual((await hint({ puzzle: allGiven, technique })).steps, []);
});

test("a full grid rates 0, and its hint is that it is solved", async () => {
  const { rating, hardest, lower_bound } = await rate(smallSolved);
  assert.deepEqual([rating, hardest, lower_bound], [0, null, false]);
  assert.equal((await hint({ puzzle: small, entries: smallSolved })).status, "solved");
});

for (const variant of ["classic", "diagonal", "jigsaw", "killer"])
  test(`hints lead a player to the end, by steps that can be drawn (${variant})`, async () => {
    const { json } = await service.get(`/sudoku/generate?variant=${variant}&difficulty=hard&seed=1`);
    const { puzzle, regions, diagonal, cages } = json.puzzles[0];
    const request = { puzzle, regions, diagonal, cages };
    const steps = await play(request);
    assert.ok(steps.every((step) => step.views.length > 0 && step.technique !== "trial"));
  });

test("nested chains rate a hard puzzle, unless max_rating leaves them out", async () => {
  const exact = await rate(nested);
  const bound = await rate({ puzzle: nested, max_rating: 8.9 });
  assert.deepEqual([exact.lower_bound, bound.lower_bound, bound.hardest, bound.difficulty], [false, true, "trial", "diabolical"]);
  assert.ok(bound.rating >= 9 && bound.rating <= exact.rating);
});

test("hints follow rules, and their views name them", async () => {
  const rules = [{ type: "anti_king" }, { type: "thermo", cells: ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5"] }];
  const { solution } = await answer("/sudoku", { puzzle: ".".repeat(36), rules });
  const puzzle = ".".repeat(6) + solution.slice(6);
  const { steps } = await hint({ puzzle: puzzle.replace(/[12]/g, "."), rules, technique: "rule_exclusion" });
  assert.match(steps[0].explanation, /the thermometer from r1c1/);
  assert.equal(steps[0].views[0].marks[0].rule, 1);
  assert.equal((await play({ puzzle, rules })).length, 6);
});

test("mistakes come first, among entries and among marks", async () => {
  const candidates = Object.assign(Array(16).fill(null), { 4: [1, 2], 7: [2, 3] });
  const reply = await hint({ puzzle: small, entries: ".22.............", candidates });
  assert.deepEqual([reply.status, reply.steps, reply.mistakes], ["mistake", [], [[0, 2], [1, 0]]]);
  assert.equal(reply.nudge, "The entry in r1c3 is wrong. The marks in r2c1 leave out the right value.");
  assert.deepEqual(reply.candidates[3], [[4], [], [], []]);
  assert.deepEqual((await hint({ puzzle: small, entries: "2..............." })).mistakes, [[0, 0]]);
  const { nudge } = await hint({ puzzle: small, candidates });
  assert.equal(nudge, "The marks in r2c1 leave out the right value.");
});

test("marks are part of a puzzle whose givens allow several solutions", async () => {
  const candidates = [...smallSolved].map((symbol, cell) => (cell ? [Number(symbol)] : [1, 2, 3, 4]));
  const { steps } = await hint({ puzzle: ".".repeat(16), candidates });
  assert.deepEqual(steps[0].placements, [{ cell: [0, 0], value: 1 }]);
  assert.equal((await rate({ puzzle: ".".repeat(16), candidates })).rating, 1.2);
});

test("sentences write values as the request did", async () => {
  const { steps } = await hint({ puzzle: "W..Z.ZW.X.Z..Y.W", symbols: "WXYZ" });
  assert.equal(steps[0].explanation, "There is only one place left for X in box 1, so r1c2 is X.");
  const { solution } = (await service.get("/sudoku/generate?size=12&seed=1")).json.puzzles[0];
  const puzzle = solution.replace("C", ".");
  assert.match((await hint({ puzzle })).steps[0].explanation, /^Only C is missing/);
  const numbers = [...puzzle].map((symbol) => parseInt(symbol, 36) || 0);
  assert.match((await hint({ puzzle: numbers })).steps[0].explanation, /^Only 12 is missing/);
});

for (const target of ["/sudoku/hint", "/sudoku/rate"])
  test(`${target} refuses a puzzle without one solution`, async () => {
    const refusals = [
      [".".repeat(16), "not_unique", "multiple"],
      ["12.....3......4.", "not_unique", "unsolvable"],
      ["11..............", "conflict", undefined],
    ];
    for (const [puzzle, code, verdict] of refusals) {
      const { status, json } = await service.post(target, { puzzle });
      assert.deepEqual([status, json.code, json.verdict], [422, code, verdict]);
    }
  });

test("the command line rates a batch, and explains one puzzle", async () => {
  const input = `${smallSolved}\n${xWing}\n${nested}\n`;
  const { stdout } = cli(["sudoku", "rate"], { input });
  assert.match(stdout, /^0\.0 easy -\n3\.2 hard x_wing\n9\.\d diabolical \w+_chains\w*\n$/);
  assert.equal((await service.post("/sudoku/batch?op=rate&format=text", input)).text, stdout);
  const first = "1. hidden_single (1.2): There is only one place left for 2 in box 1, so r1c2 is 2.\n";
  const explained = cli(["sudoku", "rate", "--explain"], { input: small }).stdout;
  assert.ok(explained.startsWith(first) && explained.endsWith("\n1.2 easy hidden_single\n"), explained);
  assert.equal(cli(["sudoku", "hint"], { input: small }).stdout, `Look for a hidden single in box 1.\n${first}`);
});
