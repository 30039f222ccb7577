// The search tree on a canvas. A wide tree is seen through a window that follows the search, so a
// frame costs the same however long the trace is.
import { lineage } from "./search.js";

/** @typedef {import("./search.js").TreeNode} TreeNode */
/** @typedef {"ahead" | "back" | "solution" | "forward"} State */

const MARGIN = 14;
const LEAST_LEAF_WIDTH = 9;
const LABEL_RADIUS = 9;

/** In the order of drawing. Each differs in its line and its mark, not only in colour. */
const styles = {
  ahead: { width: 1, dash: [] },
  back: { width: 1.25, dash: [3, 2.5] },
  solution: { width: 3.5, dash: [] },
  forward: { width: 2, dash: [] },
};

/** @param {TreeNode} node @param {number} position @returns {State} */
function stateOf(node, position) {
  if (position < node.entered) return "ahead";
  if (position >= node.solved) return "solution";
  return position < node.left ? "forward" : "back";
}

/**
 * Adds a node's mark to the path.
 * @param {CanvasRenderingContext2D} pen
 * @param {State} state
 * @param {number[]} at
 * @param {number} radius
 */
function traceMark(pen, state, [x, y], radius) {
  if (state === "back") {
    for (const side of [-radius, radius]) {
      pen.moveTo(x - side, y - radius);
      pen.lineTo(x + side, y + radius);
    }
  } else if (state === "solution") {
    const reach = radius * 1.4;
    pen.moveTo(x, y - reach);
    pen.lineTo(x + reach, y);
    pen.lineTo(x, y + reach);
    pen.lineTo(x - reach, y);
    pen.closePath();
  } else {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
}

/** Clears a canvas, at the screen's resolution. @param {HTMLCanvasElement} canvas */
function penFor(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
    Math.round(length * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./search.js").Search} search
 * @param {number} position
 * @param {(move: import("./search.js").Event) => string} labelOf
 */
export function drawTree(canvas, search, position, labelOf) {
  const [width, height] = [canvas.clientWidth - 2 * MARGIN, canvas.clientHeight - 2 * MARGIN];
  if (width <= 0) return;
  const allLeaves = search.firstNodes.length;
  const leaves = Math.min(allLeaves, Math.ceil(width / LEAST_LEAF_WIDTH));
  const first = Math.max(0, Math.min(search.leafAt(position) - (leaves >> 1), allLeaves - leaves));
  const last = first + leaves - 1;
  const [across, down] = [width / leaves, height / search.maxDepth];
  const radius = Math.max(1.5, Math.min(across / 3, down / 2.6, 4));

  /**
   * A node stands over the middle of those of its leaves that are in view.
   * @param {TreeNode} node
   */
  function place({ firstLeaf, lastLeaf, depth }) {
    const middle = (Math.max(firstLeaf, first) + Math.min(lastLeaf, last)) / 2;
    return [MARGIN + (middle - first + 0.5) * across, MARGIN + depth * down];
  }

  const pen = penFor(canvas);
  const theme = getComputedStyle(canvas);
  const nodes = search.nodesOver(first, last);
  for (const state of /** @type {State[]} */ (Object.keys(styles))) {
    const alike = nodes.filter((node) => stateOf(node, position) === state);
    pen.strokeStyle = pen.fillStyle = theme.getPropertyValue(`--${state}`);
    pen.lineWidth = styles[state].width;
    pen.setLineDash(styles[state].dash);
    pen.beginPath();
    for (const node of alike) {
      const [[fromX, fromY], [toX, toY]] = [place(node.parent ?? node), place(node)];
      pen.moveTo(fromX, fromY);
      pen.lineTo(toX, toY);
    }
    pen.stroke();
    pen.setLineDash([]);
    pen.beginPath();
    for (const node of alike)
      if (state === "back" ? node.isLeaf : state !== "ahead")
        traceMark(pen, state, place(node), state === "back" ? 3 : radius);
    if (state === "back") pen.stroke();
    else pen.fill();
  }

  const running = search.nodeAt(position);
  const labelled = down > 2 * LABEL_RADIUS ? lineage(running) : [running];
  Object.assign(pen, { font: `bold 11px ${theme.fontFamily}`, textAlign: "center" });
  for (const node of labelled) {
    const [x, y] = place(node);
    pen.fillStyle = theme.getPropertyValue(`--${stateOf(node, position)}`);
    pen.beginPath();
    traceMark(pen, stateOf(node, position), [x, y], node.move ? LABEL_RADIUS : radius);
    pen.fill();
    pen.fillStyle = theme.getPropertyValue("--card");
    if (node.move) pen.fillText(labelOf(node.move), x, y + 4);
  }
}
