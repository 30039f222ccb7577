// Series: the value, and how a recursion and a loop each get there.
import { Problem } from "../lib/api.js";
import {
  card,
  copyButton,
  counted,
  downloadLink,
  field,
  fill,
  html,
  row,
  select,
} from "../lib/dom.js";
import { complaint } from "../lib/problem.js";
import { Report, command, figures } from "../lib/report.js";
import { callTree } from "./series/calls.js";
import { catalogue } from "./series/catalogue.js";
import { errorPlot } from "./series/plot.js";

const SHOWN_CHARACTERS = 5000;
const LARGE_CHARACTERS = 20;
const TEXTBOOK = { trace: true, trace_limit: 400, timeout_ms: 1000 };

/** @param {string} name of the series @param {string} value */
function valueOf(name, value) {
  const isLong = value.length > SHOWN_CHARACTERS;
  const half = SHOWN_CHARACTERS / 2;
  const text = isLong ? `${value.slice(0, half)} … ${value.slice(-half)}` : value;
  const left =
    isLong &&
    `The middle ${counted(value.length - SHOWN_CHARACTERS, "character")} are not shown here.`;
  return [
    html(
      "pre",
      { class: value.length > LARGE_CHARACTERS ? "value" : "value short", tabindex: 0 },
      text,
    ),
    row(
      copyButton("Copy value", value),
      downloadLink(new Blob([value], { type: "text/plain" }), `${name}.txt`, "Download"),
      left && html("span", { class: "count" }, left),
    ),
  ];
}

/**
 * One textbook algorithm. It may run too deep or too long, which spoils nothing else.
 * @param {string} title @param {string} outline
 * @param {import("../lib/report.js").Call} call @param {import("../lib/api.js").Request} request
 */
async function algorithmCard(title, outline, call, request) {
  const reply = await call(request, true).catch((error) => {
    if (!(error instanceof Problem)) throw error;
    return { error, stats: error.document.stats, trace: error.document.partial?.trace };
  });
  return card(
    title,
    html("pre", { class: "outline", tabindex: 0 }, outline),
    reply.error && complaint(reply.error),
    reply.stats && figures({ ...reply.stats, engine: undefined }),
    reply.trace && callTree(reply.trace, title),
    command(request),
  );
}

/** @param {import("../main.js").Context} context */
export function seriesView({ saved, address, signal }) {
  const report = new Report(signal);
  const labels = Object.fromEntries(
    Object.entries(catalogue).map(([name, { label }]) => [name, label]),
  );
  const series = select(labels, saved.get("name"), {
    change: () => {
      address.keep();
      choose(new URLSearchParams());
    },
  });
  const fields = html("div", { class: "row", input: () => edit() });
  const algorithms = html("div", { class: "pair" });
  const plot = html("div", { class: "pair" });
  const form = html(
    "form",
    {
      submit: (event) => {
        event.preventDefault();
        compute();
      },
    },
    row(field("Series", series), fields, html("button", { class: "primary" }, "Compute")),
  );

  /** @param {URLSearchParams} start */
  function choose(start) {
    const controls = Object.entries(catalogue[series.value].inputs).map(([name, usual]) => {
      const value = start.get(name) ?? usual;
      const attributes = { name, required: true };
      return field(
        name,
        name === "text"
          ? html("textarea", { ...attributes, rows: 4 }, value)
          : html("input", { ...attributes, type: "number", value }),
      );
    });
    fill(fields, ...controls);
    compute();
  }

  const inputs = () =>
    /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  /** Whether the inputs are those of the last computation, to which Back should lead. */
  let isComputed = false;

  /** The address follows the form, and no answer to an earlier input stays. */
  function forget() {
    address.save({ name: series.value, ...inputs() });
    report.clear();
    fill(algorithms);
    fill(plot);
  }

  function edit() {
    if (isComputed) address.keep();
    isComputed = false;
    forget();
  }

  function compute() {
    const name = series.value;
    const { label, recursive, iterative } = catalogue[name];
    const { text, ...query } = inputs();
    /** @param {Record<string, unknown>} [options] */
    const request = (options) => ({
      path: `series/${name}`,
      query: { ...query, ...options },
      body: text,
    });
    forget();
    isComputed = true;
    report.run("Computing", async (call) => {
      const { value, stats, error_bound, correct_digits } = await call(request());
      const facts = { correct_digits, error_bound: error_bound?.toExponential(2), ...stats };
      const length = value.length > 40 ? `, ${counted(value.length, "character")}` : "";
      report.say(label + length, ...valueOf(name, value), figures(facts));
      if (name === "nilakantha") fill(plot, await errorPlot(call, Number(query.depth)));
      if (!recursive || !iterative) return;
      report.doing("Tracing");
      const cards = await Promise.all([
        algorithmCard(
          "The recursion",
          recursive,
          call,
          request({ algorithm: "recursive", ...TEXTBOOK }),
        ),
        algorithmCard(
          "The loop",
          iterative,
          call,
          request({ algorithm: "iterative", ...TEXTBOOK }),
        ),
      ]);
      fill(algorithms, ...cards);
    });
  }

  choose(saved);
  return html(
    "div",
    { class: "side" },
    form,
    html("div", { class: "pair" }, report.element, plot),
    algorithms,
  );
}
