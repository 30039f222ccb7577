// `make install` from the source archive and from a clone, each with a compiler of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertFontsEmbedded } from "../support/drawings.mjs";
import { root } from "../support/program.mjs";
import { startService } from "../support/service.mjs";
import { assertAnswers, codeBlocks, run, scratchFolder } from "./support.mjs";

// Nothing of the make that runs these tests may reach the ones that they run.
for (const name of ["MAKEFLAGS", "MAKELEVEL", "BUILD", "SANITIZE"]) delete process.env[name];

function unpackArchive(source) {
  const folder = scratchFolder();
  run(["make", "dist", `BUILD=${folder}`]);
  const [archive] = readdirSync(folder);
  run(["tar", "-xf", archive], { cwd: folder });
  renameSync(`${folder}/${archive.replace(".tar.gz", "")}`, source);
}

const clone = (source) => run(["git", "clone", pathToFileURL(root).href, source]);
const filesIn = (folder) =>
  run(["find", folder, "-type", "f", "-printf", "%P\n"]).match(/.+/g) ?? [];

for (const [origin, fetchSource, compiler] of [
  ["the archive", unpackArchive, "gcc-11"],
  ["a clone", clone, "clang"],
])
  describe(`from ${origin}, with ${compiler}`, () => {
    const cwd = scratchFolder();
    const [source, prefix] = [`${cwd}/source`, `${cwd}/prefix`];
    const env = { ...process.env, PKG_CONFIG_PATH: `${prefix}/lib/pkgconfig`, CC: compiler };
    const shell = (script) => run(["sh", "-ec", script], { cwd, env });
    const make = (...args) =>
      run(["make", `-j${availableParallelism()}`, "CFLAGS=-O2 -Werror", ...args], {
        cwd: source,
        env,
      });
    let docs;

    before(() => {
      fetchSource(source);
      make("install", `PREFIX=${prefix}`);
      docs = ["README.md", "docs/library.md"].map((page) => [
        page,
        codeBlocks(`${source}/${page}`, "c"),
      ]);
    });

    test("DESTDIR stages the same files, and uninstall removes them", () => {
      const stage = `${cwd}/a stage`;
      make("install", "PREFIX=/usr", `DESTDIR=${stage}`);
      assert.deepEqual(filesIn(`${stage}/usr`).sort(), filesIn(prefix).sort());
      assert.match(run(["cat", `${stage}/usr/lib/pkgconfig/backtrack.pc`]), /^libdir=\/usr\/lib$/m);
      make("uninstall", "PREFIX=/usr", `DESTDIR=${stage}`);
      assert.deepEqual(filesIn(stage), []);
    });

    test("the program serves once the source is gone", async () => {
      rmSync(source, { recursive: true });
      const script = `cd / && shift && exec "$0" "$@"`;
      const service = await startService(
        {},
        { prefix: ["sh", "-c", script, `${prefix}/bin/backtrack`] },
      );
      try {
        await assertAnswers(service.url);
        assert.match(await (await fetch(service.url)).text(), /<html/);
      } finally {
        await service.stop();
      }
    });

    test("its PDFs embed their fonts", () => {
      assertFontsEmbedded(execFileSync(`${prefix}/bin/backtrack`, ["sudoku", "generate", "--format=pdf", "--title=Судоку"]));
    });

    test("the C examples of the manual build with pkg-config and run", () => {
      for (const [page, examples] of docs) {
        assert.notEqual(examples.length, 0, page);
        for (const example of examples) {
          writeFileSync(`${cwd}/example.c`, example);
          shell("$CC -Wall -Werror example.c $(pkg-config --cflags --libs backtrack) -o example");
          const output = shell("./example");
          const promised = [...example.matchAll(/\/\* Prints (.*) \*\//g)].map((match) => match[1]);
          assert.notEqual(output, "");
          for (const line of promised) assert.ok(output.split("\n").includes(line), output);
        }
      }
    });

    test("each header stands alone in strict C11", () => {
      shell(`for header in prefix/include/backtrack/*.h; do
        echo "#include <backtrack/\${header##*/}>" |
          $CC -std=c11 -pedantic-errors $(pkg-config --cflags backtrack) -fsyntax-only -x c -
      done`);
    });

    test("the manual page and the completion load without a warning", () => {
      assert.equal(shell("groff -man -ww -z prefix/share/man/man1/backtrack.1 2>&1"), "");
      const script = "prefix/share/bash-completion/completions/backtrack";
      assert.match(shell(`bash -c '. ${script}; complete -p backtrack' 2>&1`), /^complete -F/);
    });
  });
