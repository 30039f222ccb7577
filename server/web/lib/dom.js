// Building elements. Strings always become text nodes, never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/**
 * @typedef {Record<string, string | number | boolean | undefined |
 *   ((event: any) => unknown)>} Attributes
 */

/** Replaces an element's children. @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes a function listens for the event of that name
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Child} label @param {() => unknown} action @param {Attributes} [attributes] */
export const button = (label, action, attributes) =>
  html("button", { type: "button", click: () => action(), ...attributes }, label);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  html("label", { class: "field" }, html("span", {}, label), control);

/** @param {...Child} children */
export const row = (...children) => html("div", { class: "row" }, ...children);

/** @param {string} title @param {...Child} children */
export const card = (title, ...children) =>
  html("section", { class: "card" }, html("h2", {}, title), ...children);

/**
 * @param {Record<string, string>} labels by value
 * @param {string | null} [chosen]
 * @param {Attributes} [attributes]
 */
export function select(labels, chosen, attributes) {
  const options = Object.entries(labels).map(([value, label]) =>
    html("option", { value, selected: value === chosen }, label),
  );
  return html("select", attributes, ...options);
}

/** Radio buttons that look like one switch. @param {string} name @param {string[]} choices */
export function toggle(name, choices) {
  const radios = choices.map((value, index) =>
    html("input", { type: "radio", name, value, checked: index === 0 }),
  );
  const labels = radios.map((radio) => html("label", {}, radio, radio.value));
  return {
    element: html(
      "div",
      { class: "toggle", role: "radiogroup", "aria-label": name },
      html("span", {}, name),
      html("div", {}, ...labels),
    ),
    get value() {
      return radios.find((radio) => radio.checked)?.value ?? "";
    },
    set value(value) {
      radios[choices.indexOf(value)].checked = true;
    },
  };
}

/** @param {number | string} number a string for a big integer */
export const grouped = (number) => BigInt(number).toLocaleString("en");

/** @param {number | string} count @param {string} noun */
export const counted = (count, noun) =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/**
 * A whole number from a link, within bounds.
 * @param {string | null} text
 * @param {number} least
 * @param {number} most
 */
export const bounded = (text, least, most) =>
  Math.min(Math.max(Math.trunc(Number(text)) || 0, least), most);

/** Turns naked_pair into "Naked pair", and xy_wing into "XY-wing". @param {string} name */
export const wordsOf = (name) =>
  name
    .replace(/^[t-z]+_|^(bug|aic|als|xv)(?![a-z])|^./, (start) =>
      start.toUpperCase().replace("_", "-"),
    )
    .replaceAll("_", " ");

/** Labels for a `select` that are the values themselves. @param {(string | number)[]} values */
export const choices = (values) => Object.fromEntries(values.map((value) => [value, `${value}`]));

/** A seed is drawn here, so that the command that is shown makes the same puzzles. */
export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {string} label @param {string} text */
export function copyButton(label, text) {
  const copy = button(label, () => {
    // Unlike navigator.clipboard, this also works where the page is not served securely.
    const hand = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      copy.textContent = "Copied";
    };
    document.addEventListener("copy", hand);
    document.execCommand("copy");
    document.removeEventListener("copy", hand);
  });
  copy.addEventListener("blur", () => (copy.textContent = label));
  return copy;
}

/** By name, the latest file that was offered; an earlier one is let go. */
const downloads = new Map();

/** @param {Blob} file @param {string} name @param {string} [label] */
export function downloadLink(file, name, label = name) {
  URL.revokeObjectURL(downloads.get(name) ?? "");
  downloads.set(name, URL.createObjectURL(file));
  return html("a", { href: downloads.get(name), download: name }, label);
}
