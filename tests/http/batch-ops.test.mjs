// Any operation on a whole file: the same answers as alone, with the file's own columns kept.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cli } from "../support/program.mjs";
import { isomorph, seeded } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService({ threads: 3 });
after(service.stop);

const classic = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
const solved = "962415378185763429374928561496157832218396745753284196531672984649831257827549613";
const random = seeded(5);

/** @param {string} text */
const recordsOf = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));

/** RFC 4180, into rows of fields. @param {string} text */
function rowsOf(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^,"\n]*))([,\n])/gy)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** @param {string} query @returns {Promise<any[]>} */
const generate = async (query) => (await service.get(`/sudoku/generate?seed=3&${query}`)).json.puzzles;

const made = [
  ...(await generate("count=4")),
  ...(await generate("count=2&size=4")),
  ...(await generate("count=2&size=6&variant=killer")),
  ...(await generate("count=2&size=6&variant=diagonal")),
];

/** A puzzle as it was made, or with a cell changed, emptied or lost. @param {string} puzzle */
function disturb(puzzle) {
  const cell = random(puzzle.length);
  return puzzle.slice(0, cell) + [puzzle[cell], puzzle[cell], "1", ".", ""][random(5)] + puzzle.slice(cell + 1);
}

/** @type {[string, Record<string, any>, (puzzle: any) => object][]} */
const ops = [
  ["solve", {}, () => ({})],
  ["solve", { limit: 50, list: 2 }, () => (random(2) ? { limit: 1 } : {})],
  ["rate", { explain: true }, () => (random(2) ? { explain: false } : {})],
  ["hint", {}, ({ solution }) => ({ entries: disturb(solution.slice(0, 9).padEnd(solution.length, ".")) })],
  ["check", {}, ({ solution }) => ({ entries: disturb(solution) })],
  ["analysis", {}, () => ({})],
  ["canonical", {}, () => ({})],
  ["convert", { to: "fpuzzles" }, () => ({})],
  ["shuffle", { count: 2, seed: "7" }, () => ({})],
];

for (const [op, shared, own] of ops)
  test(`${op} ${Object.keys(shared)} gives the same answer in a batch as alone`, async () => {
    const requests = [...made, ...made].map((each) => ({
      puzzle: disturb(each.puzzle),
      ...(["canonical", "shuffle"].includes(op) ? {} : { cages: each.cages, diagonal: each.diagonal }),
      ...own(each),
    }));
    const body = requests.map((request, id) => JSON.stringify({ id, ...request })).join("\n");
    const target = `/sudoku/batch?${new URLSearchParams({ op, ...shared })}`;
    const records = recordsOf((await service.post(target, body)).text).slice(0, -1);
    assert.equal(records.length, requests.length);
    for (const [index, { line, input, ...answer }] of records.entries()) {
      const { json } = await service.post(op === "solve" ? "/sudoku" : `/sudoku/${op}`, { ...shared, ...requests[index] });
      const alone = { ...json, ...(json.code && { status: "invalid" }) };
      const echoes = op === "solve" ? ["puzzle", ...("limit" in shared ? [] : ["count", "complete"])] : [];
      for (const name of ["stats", "title", ...echoes]) delete alone[name];
      assert.deepEqual([line, input, answer], [index + 1, { id: index }, alone]);
    }

    const [names, ...rows] = rowsOf((await service.post(`${target}&format=csv`, body)).text);
    assert.equal(rows.length, records.flatMap((record) => record.puzzles ?? [record]).length);
    assert.ok(rows.every((row) => row.length === names.length));
    const lines = (await service.post(`${target}&format=text`, body)).text.trimEnd().split("\n");
    assert.equal(lines.length, rows.length);
  });

test("CSV gives each row back as it was sent, and keeps a spreadsheet from running any", async () => {
  const notes = ["007", "a,b", 'say "hi"\nagain', "-1.5", "+2e3", "é", " x ", "=SUM(A1)", "@a", "-1+2", "+", "\tb"];
  for (const separator of [",", ";"]) {
    const quote = (text) => (/["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text);
    const lines = [["=note", "puzzle", "solution"], ...notes.map((note, index) => [quote(note), classic.slice(index === 2 ? 1 : 0), "?"])];
    const input = lines.map((fields) => `${fields.join(separator)}\r\n`).join("");
    const { text, type } = await service.post("/sudoku/batch?format=csv", input);
    assert.deepEqual([type, cli(["sudoku", "--format", "csv"], { input }).stdout], ["text/csv", text]);
    const [names, ...rows] = rowsOf(text);
    assert.deepEqual(names, ["'=note", "puzzle", "solution", "status", "answer_solution", "detail", "more"]);
    assert.deepEqual(rows.map(([note]) => note), notes.map((note, index) => (index < 7 ? note : `'${note}`)));
    assert.deepEqual(rows[0], ["007", classic, "?", "unique", solved, "", ""]);
    assert.deepEqual(rows[2].slice(3, 5), ["invalid", ""]);
    assert.match(rows[2][5], /80 cells/);
  }
});

test("in CSV the first record names the columns, and nothing that lacks one is lost", () => {
  const csv = (input, ...words) => rowsOf(cli(["sudoku", ...words, "--format", "csv"], { input }).stdout);
  assert.deepEqual(csv(`Title\n${classic}\n`)[1], ["2", classic, "unique", solved, "", ""]);
  const records = [{ id: 1, tags: ["a"], puzzle: classic }, { puzzle: classic, id: null, extra: "x", limit: 1 }];
  const [names, first, second] = csv(records.map((record) => JSON.stringify(record)).join("\n"));
  assert.deepEqual([names.slice(0, 4), first.slice(0, 2), second.slice(0, 4)], [["id", "tags", "puzzle", "status"], ["1", '["a"]'], ["", "", classic, "solved"]]);
  assert.deepEqual(JSON.parse(second[6]), { count: 1, complete: false, input: { extra: "x", limit: 1 } });
  assert.deepEqual(csv(`id,puzzle\n1,${classic}\npuzzle,id\n${classic},2\n`, "rate").map((row) => row.slice(0, 4).join()), [
    "id,puzzle,status,rating",
    `1,${classic},ok,1.2`,
    `2,${classic},ok,1.2`,
  ]);
});

test("flags apply to every record of a file that has several", () => {
  const input = "123.3...........\n".repeat(2);
  assert.equal(cli(["sudoku", "--diagonal"], { input }).stdout, "1234341243212143 unique\n".repeat(2));
  assert.match(cli(["sudoku", "batch", "--diagonal", "--op", "hint"], { input }).stdout, /^([^-].*r\dc\d.*\n){2}$/);
  assert.equal(cli(["sudoku", "--symbols", "WORD"], { input: "W..D.DW.O.D..R.W\n".repeat(2) }).stdout, "WORDRDWOOWDRDROW unique\n".repeat(2));
  assert.equal(cli(["sudoku", "check"], { input: `puzzle,entries\n${classic},${solved}\n${classic},\n` }).stdout, "solved\nunsolved 0 43\n");
  assert.match(cli(["sudoku", "batch", "--explain"], { input }).stderr, /"explain" is not an option of \/sudoku\./);
});

test("a record's own timeout ends only that record", async () => {
  const body = [{ puzzle: ".".repeat(81), limit: 1e12, timeout_ms: 20 }, { puzzle: classic }].map((record) => JSON.stringify(record));
  const [late, next, { summary }] = recordsOf((await service.post("/sudoku/batch", body.join("\n"))).text);
  assert.deepEqual([late.code, next.status, summary.complete], ["time_limit", "unique", true]);
});

test("distinct keeps the first of each set of isomorphs, in order", async () => {
  const originals = (await generate("count=40")).map(({ puzzle }) => puzzle);
  const picks = Array.from({ length: 1500 }, () => random(1 + random(1 + random(originals.length))));
  const body = [...picks.map((pick) => isomorph(originals[pick], random)), "123"].join("\n");
  const firsts = picks.flatMap((pick, index) => (picks.indexOf(pick) === index ? [index + 1] : []));
  const records = recordsOf((await service.post("/sudoku/batch?distinct=true", body)).text);
  const { summary } = records.pop();
  assert.deepEqual(records.map(({ line }) => line), [...firsts, picks.length + 1]);
  assert.deepEqual([summary.records, summary.duplicates, summary.invalid], [1501, 1500 - firsts.length, 1]);
});

for (const size of [4, 6, 9])
  test(`shuffled ${size}x${size} puzzles keep their canonical form, and have their solutions`, async () => {
    const [{ puzzle }] = await generate(`size=${size}`);
    const { text, json } = await service.post("/sudoku/shuffle", { puzzle, count: 200, seed: 1 });
    assert.ok(new Set(json.puzzles.map((each) => each.puzzle)).size > 150);
    assert.equal(cli(["sudoku"], { input: text }).stdout, json.puzzles.map(({ solution }) => `${solution} unique\n`).join(""));
    assert.equal(cli(["sudoku", "canonical", "--distinct"], { input: text }).stdout, cli(["sudoku", "canonical", "--puzzle", puzzle]).stdout);
    const lines = cli(["sudoku", "shuffle", "--puzzle", puzzle, "--count", 2, "--seed", 1]).stdout;
    assert.equal(lines, json.puzzles.slice(0, 2).map((each) => `${each.puzzle} ${each.solution}\n`).join(""));
  });

test("an isomorph has a solution only if there is just one", async () => {
  const { json } = await service.post("/sudoku/shuffle", { puzzle: "1".padEnd(144, ".") });
  assert.deepEqual(Object.keys(json.puzzles[0]), ["puzzle"]);
  assert.equal((await service.post("/sudoku/shuffle", "11".padEnd(81, "."))).json.code, "conflict");
});
