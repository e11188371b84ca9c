import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

export const executablePath = process.env.CHROMIUM ?? onPath("chromium").find(existsSync);

/** Serves the built site on loopback. Returns a function that opens it, and fails a test on any error in its pages. */
export function useSite(root) {
  let [server, browser] = [];
  const errors = [];
  beforeAll(async () => {
    server = await preview({ root, preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
    browser = await chromium.launch({ executablePath, args: FLAGS });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  return async (fragment, options = {}) => {
    const page = await browser.newPage(options);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(server.resolvedUrls.local[0] + fragment);
    return page;
  };
}
