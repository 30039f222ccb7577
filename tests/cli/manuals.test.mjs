// The manual page and bash completion agree with the table of operations.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { cli, root } from "../support/program.mjs";

const described = JSON.parse(cli(["describe"]).stdout);
const commands = described.operations.map(({ path, options }) => ({
  words: path.split("/").slice(1),
  flags: options.map(({ name }) => `--${name.replaceAll("_", "-")}`),
}));
const script = cli(["completion"]).stdout;

/** What bash offers for the last of `words`, which are split as bash splits them. */
function complete(...words) {
  const ask = `COMP_WORDS=(backtrack "$@") COMP_CWORD=$# typed=\${*: -1}
    _backtrack backtrack "\${typed#=}" "\${COMP_WORDS[$# - 1]}"; echo "\${COMPREPLY[@]}"`;
  const output = execFileSync("bash", ["-c", script + ask, "bash", ...words], { cwd: root });
  return [...new Set(`${output}`.match(/\S+/g))].sort();
}

test("the manual page has each command with its flags", () => {
  const page = cli(["man"]).stdout.replaceAll("\\&", "").replaceAll("\\-", "-");
  assert.match(page, /^[\n -~]*$/, "roff reads ASCII");
  const sections = page.split(/^\.S[HS] /m);
  const section = (title) => sections.find((text) => text.startsWith(title));
  for (const { words, flags } of commands) {
    const text = section(`backtrack ${words.join(" ")} [`) + section("FLAGS OF EVERY");
    for (const flag of [...flags, "--json", "--threads"])
      assert.equal(text.split(`.B ${flag}\n`).length, 2, `${words} ${flag}`);
  }
  assert.match(section("backtrack serve"), /--grace-ms\n.*default 7000/);
  assert.match(section("EXIT STATUS"), /\.B 4\ntime_limit\n/);
});

test("completion offers each command and its flags", () => {
  for (const { words, flags } of commands) {
    assert.ok(complete(...words.slice(0, -1), "").includes(words.at(-1)), `${words}`);
    const common = ["--help", "--isa", "--json", "--threads"];
    assert.deepEqual(complete(...words, "--"), [...flags, ...common].sort());
  }
  assert.deepEqual(complete("se"), ["series", "serve"]);
  assert.deepEqual(complete("-"), ["--help", "--version"]);
  assert.deepEqual(complete("serve", "--access-log", "--gr"), ["--grace-ms"]);
});

test("completion offers choices after a flag, and files where one is read", () => {
  const goals = ["all", "best", "count", "one"];
  assert.deepEqual(complete("queens", "--goal", ""), goals);
  assert.deepEqual(complete("queens", "--goal", "="), goals);
  assert.deepEqual(complete("queens", "--goal", "=", "b"), ["best"]);
  assert.deepEqual(complete("queens", "--n", ""), []);
  assert.deepEqual(complete("sudoku", "rate", "--json", "Makef"), ["Makefile"]);
  assert.deepEqual(complete("sudoku", "generate", "Makef"), []);
});

test("a command that only prints takes no setting", () => {
  for (const command of ["man", "completion", "describe"])
    assert.equal(cli([command, "--threads=1"]).status, 2);
});
