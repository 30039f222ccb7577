// Writes starting inputs and a dictionary for the fuzzers, from the examples in openapi.yaml.
import { mkdirSync, writeFileSync } from "node:fs";
import { openapi } from "../support/contract.mjs";
import { flags } from "../support/program.mjs";
import { example } from "../support/puzzles.mjs";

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
const seeds = {
  grid_text: texts,
  request: texts.flatMap((text) => [`/sudoku\n${text}`, `/sudoku/batch?op=rate\n${text}`]),
  command_line: ["serve\n--port=1\n--cors-origin\nhttp://a:1\n--access-log", "sudoku\nrate\nfile\n--help"],
};
const words = new Set();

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
