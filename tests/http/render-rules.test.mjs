// The drawing of variant rules, and the pictures in docs/rules.md. UPDATE=1 redraws those.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { drawingClient, elements, pixelsOf, query, smallestText } from "../support/drawings.mjs";
import { root } from "../support/program.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);
const { picture, book, refused } = drawingClient(service);

const folder = `${root}docs/rules`;
const examples = readFileSync(`${folder}/examples.jsonl`, "utf8").trimEnd().split("\n").map((line) => JSON.parse(line));
const typeOf = (example) => example.rules[0].type;

const puzzle = ".".repeat(81);
const rule = (type, cells, more) => ({ type, cells: cells.split(" "), ...more });
const layer = (...rules) => picture({ puzzle, rules, layer: "rules" });
const wordsOf = (svg) => query(svg, "string(//E:desc)").split("\n");
const textsOf = (svg) => elements(svg, "text").map(({ text }) => text);
const cellsOfTexts = (svg) => elements(svg, "text").map(({ x, y, text }) => [text, Math.floor(y / 100), Math.floor(x / 100)]);
const row = (number) => Array.from({ length: 9 }, (_, column) => `r${number}c${column + 1}`).join(" ");

test("the page of rules has each type, with its members and its current picture", async () => {
  const { schemas } = (await service.get("/openapi.json")).json.components;
  const membersOf = ({ properties }) => Object.keys(properties).filter((name) => name !== "type").sort();
  const types = new Map(schemas.SudokuRules.items.oneOf.map((type) => [type.title, membersOf(type)]));
  assert.deepEqual(examples.map(typeOf).sort(), [...types.keys()].sort());
  const page = readFileSync(`${root}docs/rules.md`, "utf8");
  const rows = [...page.matchAll(/^\| <img src="rules\/(\w+)\.svg".*?> \| `\1` \|(.*?)\|/gm)];
  const listed = rows.map(([, type, members]) => [type, (members.match(/(?<=`)\w+(?=`)/g) ?? []).sort()]);
  assert.deepEqual(new Map(listed), types);

  for (const example of examples) {
    const file = `${folder}/${typeOf(example)}.svg`;
    const svg = await picture({ ...example, captions: false });
    if (process.env.UPDATE) writeFileSync(file, svg);
    assert.ok(readFileSync(file, "utf8") === svg, `${file} is out of date: run this test with UPDATE=1`);
    assert.ok((await service.post("/sudoku", example)).json.solution, `${typeOf(example)} has no solution`);
  }
  assert.equal(readdirSync(folder).length, examples.length + 1);
});

test("a PDF shows each type, and says what it means in type that can be read", async () => {
  const options = { per_page: 1, paper: "4x6", margin: 0.2, solutions: false };
  const { pages, bytes } = await book({ puzzles: examples, ...options });
  assert.ok(smallestText(bytes) >= 7);
  const sentences = [];
  for (const example of examples) sentences.push(...wordsOf(await picture({ ...example, layer: "rules" })));
  assert.equal(new Set(sentences).size, examples.length);
  pages.forEach((page, index) => assert.ok(page.replace(/\s/g, "").includes(sentences[index].replace(/\s/g, "")), page));
});

test("a PDF has its shapes where the SVG has them", async () => {
  const rules = [rule("thermo", "r1c1 r1c2"), rule("even", "r9c1"), rule("ratio", "r5c5 r5c6"), rule("arrow", "r9c9 r8c9")];
  const { bytes } = await book({ puzzle, rules, solutions: false, captions: false, paper: "10x14", margin: 0.5 });
  const { width, pixels } = pixelsOf(bytes, 1);
  const left = 39, cell = (720 - 2 * left) / 9;
  let top = 80;
  while (pixels[top * width + 200] > 50) top++;
  const grey = (x, y) => pixels[Math.round(top + 2 + (y * cell) / 100) * width + Math.round(left + (x * cell) / 100)];
  for (const [x, y] of [[50, 20], [150, 50], [20, 820]]) assert.ok(grey(x, y) > 190 && grey(x, y) < 215, `${x}, ${y}`);
  for (const [x, y] of [[150, 20], [850, 850], [50, 750]]) assert.equal(grey(x, y), 255);
  assert.ok(grey(507, 450) < 30 && grey(811, 850) < 150);
});

test("lines run through the middles of cells, and a jump is thin", async () => {
  const svg = await layer(rule("thermo", "r1c1 r1c2 r2c3 r6c3 r7c3"));
  assert.deepEqual(elements(svg, "polyline").map((line) => [line.points, line["stroke-width"] > 20]), [
    ["50,50 150,50 250,150", true],
    ["250,150 250,550", false],
    ["250,550 250,650", true],
  ]);
  assert.deepEqual(elements(svg, "circle").map(({ cx, cy }) => [cx, cy]), [[50, 50]]);
  assert.deepEqual(textsOf(await layer(rule("arrow", "r1c1 r1c2 r2c2 r3c2", { bulb: 2 }))), []);
  assert.deepEqual(cellsOfTexts(await layer(rule("arrow", "r1c2 r1c1 r2c2 r3c2", { bulb: 2 }))), [["×10", 0, 1], ["×1", 0, 0]]);
});

