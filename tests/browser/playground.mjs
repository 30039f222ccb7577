// The playground in a real browser, against the real server.
import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { startService } from "../support/service.mjs";

export const desktop = { viewport: { width: 1280, height: 860 } };
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** What a test does with one page. */
function helpers(page) {
  const shows = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
  return {
    page,
    shows,
    says: (text) => shows(".outcome:not([aria-busy=true])", text),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    cell: (row, column) => page.getByRole("row").nth(row).getByRole("gridcell").nth(column),
    /** The Sudoku on the board, on one line. */
    grid: () =>
      page.$$eval("[role=gridcell]", (cells) =>
        cells.map((cell) => cell.textContent || ".").join(""),
      ),
    /** The cells that match, as [row, column]. */
    lit: (selector) =>
      page.$$eval(`[role=gridcell]${selector}`, (cells) =>
        cells.map((cell) =>
          cell.ariaLabel
            .match(/r(\d+)c(\d+)/)
            .slice(1)
            .map((number) => number - 1),
        ),
      ),
    /** The address, once it holds `part`. */
    async link(part) {
      await page.waitForFunction((wanted) => location.hash.includes(wanted), part);
      return new URL(page.url()).hash;
    },
    /** No finding of axe-core, and nothing that sticks out sideways. */
    async isAccessible() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
      );
      assert.ok(
        (await page.evaluate(() => document.documentElement.scrollWidth)) <=
          page.viewportSize().width,
      );
    },
  };
}

export async function startPlayground() {
  const service = await startService();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  return {
    service,

    /**
     * Opens an address in a fresh profile, runs `steps`, and asserts that the console has no error
     * and that nothing was loaded from elsewhere. Chromium logs each refusal by the API, so a test
     * lists those that it expects in `refusals`.
     */
    async visit(hash, steps, { refusals = [], ...device } = {}) {
      const context = await browser.newContext({ ...desktop, reducedMotion: "reduce", ...device });
      const page = await context.newPage();
      const faults = [];
      page.setDefaultTimeout(15000);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "request",
        (request) => request.url().includes(service.url) || faults.push(request.url()),
      );
      page.on("console", (message) => {
        const status = Number(
          message.text().match(/^Failed to load resource: .* status of (\d+)/)?.[1],
        );
        if (message.type() === "error" && !refusals.includes(status)) faults.push(message.text());
      });
      try {
        await page.goto(`${service.url}/${hash}`);
        return await steps(helpers(page));
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },

    async stop() {
      await browser.close();
      await service.stop();
    },
  };
}
