// A hint's step drawn on its position, and the layers that a page lays over its own board.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { drawingClient, elements, query, smallestText } from "../support/drawings.mjs";
import { startService } from "../support/service.mjs";

const service = await startService();
after(service.stop);
const { picture, book, refused } = drawingClient(service);

const puzzle = "....4..68..863.724..4.7..134.975..3....91.485.....42799...27.4..124...97743.9..52";
const empty = ".".repeat(81);

/** The middle of a pencil mark on a 9x9 grid without cages, as docs/printing.md gives it. */
const place = ([row, column], value) => [
  100 * column + 50 + 28 * (((value - 1) % 3) - 1),
  100 * row + 50 + 28 * (Math.floor((value - 1) / 3) - 1),
];
const badges = (svg) => elements(svg, "circle").map(({ cx, cy }) => [cx, cy]);
const pointsOf = ({ points }) => points.split(" ").map((point) => point.split(",").map(Number));
const near = (one, other, limit) => Math.hypot(one[0] - other[0], one[1] - other[1]) <= limit;

test("a hint's reply is drawn: each elimination is struck out, and its sentence follows", async () => {
  const { steps, candidates } = (await service.post("/sudoku/hint", { puzzle })).json;
  const [step] = steps;
  assert.ok(step.eliminations.length > 0);
  const layer = await picture({ puzzle, candidates, step, layer: "step" });
  const strikes = elements(layer, "polyline").filter(({ stroke }) => stroke === "#dc2626").map(pointsOf);
  assert.deepEqual(
    strikes.map(([from, to]) => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]).sort(),
    step.eliminations.map(({ cell, value }) => place(cell, value)).sort(),
  );
  assert.equal(query(layer, "string(//E:desc)").split("\n")[0], step.explanation);

  const texts = elements(await picture({ puzzle, candidates, step }), "text").map(({ text }) => text);
  const symbols = [...puzzle].map((given, cell) => (given === "." ? candidates[Math.floor(cell / 9)][cell % 9].length : 1));
  assert.equal(texts.filter((text) => /^\d$/.test(text)).length, symbols.reduce((sum, count) => sum + count));
  assert.ok(texts.join(" ").includes(step.explanation));

  const { pages, bytes } = await book({ puzzle, candidates, step });
  assert.equal(pages.length, 1);
  assert.ok(pages[0].replaceAll("\n", " ").includes(step.explanation));
  assert.ok(smallestText(bytes) >= 7);
});

test("marks, houses, links and a placement are where the geometry says", async () => {
  const marks = [
    { role: "off", cells: [[0, 0]], values: [1] },
    { role: "on", cells: [[0, 6]], values: [1], house: { kind: "row", index: 0 } },
    { role: "off", cells: [[5, 6]], values: [9] },
    { role: "base", house: { kind: "box", index: 7 } },
  ];
  const links = [{ from: 0, to: 1, kind: "strong" }, { from: 1, to: 2, kind: "weak" }];
  const svg = await picture({ puzzle: empty, step: { views: [{ marks, links }] }, layer: "step" });
  assert.match(svg, /viewBox="-100 -100 1100 1100"/);
  const ends = [place([0, 0], 1), place([0, 6], 1), place([5, 6], 9)];
  assert.deepEqual(badges(svg), ends);
  const tinted = elements(svg, "rect");
  assert.equal(tinted.length, 9);
  assert.ok(tinted.every((box) => box.x >= 300 && box.x < 600 && box.y >= 600 && box["fill-opacity"]));
  const curves = elements(svg, "polyline");
  assert.deepEqual(curves.map((curve) => "stroke-dasharray" in curve), [false, true]);
  curves.map(pointsOf).forEach((points, index) => assert.ok(near(points[0], ends[index], 17) && near(points.at(-1), ends[index + 1], 17)));

  const placed = await picture({ puzzle: empty, step: { placements: [{ cell: [2, 7], value: 4 }] }, layer: "step" });
  assert.deepEqual(elements(placed, "text").map(({ x, y, text }) => [x, Math.floor(y / 100), text]), [[750, 2, "4"]]);
});

test("a link between two sets ends on their one shared value, or else at their cells", async () => {
  const startOf = async (values) => {
    const marks = [
      { role: "set", cells: [[0, 0]], values: [1, 2, 3] },
      { role: "set", cells: [[0, 8]], values },
    ];
    const step = { views: [{ marks, links: [{ from: 0, to: 1, kind: "weak" }] }] };
    return pointsOf(elements(await picture({ puzzle: empty, step, layer: "step" }), "polyline")[0])[0];
  };
  assert.ok(near(await startOf([1, 9]), place([0, 0], 1), 17));
  const start = await startOf([1, 3]);
  assert.ok([1, 2, 3].every((value) => !near(start, place([0, 0], value), 20)));
});

