// A plain solver for the variants that the generator makes. It shares nothing with the engines:
// each rule is spelt out as a test of its values, and becomes the list of all that pass.

/** @typedef {{type: string, cells?: number[][], value?: number}} Rule */
/** @typedef {{puzzle: string, diagonal?: boolean, regions?: number[][], cages?: {sum: number, cells: number[][]}[], rules?: Rule[]}} Puzzle */
/** @typedef {(values: number[], clue: number, size: number) => boolean} Test */
/** @typedef {{cells: number[], tuples: Uint8Array[]}} Table */

const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);
const range = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index);
const bit = (/** @type {number} */ value) => 1 << (value - 1);
const highest = (/** @type {number} */ set) => 32 - Math.clz32(set);
const isSingle = (/** @type {number} */ set) => !(set & (set - 1));

/** Of each two successive cells. @type {Record<string, Test>} */
const stepTests = {
  thermo: ([a, b]) => a < b,
  whisper: ([a, b], _, size) => Math.abs(a - b) >= Math.ceil(size / 2),
  difference: ([a, b]) => Math.abs(a - b) === 1,
  ratio: ([a, b]) => a === 2 * b || b === 2 * a,
  xv: ([a, b], clue) => a + b === clue,
  greater: ([a, b]) => a > b,
  apart: ([a, b]) => a !== b,
  unconsecutive: ([a, b]) => Math.abs(a - b) !== 1,
};

/** Of all the cells, which differ but in an arrow. @type {Record<string, Test>} */
const wholeTests = {
  arrow: ([bulb, ...shaft]) => bulb === sum(shaft),
  renban: (values) => Math.max(...values) - Math.min(...values) === values.length - 1,
  cage: (values, clue) => sum(values) === clue,
  skyscraper: (values, clue) => values.filter((value, i) => values.every((other, j) => j >= i || other < value)).length === clue,
  sandwich(values, clue, size) {
    const ends = [values.indexOf(1), values.indexOf(size)];
    return sum(values.slice(Math.min(...ends) + 1, Math.max(...ends))) === clue;
  },
};

/** @type {Map<string, Uint8Array[]>} */
const known = new Map();

/** @param {string} type @param {number} length @param {number} clue @param {number} size */
function tuplesOf(type, length, clue, size) {
  const key = [type, length, clue, size].join();
  const tuples = known.get(key) ?? [];
  const mayRepeat = type === "arrow" || type in stepTests;
  const extend = (/** @type {number[]} */ values) => {
    if (values.length === length && (stepTests[type] ?? wholeTests[type])(values, clue, size)) tuples.push(Uint8Array.from(values));
    for (let value = 1; value <= size && values.length < length; value++)
      if (mayRepeat || !values.includes(value)) extend([...values, value]);
  };
  if (!known.has(key)) extend([]);
  known.set(key, tuples);
  return tuples;
}

/** @param {Puzzle} request @param {number} size */
function housesOf({ diagonal, regions, rules = [] }, size) {
  const height = range(size + 1).filter((each) => each * each <= size && size % each === 0).pop() ?? 1;
  const width = size / height;
  const has = (/** @type {string} */ type) => rules.some((rule) => rule.type === type);
  const window = (/** @type {number} */ line, /** @type {number} */ span) => (line % (span + 1) ? Math.floor(line / (span + 1)) : NaN);
  /** Each gives a cell's house, or NaN. @type {((row: number, column: number) => number)[]} */
  const labels = [
    (row) => row,
    (_, column) => column,
    (row, column) => regions?.[row][column] ?? Math.floor(row / height) * height + Math.floor(column / width),
    (row, column) => (diagonal && row === column ? 0 : NaN),
    (row, column) => (diagonal && row + column === size - 1 ? 0 : NaN),
    (row, column) => (has("disjoint_groups") ? (row % height) * width + (column % width) : NaN),
    (row, column) => (has("windoku") ? window(row, height) * (height - 1) + window(column, width) : NaN),
  ];
  const cells = range(size * size);
  return labels
    .flatMap((label) => range(size).map((house) => cells.filter((cell) => label(Math.floor(cell / size), cell % size) === house)))
    .filter((house) => house.length === size);
}

