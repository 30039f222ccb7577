// A trace, indexed as a tree so that any moment of it can be shown without a replay.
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

/** A node and all above it. @param {TreeNode | undefined} node */
export function lineage(node) {
  const nodes = [];
  for (; node; node = node.parent) nodes.push(node);
  return nodes;
}

export class Search {
  /** In the order of the calls. @type {TreeNode[]} */
  nodes = [];
  /** By position, the call that is running. @type {TreeNode[]} */
  running = [];
  /** By leaf, the index of the first node that starts at it. @type {number[]} */
  firstNodes = [0];
  /** The positions of the solutions. @type {number[]} */
  solutions = [];
  maxDepth = 1;

  /** @param {Event[]} events */
  constructor(events) {
    this.events = events;
    let node = this.#enter(undefined, undefined, 0);
    this.running.push(node);
    events.forEach((event, index) => {
      const position = index + 1;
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
