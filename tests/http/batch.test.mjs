import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { text as readText } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { cli, isas, program } from "../support/program.mjs";
import { example, isomorph, seeded, solves } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService({ threads: 3 });
after(service.stop);

const recordsOf = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));
const random = seeded(1);
const sparse = example.puzzle.slice(0, 50).padEnd(81, "0");
const puzzles = Array.from({ length: 20000 }, (_, index) => isomorph(index % 7 ? example.puzzle : sparse, random));

test("answers come in input order, and alike on every kernel and thread count", async () => {
  const input = puzzles.join("\n");
  const { text } = await service.post("/sudoku/batch?format=text", input);
  const lines = text.trimEnd().split("\n");
  assert.equal(lines.length, puzzles.length);
  lines.forEach((line, index) => {
    assert.ok(solves(puzzles[index], line.slice(0, 81)));
    assert.equal(line.slice(82), index % 7 ? "unique" : "multiple");
  });
  for (const [index, isa] of isas.entries())
    assert.ok(cli(["sudoku", "--isa", isa, "--threads", 1 + 2 * index], { input }).stdout === text, isa);
  assert.equal((await service.post("/sudoku", puzzles[7000])).json.solution, lines[7000].slice(0, 81));
});

test("a reply is gzipped if the client asks", async () => {
  for (const count of [1, 7000]) {
    const send = (encodings) =>
      service.request("POST", "/sudoku/batch?format=text", puzzles.slice(0, count).join("\n"), {
        headers: { "Accept-Encoding": encodings },
      });
    const [packed, bare] = [await send("br, GZIP;q=0.5"), await send("gzip;q=0, identity")];
    assert.deepEqual([packed, bare].map(({ headers }) => headers.get("content-encoding")), ["gzip", null]);
    assert.ok(packed.text === bare.text);
    assert.ok(count === 1 || Number(packed.headers.get("content-length")) < 0.55 * bare.text.length);
  }
});

/** Sends a body in parts. The end of each drips until `isLongEnough`, which is told how many drips there were.
 * @param {string} target @param {string[]} parts @param {(drips: number) => Promise<boolean>} [isLongEnough] */
async function sendSlowly(target, parts, isLongEnough = async (drips) => drips > 11) {
  const headers = { "Content-Length": parts.join("").length, "Content-Type": "application/x-www-form-urlencoded" };
  const sending = request(service.url + target, { method: "POST", headers });
  const replied = once(sending, "response");
  for (const part of parts.slice(0, -1)) {
    let sent = part.length - 500;
    sending.write(part.slice(0, sent));
    for (let drips = 0; !(await isLongEnough(drips)); drips++) {
      assert.ok(sent < part.length);
      await setTimeout(20);
      sending.write(part[sent++]);
    }
    sending.write(part.slice(sent));
  }
  sending.end(parts.at(-1));
  return readText((await replied)[0]);
}

test("solving overlaps a slow upload, and gives the same answers", async () => {
  const input = `id,puzzle\n${puzzles.map((puzzle, id) => `${id},${puzzle}\n`).join("").repeat(2)}`;
  const parts = input.match(/[^]{1,1200000}/g) ?? [];
  const expected = cli(["sudoku", "--format", "csv"], { input }).stdout;
  // The answers so far are on the memory account before the body has ended.
  const answersHeld = async () => (await service.metric("backtrack_memory_bytes")) > 1e6;
  assert.ok((await sendSlowly("/sudoku/batch?format=csv", parts, answersHeld)) === expected);
  assert.ok((await sendSlowly("/sudoku/batch", [...parts, "&format=csv"])) === expected);

  const slow = `${".".repeat(256)}\n`.repeat(5000);
  const records = recordsOf(await sendSlowly("/sudoku/batch?timeout_ms=30", [slow, slow, slow]));
  const { summary } = records.pop();
  assert.deepEqual([summary.complete, summary.unanswered_line], [false, records.length + 1]);
  assert.equal(JSON.parse(await sendSlowly("/sudoku/batch?limit=0", parts)).field, "limit");
});

