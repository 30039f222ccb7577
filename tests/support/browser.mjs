import { chromium } from "playwright-core";

/** A headless Chromium. CHROMIUM names the program. */
export const launchBrowser = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
