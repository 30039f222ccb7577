// What a printer asks of a book: its fonts, paper, margins, page numbers and sizes of type.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertFontsEmbedded, drawingClient, marginsOf, readPdf, run, smallestText } from "../support/drawings.mjs";
import { isomorph, seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);
const { book, refused } = drawingClient(service);

const classic = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
const random = seeded(9);
const many = (count) => Array.from({ length: count }, () => isomorph(classic, random));
const generated = async (query) => (await service.get(`/sudoku/generate?seed=1&${query}`)).json.puzzles;
const pdf = { puzzle: classic, format: "pdf" };
const firstLine = (page) => page.split("\n")[0];

test("a book of 500 is sound, numbered, and has its solutions at the back", async () => {
  const { pages } = await book({ puzzles: many(500), per_page: 6 });
  assert.equal(pages.length, 84 + 42);
  pages.forEach((page, index) => {
    assert.equal(page.includes("Solutions"), index >= 84);
    assert.equal(page.split("\n")[1], String(index + 1));
  });
  assert.match(pages[83], /^500$/m);
  assert.match(pages.at(-1), /^500$/m);
});

test("puzzles to a page", async () => {
  const puzzles = many(12);
  const count = async (options) => (await book({ puzzles, solutions: false, ...options })).pages.length;
  for (const per_page of [1, 2, 4, 6]) assert.equal(await count({ per_page }), 12 / per_page);
  assert.equal(await count({}), 3);
  assert.equal(await count({ paper: "6x9" }), 6, "four would leave no room to write");
});

test("papers by name and by size", async () => {
  for (const [paper, size] of [
    [undefined, "595.3 x 841.9"],
    ["A5", "419.5 x 595.3"],
    ["letter", "612 x 792"],
    ["legal", "612 x 1008"],
    ["6x9", "432 x 648"],
    ['5.5" × 8.5"', "396 x 612"],
    ["10 x 7 in", "720 x 504"],
    ["170x240mm", "481.9 x 680.3"],
    ["14,8cm x 21cm", "419.5 x 595.3"],
  ])
    assert.equal((await book({ puzzle: classic, paper })).info.match(/Page size: +(.*) pts/)[1], size);
  for (const paper of ["b9", "6x", "6x9x2", "2x9", "170x240", "0x9", "-6x9", "6e0x9", ""])
    await refused({ ...pdf, paper }, "bad_parameter", "paper", /6x9 \(inches\)/);
});

test("the margin stays blank, and the gutter is at the binding", async () => {
  const request = { puzzles: many(2), per_page: 1, paper: "6x9", margin: 0.5, gutter: "0.25in", seed: 3 };
  for (const first_page of [1, 8]) {
    const { bytes, pages } = await book({ ...request, first_page });
    for (const page of [1, 2, 3]) {
      const number = first_page + page - 1;
      const [left, right] = number % 2 ? [54, 36] : [36, 54];
      const blank = marginsOf(bytes, page);
      for (const [side, least] of Object.entries({ left, right, top: 36, bottom: 36 }))
        assert.ok(blank[side] >= least && blank[side] < least + 10, `page ${number}: ${side} is ${blank[side]}`);
      assert.equal(pages[page - 1].split("\n")[1], number % 2 ? `seed 3 ${number}` : `${number} seed 3`);
    }
  }
  const inch = await book({ puzzle: classic, margin: 1 });
  for (const margin of ["1", "25.4mm", "2,54 cm", "72pt"])
    assert.ok((await book({ puzzle: classic, margin })).bytes.equals(inch.bytes), margin);
  for (const margin of [-1, "wide", "1 mile", [1]])
    await refused({ ...pdf, margin }, "bad_parameter", "margin", /such as 0.5/);
  await refused({ ...pdf, margin: 15 }, "bad_parameter", "margin", /in inches/);
  await refused({ ...pdf, gutter: 7 }, "bad_parameter", "gutter", /less than an inch/);
  await refused({ puzzle: classic, gutter: 1 }, "bad_parameter", "gutter", /format=pdf/);
});

