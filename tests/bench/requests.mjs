// Requests of POST /sudoku, as the public sets write them, made ready for the drivers.

/** @typedef {number[]} Cell */
/**
 * @typedef {object} Rule
 * @property {string} type
 * @property {Cell[]} [cells]
 * @property {Cell[][]} [groups]
 * @property {number} [value]
 * @property {number} [bulb]
 * @property {number[]} [values]
 * @property {number[]} [coefficients]
 * @property {number[][]} [allowed]
 * @property {number[][]} [transitions]
 * @property {number[]} [accept]
 */
/**
 * @typedef {object} Request
 * @property {string | number[][]} puzzle
 * @property {number} [box_height]
 * @property {number[][] | string[]} [regions]
 * @property {boolean} [diagonal]
 * @property {{sum: number, cells: Cell[]}[]} [cages]
 * @property {(number[] | null)[]} [candidates]
 * @property {Rule[]} [rules]
 */

const valueOf = (/** @type {string} */ symbol) => parseInt(symbol, 36) || 0;
const valuesOf = (/** @type {Request} */ { puzzle }) => (typeof puzzle === "string" ? [...puzzle].map(valueOf) : puzzle.flat());

/** @param {Rule} rule @param {number} size */
function ruleAsNumbers(rule, size) {
  const value = rule.value ?? rule.bulb;
  const cells = (rule.cells ?? rule.groups?.flat() ?? []).map(([row, column]) => row * size + column);
  const numbers = rule.values ?? rule.coefficients ?? (rule.allowed ?? rule.transitions)?.flat();
  const lists = [cells, rule.groups?.map((group) => group.length), numbers, rule.accept];
  return [rule.type, value === undefined ? 0 : 1, value ?? 0, ...lists.flatMap((list = []) => [list.length, ...list])];
}

/** The form that tests/unit/support/puzzle_file.c reads. @param {Request} request */
export function asNumbers(request) {
  const { box_height, regions, diagonal, candidates, cages = [], rules = [] } = request;
  const values = valuesOf(request);
  const size = Math.sqrt(values.length);
  const labelOf = regions?.flatMap((row) => [...row].map(String)) ?? [];
  const labels = [...new Set(labelOf)];
  const cells = values.map((value, cell) => [
    value,
    regions ? labels.indexOf(labelOf[cell]) : 0,
    cages.findIndex((cage) => cage.cells.some(([row, column]) => row * size + column === cell)),
    (candidates?.[cell] ?? []).reduce((set, value) => set | (1 << (value - 1)), 0) || 2 ** size - 1,
  ]);
  const height = regions ? 0 : (box_height ?? Math.floor(Math.sqrt(size)));
  const head = [size, height, diagonal ? 1 : 0, candidates ? 1 : 0, cages.length, rules.length];
  const tail = [...cages.map(({ sum }) => sum), ...rules.flatMap((rule) => ruleAsNumbers(rule, size))];
  return [...head, ...cells.flat(), ...tail].join(" ");
}

/** A puzzle with square boxes and only `rules` and `candidates`, mirrored in its diagonal. @param {Request} request */
export function transposed(request) {
  const size = Math.sqrt(request.puzzle.length);
  /** @template Item @param {Item[]} items */
  const flipAll = (items) => items.map((_, cell) => items[(cell % size) * size + Math.floor(cell / size)]);
  const flip = (/** @type {Cell[]} */ cells) => cells.map(([row, column]) => [column, row]);
  /** @type {Record<string, string>} */
  const twins = { row_index: "column_index", column_index: "row_index" };
  return {
    ...request,
    puzzle: flipAll([...request.puzzle]).join(""),
    candidates: request.candidates && flipAll(request.candidates),
    rules: request.rules?.map((rule) => ({
      ...rule,
      type: twins[rule.type] ?? rule.type,
      cells: rule.cells && flip(rule.cells),
      groups: rule.groups?.map(flip),
    })),
  };
}
