// Where a puzzle comes from: the generator, an empty grid, or pasted text.
import { button, card, field, html, row, select } from "../../lib/dom.js";

/** @param {string[]} values */
const choices = (values) => Object.fromEntries(values.map((value) => [value, value]));

/**
 * @param {{generate: (query: Record<string, unknown>) => unknown,
 *   clear: (size: number) => unknown, paste: (text: string) => unknown}} view
 */
export function sourceCard(view) {
  const difficulty = select({ "": "any", ...choices(["easy", "medium", "hard", "diabolical"]) });
  const variant = select(choices(["classic", "diagonal", "jigsaw", "killer"]));
  const size = select(
    Object.fromEntries([4, 6, 9, 12, 16].map((side) => [side, `${side}×${side}`])),
    "9",
  );
  const text = html("textarea", {
    rows: 1,
    spellcheck: "false",
    placeholder: "One line, nine lines, CSV…",
  });
  const generate = () =>
    view.generate({
      difficulty: difficulty.value || undefined,
      variant: variant.value === "classic" ? undefined : variant.value,
      size: size.value === "9" ? undefined : size.value,
      seed: crypto.getRandomValues(new Uint32Array(1))[0], // So that the command makes this puzzle.
    });
  return card(
    "Another puzzle",
    row(
      field("Difficulty", difficulty),
      field("Variant", variant),
      field("Size", size),
      button("Generate", generate),
    ),
    row(
      field("Or paste one, in any layout", text),
      button("Read it", () => view.paste(text.value)),
    ),
    row(
      html("span", { class: "count" }, "Or type one into an"),
      button("Empty grid", () => view.clear(Number(size.value))),
    ),
  );
}
