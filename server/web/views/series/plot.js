// The error of Nilakantha's series against its depth, on logarithmic axes.
import { card, grouped, html, svg } from "../../lib/dom.js";

const DECIMALS = 30;
const DEPTH_DECADES = 6;
const ERROR_DECADES = 16;
const plot = { left: 46, right: 560, top: 12, bottom: 250 };

/** @typedef {{depth: number, error: number, bound: number}} Point */

/** @param {string} decimal */
function scaled(decimal) {
  const [whole, fraction = ""] = decimal.split(".");
  return BigInt(whole + fraction.padEnd(DECIMALS, "0"));
}

/** @param {number} depth */
const xOf = (depth) => plot.left + (Math.log10(depth) / DEPTH_DECADES) * (plot.right - plot.left);

/** @param {number} error */
const yOf = (error) =>
  plot.top - (Math.log10(error) / (ERROR_DECADES + 1)) * (plot.bottom - plot.top);

function axes() {
  const depths = Array.from({ length: DEPTH_DECADES + 1 }, (_, power) => 10 ** power).flatMap(
    (depth) => [
      svg("path", { class: "rule", d: `M${xOf(depth)} ${plot.top}V${plot.bottom}` }),
      svg("text", { x: xOf(depth), y: plot.bottom + 18, "text-anchor": "middle" }, grouped(depth)),
    ],
  );
  const errors = Array.from({ length: ERROR_DECADES / 4 + 1 }, (_, index) => 4 * index).flatMap(
    (power) => [
      svg("path", { class: "rule", d: `M${plot.left} ${yOf(10 ** -power)}H${plot.right}` }),
      svg(
        "text",
        { x: plot.left - 6, y: yOf(10 ** -power) + 4, "text-anchor": "end" },
        power ? `1e-${power}` : "1",
      ),
    ],
  );
  return [
    ...depths,
    ...errors,
    svg(
      "text",
      { x: xOf(1000), y: plot.bottom + 38, "text-anchor": "middle" },
      "depth, in pairs of terms",
    ),
  ];
}

/** @param {Point[]} points @param {"error" | "bound"} key */
const line = (points, key) =>
  svg("polyline", {
    class: key,
    points: points.map((point) => `${xOf(point.depth)},${yOf(point[key])}`).join(" "),
  });

/** @param {import("../../lib/report.js").Call} call @param {number} chosen the depth to ring */
export async function errorPlot(call, chosen) {
  const pi = scaled((await call({ path: "series/pi", query: { digits: DECIMALS } }, true)).value);
  const usual = Array.from({ length: 3 * DEPTH_DECADES + 1 }, (_, third) =>
    Math.round(10 ** (third / 3)),
  );
  const depths = [...new Set([...usual, chosen])].filter(
    (depth) => depth >= 1 && depth <= 10 ** DEPTH_DECADES,
  );
  const points = await Promise.all(
    depths
      .sort((one, other) => one - other)
      .map(async (depth) => {
        const { value, error_bound } = await call(
          { path: "series/nilakantha", query: { depth } },
          true,
        );
        return {
          depth,
          error: Math.abs(Number(scaled(value) - pi)) / 10 ** DECIMALS,
          bound: error_bound,
        };
      }),
  );
  const dots = points.map(({ depth, error }) =>
    svg(
      "circle",
      {
        class: depth === chosen ? "chosen" : "dot",
        cx: xOf(depth),
        cy: yOf(error),
        r: depth === chosen ? 6 : 3,
      },
      svg("title", {}, `Depth ${grouped(depth)}: ${error.toExponential(2)}`),
    ),
  );
  const about =
    "Each tenfold depth gains three decimals, until the precision of a double runs out.";
  return card(
    "Error against depth",
    html(
      "ul",
      { class: "legend" },
      html("li", { class: "forward" }, "Distance from π"),
      html("li", { class: "bound" }, "Stated bound"),
    ),
    svg(
      "svg",
      { class: "plot", viewBox: "0 0 600 295", role: "img", "aria-label": about },
      ...axes(),
      line(points, "bound"),
      line(points, "error"),
      ...dots,
    ),
    html("p", { class: "count" }, about),
  );
}
