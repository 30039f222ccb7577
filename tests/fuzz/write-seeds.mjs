// Writes starting inputs and a dictionary for the fuzzers, from the examples in openapi.yaml.
import { mkdirSync, writeFileSync } from "node:fs";
import lzString from "lz-string";
import { openapi } from "../support/contract.mjs";
import { flags } from "../support/program.mjs";
import { example } from "../support/puzzles.mjs";
import { ruleSamples } from "../support/rule-samples.mjs";

const folder = process.argv[2];
const rows = example.puzzle.match(/.{9}/g);
const texts = [
  `# title 1\r\n${example.puzzle} rated 2.0\r\n\r\n${example.puzzle.replaceAll("0", ".")}\n`,
  `id;solution;puzzle\n1;${example.solution};${example.puzzle}\n`,
  `Grid 01\n${rows.join("\n")}\nGrid 02\n${rows.join("\n")}`,
  rows.map((row) => `| ${row.match(/.../g).join(" | ")} |\n+-----+\n`).join(""),
  rows.map((row) => [...row].join(",").replaceAll("0", "")).join("\r\n"),
  rows.map((row) => [...row].join(" ").replaceAll("0", "129")).join("\n"),
  `grid = np.array(${JSON.stringify(rows.map((row) => [...row].map(Number)))})`,
  `{"puzzle": "${example.puzzle}"}\n{"puzzle": "1..............4", "diagonal": true}\n`,
  "1G.A".padEnd(256, "."),
];
const cells = ["R1C1", "R1C2"];
const lines = [[...cells, "R2C3"]];
const each = (keys, entry) => keys.split(" ").map((key) => ({ [key]: [entry] }));
const insides = [
  { antiknight: true, disjointgroups: true, nonconsecutive: true, "diagonal+": true, negative: ["ratio", "xv"] },
  { arrow: [{ cells, lines: [["R1C2", "R2C2"]] }], clone: [{ cells, cloneCells: ["R3C3", "R3C4"] }] },
  { xv: [{ cells, value: "V" }], quadruple: [{ cells: [...cells, "R2C1", "R2C2"], values: [1, 2] }] },
  { littlekillersum: [{ cell: "R0C2", direction: "DR", value: "5" }], cage: [{ cells, value: "FOW" }] },
  { renban: [{ lines }], line: [{ lines }, { lines, fromConstraint: "Renban" }] },
  ...each("thermometer whispers lockout regionsumline doublearrow", { lines, value: "2" }),
  ...each("killercage extraregion ratio rowindexer", { cells, value: "3" }),
  ...each("odd minimum", { cell: "R1C1" }),
  ...each("sandwichsum xsum", { cell: "R0C1", value: "5" }),
].map((keys) => {
  const grid = [[{ value: 1, given: true }, { givenPencilMarks: [2, 3] }, { region: 1 }, { c: "#FFF" }], ...Array(3).fill(Array(4).fill({}))];
  return JSON.stringify({ size: 4, grid, ...keys });
});
const links = insides.map((json) => `https://sudokupad.app/fpuzzles${encodeURIComponent(lzString.compressToBase64(json))}`);
const seeds = {
  link: [...links.slice(0, 8), ...insides],
  rules: ruleSamples.map(({ puzzle, rule }) => `${Math.sqrt(puzzle.length)}${JSON.stringify([rule])}`),
  grid_text: texts,
  request: texts.flatMap((text) => [`/sudoku\n${text}`, `/sudoku/batch?op=rate\n${text}`]),
  command_line: ["serve\n--port=1\n--cors-origin\nhttp://a:1\n--access-log", "sudoku\nrate\nfile\n--help"],
};
const words = new Set([...insides, ...seeds.rules].flatMap((text) => text.match(/"\w+[+-]?"/g)));

for (const [path, methods] of Object.entries(openapi.paths))
  for (const { parameters = [], requestBody, responses } of Object.values(methods)) {
    const json = requestBody?.content["application/json"];
    words.add(path);
    for (const { name, schema } of parameters)
      for (const value of schema.enum ?? [schema.maximum ?? true]) words.add(`&${name}=${value}`);
    for (const name of Object.keys(json?.schema.properties ?? {})) words.add(`"${name}":`);

    for (const name of Object.values(responses[200].content).flatMap((type) => Object.keys(type.examples ?? {}))) {
      const given = parameters.filter((parameter) => parameter.examples?.[name]);
      const options = given.map((parameter) => [parameter.name, parameter.examples[name].value]);
      const query = options.length ? `?${options.map((pair) => pair.join("=")).join("&")}` : "";
      const text = requestBody?.content["text/plain"]?.examples?.[name]?.value ?? "";
      seeds.request.push(`${path}${query}\n${JSON.stringify(json?.examples?.[name]?.value) ?? text}`);
      seeds.command_line.push([...path.split("/").slice(1), ...flags(Object.fromEntries(options))].join("\n"));
    }
  }

for (const [target, inputs] of Object.entries(seeds)) {
  mkdirSync(`${folder}/${target}`, { recursive: true });
  inputs.forEach((input, index) => writeFileSync(`${folder}/${target}/seed-${index}`, input));
}
writeFileSync(`${folder}/dictionary`, [...words].map((word) => `${JSON.stringify(word)}\n`).join(""));
