import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, expect, test } from "vitest";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

// The shell opens a page for a third of the work: the whole browser draws its own toolbar for each.
export const executablePath =
  process.env.CHROMIUM ?? ["chromium-headless-shell", "chromium"].flatMap(onPath).find(existsSync);

// One browser serves all the files of a process. Each page still gets a profile of its own.
// biome-ignore lint/correctness/noEmptyPattern: vitest reads what a fixture needs from this pattern
const withBrowser = test.extend("chrome", { scope: "worker" }, async ({}, { onCleanup }) => {
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  onCleanup(() => browser.close());
  return browser;
});

/** Serves the built site on loopback. Returns a function that opens it, and fails a test on any error in its pages. */
export function useSite(root) {
  let [server, browser] = [];
  const errors = [];
  withBrowser.beforeAll(async ({ chrome }) => {
    server = await preview({ root, preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
    browser = chrome;
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => server?.close());
  return async (fragment, options = {}) => {
    const page = await (await browser.newContext(options)).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(server.resolvedUrls.local[0] + fragment);
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const sees = (page, words) => page.getByText(words).filter({ visible: true }).first().waitFor();
export const inputBox = (page) => page.getByLabel(/^Paste input/);

export async function load(page, input) {
  await inputBox(page).fill(input);
  await button(page, "Load").click();
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function drop(page, name, text) {
  await page.locator(".stage").waitFor();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Presses the point of a rotation board that is so many cells down and across. */
export async function pressAt(page, cols, down, across, options = {}) {
  const canvas = page.locator("canvas");
  await canvas.waitFor();
  const side = (await canvas.boundingBox()).width / cols;
  await canvas.click({ position: { x: across * side, y: down * side }, ...options });
}
