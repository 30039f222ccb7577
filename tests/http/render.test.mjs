// Puzzles as pictures and books: their values, labels and solutions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { drawingClient, query, readPdf } from "../support/drawings.mjs";
import { program } from "../support/program.mjs";
import { isomorph, seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);
const { render, picture, book, refused } = drawingClient(service);

const classic = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
const small = "12..34....21..43";
const smallSolution = "1234341243212143";
const hostile = '<script>&"(é\\';
const random = seeded(9);
const many = (count) => Array.from({ length: count }, () => isomorph(classic, random));

/** The grid that a picture's last frame shows. */
function gridOf(svg, size) {
  const cells = Array(size * size).fill(".");
  const frame = svg.slice(svg.lastIndexOf("<g transform"));
  for (const [, x, y, symbol] of frame.matchAll(/<text x="(\d*50)" y="(\d+)">(.)</g))
    cells[Math.floor(y / 100) * size + Math.floor(x / 100)] = symbol;
  return cells.join("");
}

test("each value is drawn in its cell, at every size", async () => {
  for (const size of [4, 6, 9, 12, 16, 25]) {
    const symbols = ".123456789ABCDEFGHIJKLMNOP";
    const puzzle = Array.from({ length: size * size }, () => symbols[random(size + 1)]).join("");
    assert.equal(gridOf(await picture({ puzzle }), size), puzzle);
  }
  assert.equal(
    query(await picture({ puzzle: `&${".".repeat(15)}`, symbols: "w@&z" }), "string(//E:text)"),
    "&",
  );
});

test("a solution is found, or checked if it is given", async () => {
  const puzzle = "12..3.1..3.1..43";
  assert.equal(gridOf(await picture({ puzzle, solutions: true }), 4), smallSolution);
  const given = (solution) => ({ puzzles: [{ puzzle: small, solution }], solutions: true });
  assert.equal(gridOf(await picture(given(smallSolution)), 4), smallSolution);
  for (const wrong of ["1234341243212134", "2143341243211234", small, classic])
    await refused(given(wrong), "bad_grid", "puzzles", /^Puzzle 1: solution does not solve/);
});

test("regions have thick borders, and cages their outlines and sums", async () => {
  const regions = ["aaab", "acbb", "ccdb", "cddd"];
  const cages = [
    {
      sum: 7,
      cells: [
        [0, 0],
        [0, 1],
        [1, 0],
      ],
    },
  ];
  const svg = await picture({ regions, cages, diagonal: true, captions: false });
  const linesOf = (path) => query(svg, `string(${path}/@d)`).split("M").slice(1);
  const thick = linesOf("//E:path[last()]");
  assert.ok(thick.includes("100 100 300 100") && thick.includes("300 0 300 100"), `${thick}`);
  assert.ok(!thick.some((line) => line.startsWith("0 100 ")), `${thick}`);
  const outline = linesOf("//E:path[@stroke-dasharray]");
  assert.equal(outline.length, 8);
  assert.ok(outline.includes("90 90 190 90") && outline.includes("90 90 90 190"), `${outline}`);
  assert.equal(query(svg, "string(//E:text)"), "7");
  assert.equal(query(svg, "count(//E:rect[@width=100])"), "8");
});

test("pencil marks are drawn in empty cells", async () => {
  const candidates = Array.from({ length: 16 }, (_, cell) => (cell === 2 ? [3, 4] : []));
  const svg = await picture({ puzzle: small, candidates });
  assert.equal(query(svg, "count(//E:text)"), "10");
});

test("a title and a label come out as typed", async () => {
  const request = { title: hostile, puzzles: [{ puzzle: classic, label: `${hostile})` }] };
  const svg = await picture(request);
  assert.equal(query(svg, "count(//E:script)"), "0");
  assert.equal(query(svg, "string(//E:title)"), hostile);
  assert.equal(query(svg, "string((//E:text)[1])"), hostile);
  assert.equal(query(svg, "string((//E:text)[2])"), `${hostile})`);
  const { pages, info } = await book(request);
  assert.equal(pages[0].split("\n")[0], hostile);
  assert.ok(pages[0].includes(`${hostile})`));
  assert.equal(info.match(/^Title: +(.*)/)[1], hostile);
});