test("each view has a grid of its own, or one is picked", async () => {
  const viewOf = (value) => ({ marks: [{ role: "on", cells: [[4, 4]], values: [value] }], links: [] });
  const step = { technique: "xy_chain", views: [viewOf(1), viewOf(2), { ...viewOf(3), parent: 1, proves: 0 }] };
  const request = { puzzle: empty, step, captions: false };
  const all = await picture(request);
  assert.deepEqual(badges(all), [1, 2, 3, 2].map((value) => place([4, 4], value)), "the last also has the mark that it proves");
  assert.deepEqual(elements(all, "text").map(({ text }) => text).filter((text) => text.length > 1), ["XY-Chain", "XY-Chain", "needed in 2"]);
  assert.deepEqual(badges(await picture({ ...request, view: 1 })), [place([4, 4], 2)]);
  assert.deepEqual(badges(await picture({ ...request, layer: "step" })), [place([4, 4], 1)]);
  const astray = { views: [viewOf(1), { ...viewOf(2), parent: 0, proves: 1 }] };
  await refused({ puzzle: empty, step: astray }, "bad_parameter", "step", /proves/);
  await refused({ ...request, view: 3 }, "bad_parameter", "view", /from 0 to 2/);
});

test("a step of each technique that hard puzzles need can be drawn", async () => {
  const drawn = new Set();
  for (const variant of ["classic", "diagonal", "jigsaw", "killer"]) {
    const { puzzles } = (await service.get(`/sudoku/generate?seed=4&difficulty=diabolical&variant=${variant}`)).json;
    const { puzzle: grid, regions, diagonal, cages } = puzzles[0];
    const request = { puzzle: grid, regions, diagonal, cages };
    for (const step of (await service.post("/sudoku/rate", { ...request, explain: true })).json.steps) {
      if (drawn.has(step.technique)) continue;
      drawn.add(step.technique);
      const svg = await picture({ ...request, step, layer: "step" });
      assert.ok(elements(svg, "text").length >= step.placements.length + step.eliminations.length);
    }
  }
  assert.ok(drawn.size > 8, `${[...drawn]}`);
});

test("a step's words stay text", async () => {
  const hostile = '</desc><script>&"(é\\';
  for (const layer of [undefined, "step"]) {
    const svg = await picture({ puzzle, step: { technique: hostile, explanation: hostile }, layer });
    assert.equal(query(svg, "count(//E:script)"), "0");
    assert.ok(query(svg, "string(/)").includes(hostile));
  }
});

test("a step that does not fit its position says why", async () => {
  const marking = (mark) => ({ views: [{ marks: [mark], links: [] }] });
  for (const [step, detail] of [
    [[], /one object/],
    [{ view: [] }, /The nearest is "views"/],
    [{ explanation: 5 }, /explanation must be text/],
    [{ explanation: "a\u0007" }, /not printable/],
    [{ placements: {} }, /must be a list/],
    [{ eliminations: [{ cell: [0, 9], value: 1 }] }, /from 0 to 8/],
    [{ eliminations: [{ cell: [0, 0], value: 10 }] }, /from 1 to 9/],
    [{ placements: [{ cell: [0, 4], value: 4 }] }, /r1c5, which is filled/],
    [marking({ role: "base", house: { kind: "row", index: 9 } }), /row 9/],
    [marking({ role: "base", house: { kind: "cage", index: 0 } }), /cage 0.*lacks/],
    [marking({ role: "base", rule: 0 }), /rule/],
  ])
    await refused({ puzzle, step }, "bad_parameter", "step", detail);
  const explanation = `${"é ".repeat(400)}数`;
  await refused({ puzzle, step: { explanation }, format: "pdf" }, "bad_parameter", "step", /"数"/);
  const marks = Array(2001).fill({ role: "cover", house: { kind: "row", index: 0 } });
  await refused({ puzzle, step: { views: [{ marks, links: [] }] } }, "too_large", "step", /at most 2000/);
  await refused({ puzzle, view: 0 }, "bad_parameter", "view", /without a step/);
  await refused({ puzzles: [puzzle], step: {} }, "bad_parameter", "puzzles", /one puzzle/);
  await refused({ puzzle, step: {}, solutions: true }, "bad_parameter", "solutions", /with a step/);
  await refused({ puzzle, layer: "step" }, "bad_parameter", "step", /missing/);
  await refused({ puzzle, layer: "rules", step: {} }, "bad_parameter", "step", /layer=step/);
  await refused({ puzzle, layer: "rules", format: "pdf" }, "bad_parameter", "layer", /SVG/);
});