test("a value is in the words, or on the drawing where a type has several", async () => {
  const whisper = (cells, value) => rule("whisper", cells, { value });
  const same = await layer(whisper("r1c1 r1c2"), whisper("r2c1 r2c2", 5));
  assert.match(wordsOf(same).join("|"), /^[^|]* at least 5\.$/);
  assert.deepEqual(textsOf(same), []);
  const mixed = await layer(whisper("r1c1 r1c2"), whisper("r2c1 r2c2", 4));
  assert.match(wordsOf(mixed).join("|"), /^[^|]* at least N\. N is its number, or 5 if it has none\.$/);
  assert.deepEqual(cellsOfTexts(mixed), [["4", 1, 1]]);
});

test("clues stand outside the frame, and further out if they share a place", async () => {
  const svg = await layer(
    rule("sandwich", row(2), { value: 0 }),
    rule("x_sum", row(2), { value: 17 }),
    rule("skyscraper", row(3).split(" ").reverse().join(" "), { value: 4 }),
    rule("little_killer", "r1c7 r2c8 r3c9", { value: 12 }),
    rule("little_killer", "r9c9", { value: 8 }),
  );
  assert.deepEqual(cellsOfTexts(svg), [["0", 1, -1], ["17", 1, -2], ["4", 2, 9], ["12", -1, 5], ["8", 9, 7]]);
  assert.match(svg, /viewBox="-200 -200 1300 1300"/);
});

test("rules on the same cells do not hide each other", async () => {
  const cages = await layer(rule("cage", "r1c1 r1c2", { value: 3 }), rule("cage", "r1c1 r2c1", { value: 4 }));
  assert.deepEqual(elements(cages, "path").map(({ d }) => d.match(/^M(\d+)/)[1]), ["10", "17"]);
  const [first, second] = elements(cages, "text");
  assert.ok(second.x > first.x + 14);
  const dots = elements(await layer(rule("difference", "r1c1 r1c2"), rule("ratio", "r1c2 r1c1")), "circle");
  assert.ok(dots[0].cx === dots[1].cx && Math.abs(dots[0].cy - dots[1].cy) > dots[0].r + dots[1].r);
});

test("what belongs together has one label", async () => {
  const split = await layer(rule("cage", "r1c1 r5c5", { value: 9 }), rule("cage", "r9c1 r9c2", { value: 9 }));
  assert.deepEqual(textsOf(split), ["9a", "9a", "9"]);
  assert.match(wordsOf(split)[0], /Parts with the same label belong together/);
  const clone = (second) => layer({ type: "clone", groups: [["r1c1", "r1c2"], second] });
  assert.deepEqual(textsOf(await clone(["r5c5", "r5c6"])), ["A", "A"]);
  assert.deepEqual(cellsOfTexts(await clone(["r5c6", "r5c5"])).slice(4), [["#1", 4, 5], ["#2", 4, 4]]);
  const circles = [rule("counting_circles", "r1c1 r2c5"), rule("counting_circles", "r9c9")];
  assert.deepEqual(textsOf(await layer(circles[0])), []);
  assert.deepEqual(textsOf(await layer(...circles)), ["a", "a", "b"]);
  assert.deepEqual(textsOf(await layer(rule("sum", "r1c1 r1c2", { value: 0, coefficients: [1, -2] }))), ["Σ0", "×-2"]);
});

test("a maximum points only at the neighbours that it exceeds", async () => {
  assert.equal(elements(await layer(rule("maximum", "r1c1"), rule("maximum", "r1c2")), "polyline").length, 3);
});

test("the shaded windows are those in which a value may not repeat", async () => {
  for (const size of [4, 6, 8, 9, 12]) {
    const request = { puzzle: "1".repeat(size * size), rules: [{ type: "windoku" }] };
    const { conflicts } = (await service.post("/sudoku/check", request)).json;
    const windows = conflicts.filter(({ unit }) => unit === "windoku").flatMap(({ cells }) => cells);
    const shaded = elements(await picture({ ...request, layer: "rules" }), "rect");
    assert.ok(shaded.length > 0);
    assert.deepEqual(shaded.map(({ x, y }) => [y / 100, x / 100]).sort(), windows.sort());
  }
});

test("the options diagonal and cages are drawn as the rules of those types", async () => {
  const falling = Array.from({ length: 9 }, (_, index) => [index, index]);
  const rules = [falling, falling.map(([down]) => [down, 8 - down])].map((cells) => ({ type: "diagonal", cells }));
  const cells = [[0, 0], [0, 1]];
  assert.equal(
    await picture({ puzzle, diagonal: true, cages: [{ sum: 3, cells }] }),
    await picture({ puzzle, rules: [...rules, { type: "cage", value: 3, cells }] }),
  );
});

test("a layer is clear, and has no values", async () => {
  const request = { puzzle: `5${puzzle.slice(1)}`, rules: [rule("odd", "r1c1")] };
  const tags = async (name) => (await picture({ ...request, layer: name })).match(/(?<=<)\w+/g);
  assert.deepEqual(await tags("rules"), ["svg", "title", "desc", "circle"]);
  assert.deepEqual(await tags("board"), ["svg", "title", "desc", "circle", "path", "path"]);
});

test("a grid with more shapes than a page can take is refused", async () => {
  const cells = Array.from({ length: 313 }, (_, index) => [Math.floor((2 * index) / 25), (2 * index) % 25]);
  const rules = Array(40).fill({ type: "sum", value: 4000, cells });
  for (const format of ["svg", "pdf"])
    await refused({ puzzle: ".".repeat(625), rules, format, solutions: false }, "too_large", undefined, /at most 40000/);
});
