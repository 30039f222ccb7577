// The playground in a real browser, against the real server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { launchBrowser } from "../support/browser.mjs";
import { startService } from "../support/service.mjs";

export const desktop = { viewport: { width: 1280, height: 860 } };
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const sample = "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1.";
export const blank = ".".repeat(81);

/** What a test does with one page. */
function helpers(page) {
  const shows = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
  return {
    page,
    shows,
    says: (text) => shows(".outcome:not([aria-busy=true])", text),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    cell: (row, column) => page.getByRole("row").nth(row).getByRole("gridcell").nth(column),
    keys: async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    },
    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text),
    /** Runs the first command that the page shows. */
    async runCommand() {
      const command = await page.locator(".command pre").first().textContent();
      return JSON.parse(execFileSync("sh", ["-c", command], { stdio: "pipe" }));
    },
    /** Leaves the requests to a path unanswered, until the result is called. */
    async hold(path) {
      const held = [];
      let isOpen = false;
      await page.route((url) => url.pathname === path, (route) => (isOpen ? route.continue() : held.push(route)));
      return () => {
        isOpen = true;
        return Promise.allSettled(held.map((route) => route.continue()));
      };
    },
    /** Waits until the Sudoku on the board is this one. */
    hasGrid: (wanted) =>
      page.waitForFunction(
        (line) => Array.from(document.querySelectorAll("[role=gridcell]"), (cell) => (!cell.firstElementChild && cell.textContent) || ".").join("") === line,
        wanted,
      ),
    /** The Sudoku on the board, on one line. */
    grid: () =>
      page.$$eval("[role=gridcell]", (cells) =>
        cells.map((cell) => (!cell.firstElementChild && cell.textContent) || ".").join(""),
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
  const browser = await launchBrowser();
  return {
    service,

    /**
     * Opens an address in a fresh profile, runs `steps`, and asserts that the console has no error
     * and that nothing was loaded from elsewhere. Chromium logs each refusal by the API, so a test
     * lists those that it expects in `refusals`, by status or by the name of a network error.
     */
    async visit(hash, steps, { refusals = [], origin = service.url, ...device } = {}) {
      const context = await browser.newContext({ ...desktop, reducedMotion: "reduce", ...device });
      const page = await context.newPage();
      const faults = [];
      page.setDefaultTimeout(15000);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "request",
        (request) => request.url().includes(origin) || faults.push(request.url()),
      );
      page.on("console", (message) => {
        const status = Number(
          message.text().match(/^Failed to load resource: .* status of (\d+)/)?.[1],
        );
        if (refusals.some((refusal) => message.text().includes(`net::${refusal}`))) return;
        if (message.type() === "error" && !refusals.includes(status)) faults.push(message.text());
      });
      try {
        await page.goto(`${origin}/${hash}`);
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