/** @param {Puzzle} request @param {number} size */
function constraintsOf({ rules = [], cages = [] }, size) {
  /** @type {Table[]} */ const tables = [];
  /** @type {{cells: number[], total: number}[]} */ const sums = [];
  const add = (/** @type {string} */ type, /** @type {number[]} */ cells, clue = 0) =>
    tables.push({ cells, tuples: tuplesOf(type, cells.length, clue, size) });
  const numbered = (/** @type {number[][]} */ cells) => cells.map(([row, column]) => row * size + column);
  const dots = rules.filter(({ type }) => ["difference", "ratio"].includes(type)).map(({ cells = [] }) => numbered(cells));
  for (const { type, cells = [], value = 0 } of [...rules, ...cages.map((cage) => ({ type: "cage", cells: cage.cells, value: cage.sum }))]) {
    const line = numbered(cells);
    if (type in stepTests) line.slice(1).forEach((cell, i) => add(type, [line[i], cell], value));
    else if (type in wholeTests) add(type, line, value);
    else if (type === "little_killer") sums.push({ cells: line, total: value });
    else if (!["anti_knight", "anti_king", "non_consecutive", "windoku", "disjoint_groups"].includes(type)) throw new Error(type);
    for (let b = 0; !cells.length && b < size * size; b++)
      for (const a of range(b)) {
        const [down, across] = [Math.floor(b / size) - Math.floor(a / size), Math.abs((a % size) - (b % size))];
        if (down * across === { anti_knight: 2, anti_king: 1 }[type]) add("apart", [a, b]);
        if (type === "non_consecutive" && down + across === 1 && !dots.some((dot) => dot.includes(a) && dot.includes(b))) add("unconsecutive", [a, b]);
      }
  }
  return { tables, sums };
}

/** Naked and hidden singles. @param {number[]} sets @param {number[]} house */
function narrowHouse(sets, house) {
  let [once, twice, placed] = [0, 0, 0];
  for (const cell of house) {
    if (isSingle(sets[cell]) && placed & sets[cell]) sets[cell] = 0;
    placed |= isSingle(sets[cell]) ? sets[cell] : 0;
    twice |= once & sets[cell];
    once |= sets[cell];
  }
  for (const cell of house) if (!isSingle(sets[cell])) sets[cell] = sets[cell] & once & ~twice || sets[cell] & ~placed;
  if (once !== 2 ** house.length - 1) sets[house[0]] = 0;
}

/** @param {number[]} sets @param {Table} table @returns {Table} */
function narrowTable(sets, { cells, tuples }) {
  const left = tuples.filter((tuple) => cells.every((cell, i) => sets[cell] & bit(tuple[i])));
  cells.forEach((cell, i) => (sets[cell] = left.reduce((set, tuple) => set | bit(tuple[i]), 0)));
  return { cells, tuples: left };
}

/** @param {number[]} sets @param {{cells: number[], total: number}} rule */
function narrowSum(sets, { cells, total }) {
  for (const cell of cells) {
    const others = cells.filter((other) => other !== cell).map((other) => sets[other]);
    const [least, most] = [total - sum(others.map(highest)), total - sum(others.map((set) => highest(set & -set)))];
    for (let value = highest(sets[cell]); value; value--) if (value < least || value > most) sets[cell] &= ~bit(value);
  }
}

/** The first two solutions. Boxes, regions and windows are houses. @param {Puzzle} request */
export function twoSolutions(request) {
  const size = Math.sqrt(request.puzzle.length);
  const houses = housesOf(request, size);
  const { tables, sums } = constraintsOf(request, size);
  /** @type {string[]} */ const found = [];
  const search = (/** @type {number[]} */ sets, /** @type {Table[]} */ left) => {
    for (let before = 0; before !== sum(sets); ) {
      before = sum(sets);
      for (const house of houses) narrowHouse(sets, house);
      for (const rule of sums) narrowSum(sets, rule);
      left = left.map((table) => narrowTable(sets, table));
      if (sets.includes(0)) return;
    }
    const options = sets.map((set) => range(size).filter((digit) => (set >> digit) & 1));
    const fewest = Math.min(...options.map(({ length }) => (length > 1 ? length : Infinity)));
    const open = options.findIndex(({ length }) => length === fewest);
    if (open < 0) found.push(sets.map((set) => highest(set).toString(36).toUpperCase()).join(""));
    for (const digit of options[open] ?? []) if (found.length < 2) search(sets.map((set, cell) => (cell === open ? 1 << digit : set)), left);
  };
  search([...request.puzzle].map((symbol) => (symbol === "." ? 2 ** size - 1 : bit(parseInt(symbol, 36)))), tables);
  return found;
}