const mixed = [
  [example.puzzle, "unique"],
  [example.puzzle.slice(1), "bad_grid"],
  [`2${example.puzzle.slice(1)}`, "conflict"],
  [`3${example.puzzle.slice(1)}`, "unsolvable"],
  [`{"id": 7, "puzzle": "${example.puzzle}"}`, "unique"],
  [`{"puzzle": "${example.puzzle}", "diagonal": true}`, "conflict"],
  [`{"puzzle": "${example.puzzle}",}`, "bad_json"],
  [`{"puzzle": "${example.puzzle}", "tags": [1,, 2]}`, "bad_json"],
  [`{"puzzle": "${example.puzzle}", "rules": [1,, 2]}`, "bad_json"],
  [`{"puzzle": "${example.puzzle}", "limit": "many", "rules": [1,, 2]}`, "bad_json"],
  [`{"puzzle": "${example.puzzle}", "variant": ["diagonal",]}`, "bad_json"],
  ['{"puzzle": "ab..cd..b...d..a", "symbols": "abcd"}', "multiple"],
  [".".repeat(36), "bad_grid"],
  [`{"puzzle": "${example.puzzle}", "diagnal": true}`, "bad_parameter"],
  [`{"puzzle": "${example.puzzle}", "Cages": 1}`, "bad_parameter"],
  [`{"puzzle": "${example.puzzle}", "difficulty": 1, "clues": 2, "source": 3, "rating": 4}`, "unique"],
];
const input = mixed.map(([line]) => `${line}\n`).join("");

test("a bad record spoils no other", async () => {
  const records = recordsOf((await service.post("/sudoku/batch", input)).text);
  const { summary } = records.pop();
  assert.deepEqual(
    records.map((record) => [record.line, record.code ?? record.status]),
    mixed.map(([, outcome], index) => [index + 1, outcome]),
  );
  assert.match(records[11].solution, /^ab[a-d]{14}$/);
  assert.deepEqual([summary.records, summary.invalid, summary.complete], [16, 11, true]);
});

test("the command line finishes a batch with a bad record, and then fails", () => {
  const { status, stdout, stderr } = cli(["sudoku"], { input });
  assert.equal(stdout.split("\n").length, mixed.length + 1);
  assert.match(stdout.split("\n")[1], /^- invalid Line 2 .*80/);
  assert.match(stdout.split("\n")[2], /^- invalid Line 3: .*clash/);
  assert.equal(stderr, "backtrack: These fields were not read: id, difficulty, clues, source, rating.\n" +
    "backtrack: Invalid records: 11 of 16. The first is at line 2.\n");
  assert.equal(status, 2);
});

test("text without any puzzle is an error", async () => {
  assert.equal((await service.post("/sudoku/batch", "hello\nworld\n")).json.code, "bad_grid");
  assert.equal((await service.post("/sudoku/batch", "")).json.code, "bad_grid");
  assert.equal(cli(["sudoku"]).status, 2);
});

test("a table or a puzzle quoted in Markdown reads as a bare one", () => {
  for (const input of ["```csv\nid,puzzle\n1,PUZZLE\n```\n", "`PUZZLE`"]) {
    const { status, stdout } = cli(["sudoku"], { input: input.replace("PUZZLE", example.puzzle) });
    assert.deepEqual([status, stdout], [0, `${example.solution} unique\n`]);
  }
});

test("when time runs out, the last line names the first unanswered record", async () => {
  const body = `${".".repeat(256)}\n`.repeat(100000);
  const records = recordsOf((await service.post("/sudoku/batch?timeout_ms=100", body)).text);
  const { summary } = records.pop();
  assert.deepEqual(
    [summary.complete, summary.code, summary.records, summary.unanswered_line],
    [false, "time_limit", records.length, records.length + 1],
  );
  records.forEach((record, index) => assert.deepEqual([record.line, record.status], [index + 1, "multiple"]));

  const { status, stdout } = cli(["sudoku", "--timeout-ms", 100], { input: body });
  const lines = stdout.trimEnd().split("\n");
  assert.match(lines.at(-1), new RegExp(`^- time_limit .* line ${lines.length} on`));
  assert.equal(status, 4);
});

test("the command line answers a line before the next has come", { timeout: 10000 }, async () => {
  const child = spawn(program, ["sudoku", "--threads", "2"]);
  for (let round = 0; round < 5; round++) {
    child.stdin.write(`${example.puzzle}\n`);
    assert.equal(String(await once(child.stdout, "data")), `${example.solution} unique\n`);
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "close"), [0, null]);
});
