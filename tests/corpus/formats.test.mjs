// The public layouts, and the canonical forms of the 17-clue puzzles.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { cli, data } from "../support/program.mjs";
import { dataLines, isomorph, seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);

/** @type {Record<string, (text: string) => string>} */
const savedAgain = {
  "as it is": (text) => text,
  "with CRLF": (text) => text.replace(/\r?\n/g, "\r\n"),
  "with CR": (text) => text.replace(/\r?\n/g, "\r"),
  "with no last line end": (text) => text.trimEnd(),
  "with a BOM and a title": (text) => `\ufeffPuzzles of 8 March 2026\n\n${text.replace("\ufeff", "")}`,
  "in lower case": (text) => text.toLowerCase(),
  "in upper case": (text) => (text.startsWith("{") ? text : text.toUpperCase()),
  "with semicolons": (text) => (text.startsWith("{") ? text : text.replaceAll(",", ";")),
  "with tabs": (text) => (text.startsWith("{") ? text : text.replace(/[,;]/g, "\t")),
};

for (const name of readdirSync(`${data}/formats`).filter((file) => file !== "EXPECTED"))
  test(name, async () => {
    const solutions = dataLines("formats/EXPECTED").slice(0, name.startsWith("one") ? 1 : 2);
    const expected = solutions.map((solution) => `${solution} unique\n`).join("");
    for (const [how, save] of Object.entries(savedAgain)) {
      const input = save(readFileSync(`${data}/formats/${name}`, "utf8"));
      assert.equal(cli(["sudoku"], { input }).stdout, expected, how);
      assert.equal((await service.post("/sudoku/batch?format=text", input)).text, expected, how);
      if (solutions.length === 1)
        assert.equal((await service.post("/sudoku", input)).json.solution, solutions[0], how);
    }
  });

test("the 17-clue puzzles have different canonical forms, which their isomorphs share", () => {
  const puzzles = dataLines("corpora/17clue.txt");
  const random = seeded(1);
  const forms = (list) => cli(["sudoku", "canonical"], { input: list.join("\n") }).stdout;
  const original = forms(puzzles);
  assert.equal(new Set(original.match(/^[.1-9]{81}$/gm)).size, 49158);
  assert.ok(forms(puzzles.map((puzzle) => isomorph(puzzle, random))) === original);
});
