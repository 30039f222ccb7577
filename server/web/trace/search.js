// A part of a trace, indexed as a tree so that any moment of it can be shown without a replay.
// A position counts the events that have happened: 0 is the start.

/**
 * @typedef {object} Event
 * @property {"place" | "remove" | "reject" | "solution"} event
 * @property {import("../lib/board.js").Cell} cell null for a solution
 * @property {number} value
 * @property {string} [rule] what a reject breaks
 * @property {import("../lib/board.js").Cell | null} [by] the cell that forbids it
 */

/**
 * One call of the recursion. Leaves are numbered from the left, and a node spans those below it.
 * @typedef {object} TreeNode
 * @property {TreeNode} [parent]
 * @property {Event} [move] the placement that led to it
 * @property {number} depth
 * @property {number} entered the position from which it exists
 * @property {number} left the position at which it is taken back
 * @property {number} solved the position at which a solution is first found below it
 * @property {boolean} isLeaf
 * @property {number} firstLeaf
 * @property {number} lastLeaf
 */

/**
 * Where the search stands before a part's first event.
 * @typedef {{tests: number, placements: number, backtracks: number, solutions: number}} Counts
 * @typedef {Counts & {moves: Event[], solved_moves: number}} Start
 */

/** @type {Start} */
const ROOT = { moves: [], solved_moves: 0, tests: 0, placements: 0, backtracks: 0, solutions: 0 };
const COUNTS_APART = 1024;

/** @param {Counts} counts @param {Event} event */
function count(counts, { event }) {
  if (event === "place" || event === "reject") counts.tests++;
  if (event === "place") counts.placements++;
  if (event === "remove") counts.backtracks++;
  if (event === "solution") counts.solutions++;
}

/** A node and all above it. @param {TreeNode | undefined} node */
export function lineage(node) {
  const nodes = [];
  for (; node; node = node.parent) nodes.push(node);
  return nodes;
}

export class Search {
  /** In the order of the calls. @type {TreeNode[]} */
  nodes = [];
  /** By position after `from`, the call that is running. @type {TreeNode[]} */
  running = [];
  /** By leaf, the index of the first node that starts at it. @type {number[]} */
  firstNodes = [0];
  /** The positions of the solutions. @type {number[]} */
  solutions = [];
  maxDepth = 1;
  /** The counts at every so many events. @type {Counts[]} */
  #milestones = [];

  /** @param {Event[]} events @param {number} from the position before them @param {Start} start */
  constructor(events, from = 0, { moves, solved_moves, ...counts } = ROOT) {
    this.events = events;
    this.from = from;
    let node = this.#enter(undefined, undefined, 0);
    for (const move of moves) node = this.#enter(node, move, 0);
    if (counts.solutions)
      for (const solved of this.nodes.slice(0, solved_moves + 1)) solved.solved = 0;
    this.running.push(node);
    this.#milestones.push({ ...counts });
    events.forEach((event, index) => {
      const position = from + index + 1;
      count(counts, event);
      if ((index + 1) % COUNTS_APART === 0) this.#milestones.push({ ...counts });
      if (event.event === "place") {
        node = this.#enter(node, event, position);
      } else if (event.event === "remove") {
        node.left = position;
        node.lastLeaf = this.firstNodes.length - 1;
        node = node.parent ?? node;
      } else if (event.event === "solution") {
        this.solutions.push(position);
        for (const above of lineage(node)) above.solved = Math.min(above.solved, position);
      }
      this.running.push(node);
    });
    for (const open of lineage(node)) open.lastLeaf = this.firstNodes.length - 1;
  }

  /**
   * @param {TreeNode | undefined} parent
   * @param {Event | undefined} move
   * @param {number} entered
   */
  #enter(parent, move, entered) {
    const hasElderSibling = parent !== this.nodes.at(-1);
    if (hasElderSibling) this.firstNodes.push(this.nodes.length);
    const leaf = this.firstNodes.length - 1;
    const depth = parent ? parent.depth + 1 : 0;
    /** @type {TreeNode} */
    const node = {
      parent,
      move,
      depth,
      entered,
      left: Infinity,
      solved: Infinity,
      isLeaf: true,
      firstLeaf: leaf,
      lastLeaf: leaf,
    };
    if (parent) parent.isLeaf = false;
    this.maxDepth = Math.max(this.maxDepth, depth);
    this.nodes.push(node);
    return node;
  }

  /** The call that is running. @param {number} position */
  nodeAt = (position) => this.running[position - this.from];

  /** The event that has just happened. @param {number} position @returns {Event | undefined} */
  eventAt = (position) => this.events[position - this.from - 1];

  /** `tests` is right only in a trace with rejected moves. @param {number} position */
  countsAt(position) {
    const passed = Math.floor((position - this.from) / COUNTS_APART);
    const counts = { ...this.#milestones[passed] };
    for (const event of this.events.slice(passed * COUNTS_APART, position - this.from))
      count(counts, event);
    return counts;
  }

  /** The leaf that the search has come to. @param {number} position */
  leafAt(position) {
    let [low, high] = [0, this.firstNodes.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.nodes[this.firstNodes[middle]].entered <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The nodes that span any of these leaves. @param {number} first @param {number} last */
  nodesOver(first, last) {
    const within = this.nodes.slice(this.firstNodes[first], this.firstNodes[last + 1]);
    return [...lineage(within[0].parent), ...within];
  }
}
