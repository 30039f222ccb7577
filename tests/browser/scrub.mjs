// Measures scrubbing through 100,000 events: the slider jumps to a new place in each frame.
import { startPlayground } from "./playground.mjs";

const FRAMES = 180;
const traces = {
  "11 queens": "#queens?n=11&show=watch&all=true",
  "an empty 25×25 Sudoku": `#sudoku?show=watch&puzzle=${".".repeat(625)}`,
};

async function scrub(frames) {
  const slider = document.querySelector("[type=range]");
  const [work, gaps] = [[], []];
  let before = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    slider.value = (frame * 61803) % 100000; // Within the part that the player holds.
    slider.dispatchEvent(new Event("input"));
    document.body.getBoundingClientRect();
    work.push(performance.now() - start);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - before);
    before = now;
  }
  return [work, gaps];
}

const percentiles = (times) =>
  [0.5, 0.95]
    .map((share) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)].toFixed(1))
    .join(" / ");

const { visit, stop } = await startPlayground();
console.log(
  "| Trace | Script and layout, ms (median / 95%) | Frame, ms (median / 95%) |\n|---|--:|--:|",
);
for (const [name, link] of Object.entries(traces))
  await visit(
    link,
    async ({ page, shows }) => {
      await shows(".count", /^0 \/ /);
      console.log(
        `| ${name} | ${(await page.evaluate(scrub, FRAMES)).map(percentiles).join(" | ")} |`,
      );
    },
    { refusals: [422] },
  ); // The textbook search may run out of time, and still has its trace.
await stop();