test("sections start on a new page, among the puzzles and the solutions", async () => {
  const sections = [{ title: "Easy", count: 5 }, { count: 1 }, { title: "Hard" }];
  const { pages } = await book({ puzzles: many(8), title: "T", sections });
  assert.deepEqual(pages.map(firstLine), [
    ...["T Easy", "T Easy", "T", "T Hard"],
    ...["T Solutions: Easy", "T Solutions", "T Solutions: Hard"],
  ]);
  assert.deepEqual(pages.slice(0, 4).map((page) => page.split("\n")[2]), ["1", "5", "6", "7"]);
  const target = `/sudoku/generate?count=8&format=pdf&title=T&sections=${encodeURIComponent(JSON.stringify(sections))}`;
  assert.deepEqual(readPdf((await service.get(target)).bytes).pages.map(firstLine), pages.map(firstLine));

  for (const [wrong, detail] of [
    ["Easy", /must be a list/],
    [[{ count: 1 }], /add up to 1, but the book holds 2/],
    [[{ title: "A" }, { count: 1 }], /^Section 1: count is missing/],
    [[{ count: 2 }, { title: "B" }], /^Section 2: no puzzle is left/],
    [[{ name: "A" }], /^Section 1: "name" is not a member/],
    [[{ count: 0 }], /^Section 1: count must be/],
    [[{ title: "数" }], /^Section 1: title has "数"/],
  ])
    await refused({ puzzles: many(2), format: "pdf", sections: wrong }, "bad_parameter", "sections", detail);
});

test("no text is under 7 pt, whatever the paper and the puzzles", async () => {
  const killers = await generated("variant=killer&count=7");
  const candidates = Array.from({ length: 81 }, () => [1, 2, 3, 4, 5, 6, 7, 8]);
  const wordy = many(13).map((puzzle) => ({ puzzle, label: "W".repeat(40) }));
  for (const request of [
    { puzzles: killers, per_page: 6 },
    { puzzles: killers, paper: "a5" },
    { puzzles: [...many(3), ...(await generated("size=16&difficulty=easy"))], paper: "6x9" },
    { puzzles: Array(4).fill({ puzzle: classic, candidates }), paper: "a5", solutions: false },
    { puzzles: wordy, title: "Wide ".repeat(20), per_page: 4, paper: "6x9", seed: "18446744073709551615" },
  ]) {
    const { bytes } = await book(request);
    const smallest = smallestText(bytes);
    assert.ok(smallest > 6.99 && smallest < 9.01, `${smallest} pt`);
    assert.ok(Math.min(...Object.values(marginsOf(bytes, 1))) >= 43);
  }
  const crowded = { puzzles: [classic, ...killers], format: "pdf", paper: "a5" };
  await refused({ ...crowded, per_page: 6 }, "bad_parameter", "per_page", /puzzle 2 .* 7 pt. Use per_page=1,/);
  await book({ ...crowded, per_page: 1 });
  const large = { puzzle: `1${".".repeat(624)}`, format: "pdf", solutions: false };
  await refused({ ...large, paper: "4x6" }, "bad_parameter", "paper", /Even alone on a page/);
});

test("a lone solution is as large as its puzzle", async () => {
  const { bytes } = await book({ puzzle: classic });
  const heights = (page) => {
    const words = run("pdftotext", ["-bbox", "-f", page, "-l", page, "-", "-"], bytes);
    return Math.max(...[...words.matchAll(/yMin="(.*?)".*yMax="(.*?)"/g)].map(([, top, bottom]) => bottom - top));
  };
  assert.ok(heights("2") > 30 && Math.abs(heights("2") - heights("1")) < 1);
});

test("Latin, Greek and Cyrillic come out as typed, in embedded fonts", async () => {
  const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
  const letters = range(0x21, 0x7e) + range(0xc0, 0x17f) + range(0x3a3, 0x3ce) + range(0x400, 0x45f);
  const titles = [...letters.match(/.{1,90}/g), "Łatwe Судоку “Ελληνικά” € Ștefan Tiếng Việt", "Plain"];
  for (const title of titles) {
    const { pages, info, bytes } = await book({ puzzles: [{ puzzle: classic, label: title.slice(-9) }], title, solutions: false });
    assert.equal(firstLine(pages[0]), title);
    assert.ok(pages[0].split("\n").includes(title.slice(-9).trim()), pages[0]);
    assert.equal(info.match(/^Title: +(.*)/)[1], title);
    assertFontsEmbedded(bytes);
    assert.ok(bytes.length < 150_000, "the fonts' files have 800 kB");
  }
  const title = "Café Łódź Йошкар-Ола Việt";
  const [composed, decomposed] = await Promise.all(["NFC", "NFD"].map((form) => book({ puzzle: classic, title: title.normalize(form), solutions: false })));
  assert.equal(firstLine(decomposed.pages[0]), title);
  assert.ok(composed.bytes.equals(decomposed.bytes));
});
