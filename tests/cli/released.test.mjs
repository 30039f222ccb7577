// The commands in the manual of 0.1.0 still work. They run in order, in one folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { program } from "../support/program.mjs";
import { example } from "../support/puzzles.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
const folder = mkdtempSync(`${tmpdir()}/backtrack-released-`);
after(() => service.stop().finally(() => rmSync(folder, { recursive: true })));
symlinkSync(program, `${folder}/backtrack`);
const mirrored = [...example.puzzle].reverse().join("");
writeFileSync(`${folder}/puzzles.csv`, `id,puzzle\na,${example.puzzle}\nb,${mirrored}\nc,123\n`);
writeFileSync(`${folder}/grid.txt`, "1..4\n.41.\n2.4.\n.3.1\n");
writeFileSync(`${folder}/board.txt`, "Q....\n..#..\n.....\n.....\n.....\n");

const small = "1..4.41.2.4..3.1";
const commands = [
  ["backtrack sudoku generate --difficulty hard --count 10 --seed 7 | tee puzzles.txt", /^([\d.]{81} hard \d\.\d\n){10}$/],
  ["backtrack sudoku puzzles.txt", /^(\d{81} unique\n){10}$/],
  ["backtrack sudoku rate puzzles.txt", /^(\d\.\d hard \w+\n){10}$/],
  ["curl --data-binary @puzzles.txt 'localhost:8080/sudoku/batch?format=text'", /^(\d{81} unique\n){10}$/],
  ["curl --data-binary @puzzles.txt 'localhost:8080/sudoku/batch?op=canonical&format=text'", /^([\d.]{81}\n){10}$/],
  ["backtrack sudoku canonical puzzles.txt | sort -u", /^([\d.]{81}\n){10}$/],
  [`backtrack sudoku canonical --json puzzles.csv | tee forms.ndjson | jq -r 'select(.status == "invalid") | .line'`, /^4\n$/],
  [`jq -r 'select(.canonical) | "\\(.canonical) \\(.line)"' forms.ndjson | awk '!seen[$1]++ {print $2}'`, /^2\n$/],
  ["curl 'localhost:8080/sudoku/generate?difficulty=hard&symmetry=rotate180&count=10' | jq '.puzzles | length'", /^10\n$/],
  ["backtrack sudoku generate --technique x_wing --json | jq '.puzzles[0].rating'", /^3\.2\n$/],
  ["backtrack sudoku generate --variant killer --count 12 --format pdf", /^%PDF-/],
  [`backtrack sudoku render puzzles.txt --format pdf --per-page 6 --title "Week 12"`, /^%PDF-/],
  ["curl 'localhost:8080/sudoku/generate?count=8&variant=killer' | curl 'localhost:8080/sudoku/render?format=pdf&paper=letter' -d @-", /^%PDF-/],
  ["curl localhost:8080/sudoku/render -d '12..3.1..3.1..43'", /^<svg /],
  [`curl -d '{"puzzle": "${small}"}' localhost:8080/sudoku`, /^{"status":"unique","solution":"1234341221434321"/],
  ["curl --data-binary @grid.txt 'localhost:8080/sudoku?limit=1000'", /"count":1,"complete":true/],
  ["backtrack sudoku grid.txt --list 5", /1234341221434321/],
  [`curl -d '{"puzzle": "${small}", "entries": ".22............."}' localhost:8080/sudoku/check`, /"solved":false,.*"mistakes":\[\[0,2\]\]/],
  [`backtrack sudoku hint --puzzle ${small}`, /^Look for a hidden single in box 1\.\n1\. hidden_single \(1\.2\): .* r1c2 is 2\.\n$/],
  [
    `curl localhost:8080/sudoku/hint -d '{"puzzle": "${small}", "entries": "..2............."}'`,
    /^{"status":"mistake","nudge":"The entry in r1c3 is wrong.","steps":\[\],"mistakes":\[\[0,2\]\]/,
  ],
  [
    "curl localhost:8080/sudoku/rate -d .....1.......6...51.82..64.7.4...1....1.3...9...5.7...8....3...2.7...49..4......8",
    /^{"rating":3.2,"lower_bound":false,"difficulty":"hard","hardest":"x_wing"/,
  ],
  ["backtrack queens --n 8", /92 solutions, 12 distinct/],
  ["backtrack queens --n 12 --format svg", /^<svg /],
  ["backtrack queens board.txt --goal all --json | jq -c .solutions", /^\[\[0,3,1,4,2\]\]\n$/],
  [`curl localhost:8080/queens -d '{"board": ["Q....", "..#..", ".....", ".....", "....."]}'`, /"solution":\[0,3,1,4,2\]/],
  [`curl localhost:8080/queens -d '{"regions": ["AABB", "CCBB", "CCDD", "CCDD"], "goal": "count"}'`, /"count":1,/],
  ["for i in 0 1 2 3; do backtrack queens --n 12 --shard $i --shards 4 --json; done | jq -s 'map(.count) | add'", /^14200\n$/],
  ["backtrack queens --n 4 --goal one --trace", /^place r1c1\n[^]*\ncalls 9, max_depth 4, tests 26, placements 8, backtracks 4\n/],
  ["curl 'localhost:8080/series/factorial?n=20'", /^{"series":"factorial","value":"2432902008176640000"/],
  ["backtrack series reverse grid.txt", /^\.3\.1\n2\.4\.\n\.41\.\n1\.\.4\n$/],
];

for (const [command, expected] of commands)
  test(command.slice(0, 80), () => {
    const env = { ...process.env, PATH: `${folder}:${process.env.PATH}` };
    const local = command.replaceAll("localhost:8080", service.url);
    assert.match(execFileSync("sh", ["-c", local], { cwd: folder, env, encoding: "latin1", stdio: "pipe" }), expected);
  });
