// Pictures and books, read back by other programs: xmllint, qpdf and Poppler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

/** @param {string} command @param {string[]} args @param {string | Buffer} [input] */
export const run = (command, args, input) =>
  execFileSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 26 });

/**
 * The value of an XPath expression, in which E:name stands for the elements of that name.
 * @param {string} svg @param {string} path
 */
export function query(svg, path) {
  const expression = path.replace(/E:(\w+)/g, "*[local-name()='$1']");
  return run("xmllint", ["--xpath", expression, "-"], svg).replace(/\n$/, "");
}

/**
 * The attributes and text of each element with this name. Whole numbers become numbers.
 * @param {string} svg @param {string} name
 */
export function elements(svg, name) {
  return [...svg.matchAll(new RegExp(`<${name} ([^>]*)>([^<\n]*)`, "g"))].map(([, list, text]) => {
    const pairs = [...list.matchAll(/([\w-]+)="([^"]*)"/g)];
    const typed = pairs.map(([, key, value]) => [key, /^-?\d+$/.test(value) ? Number(value) : value]);
    return { ...Object.fromEntries(typed), text };
  });
}

/** Checks a PDF, and returns the text of each page, what pdfinfo says, and its bytes. @param {Buffer} bytes */
export function readPdf(bytes) {
  const folder = mkdtempSync(`${tmpdir()}/backtrack-pdf-`);
  try {
    writeFileSync(`${folder}/book.pdf`, bytes);
    run("qpdf", ["--check", `${folder}/book.pdf`]);
  } finally {
    rmSync(folder, { recursive: true });
  }
  const pages = run("pdftotext", ["-raw", "-", "-"], bytes).split("\f").slice(0, -1);
  return { pages, info: run("pdfinfo", ["-"], bytes), bytes };
}

/** Asserts that a PDF has fonts, and embeds a subset of each. @param {Buffer} bytes */
export function assertFontsEmbedded(bytes) {
  const fonts = run("pdffonts", ["-"], bytes).trimEnd().split("\n").slice(2);
  assert.ok(fonts.length > 0);
  for (const font of fonts) assert.match(font, /^[A-Z]{6}\+LiberationSans.* yes yes (yes|no) /);
}

/**
 * The size in points of a PDF's smallest text. A word's box is as high as the font's ascent and
 * descent, which Liberation Sans gives as 1.116 of its size.
 * @param {Buffer} bytes
 */
export function smallestText(bytes) {
  const boxes = run("pdftotext", ["-bbox", "-", "-"], bytes).matchAll(/yMin="(.*?)".*yMax="(.*?)"/g);
  return [...boxes].reduce((least, [, top, bottom]) => Math.min(least, Number(bottom) - Number(top)), Infinity) / 1.116;
}

/** A page in grey, with one pixel to a point. @param {Buffer} bytes @param {number} page */
export function pixelsOf(bytes, page) {
  const args = ["-gray", "-r", 72, "-f", page, "-l", page, "-"].map(String);
  const image = execFileSync("pdftoppm", args, { input: bytes, maxBuffer: 1 << 26 });
  const [header, width, height] = image.toString("latin1", 0, 20).match(/^P5\n(\d+) (\d+)\n255\n/) ?? [""];
  return { width: Number(width), height: Number(height), pixels: image.subarray(header.length) };
}

/** The blank space in points at each edge of a page. @param {Buffer} bytes @param {number} page */
export function marginsOf(bytes, page) {
  const { width, height, pixels } = pixelsOf(bytes, page);
  const blank = { left: width, top: height, right: width, bottom: height };
  pixels.forEach((grey, index) => {
    if (grey > 240) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    blank.left = Math.min(blank.left, x);
    blank.right = Math.min(blank.right, width - 1 - x);
    blank.top = Math.min(blank.top, y);
    blank.bottom = Math.min(blank.bottom, height - 1 - y);
  });
  return blank;
}

/**
 * Requests to a service's /sudoku/render.
 * @param {Awaited<ReturnType<typeof import("./service.mjs").startService>>} service
 */
export function drawingClient(service) {
  /** @param {object} request */
  const render = (request) => service.post("/sudoku/render", request);
  return {
    render,
    /** @param {object} request */
    async picture(request) {
      const reply = await render(request);
      assert.equal(reply.type, "image/svg+xml", reply.text);
      return reply.text;
    },
    /** @param {object} request */
    async book(request) {
      const reply = await render({ format: "pdf", ...request });
      assert.equal(reply.type, "application/pdf", reply.text);
      return readPdf(reply.bytes);
    },
    /** @param {object} request @param {string} code @param {string | undefined} field @param {RegExp} detail */
    async refused(request, code, field, detail) {
      const { json } = await render(request);
      assert.deepEqual([json?.code, json?.field], [code, field], json?.detail);
      assert.match(json.detail, detail);
    },
  };
}
