// The README's commands print what it shows. An ellipsis there stands for any text.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { after, test } from "node:test";
import { program, root } from "../support/program.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
const folder = mkdtempSync(`${tmpdir()}/backtrack-readme-`);
after(() => service.stop().finally(() => rmSync(folder, { recursive: true })));

const readme = readFileSync(`${root}README.md`, "utf8");
const blocks = [...readme.matchAll(/```console\n([^]*?)```/g)].map((match) => match[1]);
const steps = blocks.flatMap((block) => block.split(/^\$ /m).slice(1));

test("the README has commands", () => assert.ok(steps.length >= 3));

for (const step of steps) {
  const [command, shown = ""] = step.trimEnd().split("\n");
  test(command.slice(0, 80), () => {
    const local = command.replace("localhost:8080", service.url).replace("build/backtrack", program);
    const output = execFileSync("sh", ["-c", local], { cwd: folder, encoding: "utf8", stdio: "pipe" });
    const pattern = shown.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("…", "[^]*");
    assert.match(output.trimEnd(), new RegExp(`^${pattern}$`));
  });
}

test("every link between the pages leads somewhere", () => {
  const manual = readdirSync(`${root}docs`).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...manual.map((name) => `docs/${name}`)])
    for (const [, link] of readFileSync(root + page, "utf8").matchAll(/\]\(([^):#]+)[^):]*\)/g))
      assert.ok(existsSync(resolve(root, dirname(page), link)), `${page}: ${link}`);
});