test("text that a format cannot show is refused", async () => {
  const pdf = { puzzle: classic, format: "pdf" };
  await refused({ ...pdf, title: "数独" }, "bad_parameter", "title", /"数" \(U\+6570\).*format=svg/);
  await refused({ ...pdf, title: "a\u00adb" }, "bad_parameter", "title", /U\+00AD/);
  assert.equal(query(await picture({ puzzle: classic, title: "数独" }), "string(//E:title)"), "数独");
  for (const title of ["a\nb", "\u0001", "\uffff"])
    await refused({ puzzle: classic, title }, "bad_parameter", "title", /not printable/);
  const puzzles = [classic, { puzzle: classic, label: "ש" }];
  await refused({ puzzles, format: "pdf" }, "bad_parameter", "puzzles", /^Puzzle 2: label has "ש"/);
});

test("a request that cannot be drawn says why", async () => {
  const puzzle = classic;
  await refused({}, "bad_parameter", "puzzle", /missing/);
  await refused({ puzzle, per_page: 2 }, "bad_parameter", "per_page", /format=pdf/);
  await refused({ puzzle, format: "pdf", per_page: 3 }, "bad_parameter", "per_page", /1, 2, 4 or 6/);
  await refused({ puzzle, stats: null }, "bad_parameter", "stats", /must be an object/);
  await refused({ puzzles: [] }, "bad_parameter", "puzzles", /at least one/);
  await refused({ puzzles: [puzzle], diagonal: true }, "bad_parameter", "diagonal", /beside puzzles/);
  await refused({ puzzles: Array(1001).fill(small) }, "bad_parameter", "puzzles", /At most 1000/);
  await refused({ puzzles: [puzzle, "123"] }, "bad_grid", "puzzles", /^Puzzle 2: /);
  await refused({ puzzles: [{ puzzle, diagnal: true }] }, "bad_parameter", "puzzles", /"diagonal"/);
  await refused({ puzzle: ".".repeat(81), format: "pdf" }, "not_unique", "puzzle", /solutions=false/);
  const clash = await render({ puzzles: [puzzle, `11${".".repeat(79)}`], format: "pdf" });
  assert.match(clash.json.detail, /^Puzzle 2: The givens clash/);
  assert.deepEqual(clash.json.conflicts[0].cells, [
    [0, 0],
    [0, 1],
  ]);
});

test("a text of several puzzles is a book, also on the command line", async () => {
  const text = `${many(4).join("\n")}\n${JSON.stringify({ puzzle: classic, label: "Last" })}\n`;
  const reply = await service.post("/sudoku/render?format=pdf", text);
  const { pages } = readPdf(reply.bytes);
  assert.equal(pages.length, 3);
  assert.match(pages[1], /Last/);
  const printed = execFileSync(program, ["sudoku", "render", "--format", "pdf"], { input: text });
  assert.ok(printed.equals(reply.bytes));
  const broken = await service.post("/sudoku/render", `${text}${classic.slice(1)}\n`);
  assert.match(broken.json.detail, /^Puzzle 6: .*80/);
});

test("the generator's reply is a request, and gives the book that it would print itself", async () => {
  for (const variant of ["classic", "diagonal", "jigsaw", "killer"]) {
    const target = `/sudoku/generate?count=3&seed=5&variant=${variant}`;
    const reply = await service.post("/sudoku/render?format=pdf", (await service.get(target)).text);
    assert.match(readPdf(reply.bytes).pages[0], /seed 5/);
    assert.ok(reply.bytes.equals((await service.get(`${target}&format=pdf`)).bytes), variant);
  }
  const printed = execFileSync(program, ["sudoku", "generate", "--count", "60", "--format", "pdf"]);
  assert.equal(readPdf(printed).pages.length, 15 + 5);
});

test("queens are drawn where the solution has them", async () => {
  for (const request of [
    { n: 1 },
    { n: 8 },
    { n: 1000 },
    { board: ["...#.", ".....", "....Q", ".....", "....."] },
  ]) {
    const { solution } = (await service.post("/queens", { ...request, goal: "one" })).json;
    const { text } = await service.post("/queens", { ...request, goal: "one", format: "svg" });
    assert.equal(query(text, "count(//E:use)"), `${solution.length}`);
    for (const [, x, y] of text.matchAll(/<use [^>]*x="(\d+)" y="(\d+)"/g))
      assert.equal(solution[y / 100], x / 100);
  }
  assert.equal((await service.get("/queens?n=1001&format=svg")).json.field, "format");
});
