// Where a puzzle comes from: the generator, an empty grid, or pasted text.
import { button, card, choices, field, html, newSeed, row, select } from "../../lib/dom.js";

export const DIFFICULTIES = { "": "any", ...choices(["easy", "medium", "hard", "diabolical"]) };
export const VARIANTS = Object.fromEntries(
  `classic diagonal jigsaw killer anti_knight anti_king non_consecutive disjoint_groups windoku
  thermo whisper renban arrow kropki xv greater little_killer sandwich skyscraper`
    .split(/\s+/)
    .map((name) => [name, name.replaceAll("_", " ")]),
);
export const SIZES = Object.fromEntries([4, 6, 9, 12, 16].map((side) => [side, `${side}×${side}`]));

/** @param {import("./desk.js").Desk} desk */
export function sourceCard(desk) {
  const [difficulty, variant, size] = [select(DIFFICULTIES), select(VARIANTS), select(SIZES, "9")];
  const text = html("textarea", {
    rows: 1,
    spellcheck: "false",
    placeholder: "In any layout",
  });
  const generate = () =>
    desk.generate({
      difficulty: difficulty.value || undefined,
      variant: variant.value === "classic" ? undefined : variant.value,
      size: size.value === "9" ? undefined : size.value,
      seed: newSeed(),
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
      field("Or paste one, or an f-puzzles or SudokuPad link", text),
      button("Read it", () => desk.paste(text.value)),
    ),
    row(
      html("span", { class: "count" }, "Or type one into an"),
      button("Empty grid", () => desk.clear(Number(size.value))),
    ),
  );
}
