import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";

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
const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr").find(existsSync);

/** The browsers that are installed. Firefox is driven as it comes, through WebDriver BiDi. */
export const ENGINES = [executablePath && "Chromium", firefoxPath && "Firefox"].filter(Boolean);

const launch = (engine) =>
  engine === "Firefox"
    ? firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath })
    : chromium.launch({ executablePath, args: FLAGS });

/** Serves the built site on loopback. Returns a function that opens it, and fails a test on any error in its pages. */
export function useSite({ root, engine } = {}) {
  let [server, browser] = [];
  const errors = [];
  beforeAll(async () => {
    server = await preview({ root, preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
    browser = await launch(engine);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([server?.close(), browser?.close()]));
  return async (fragment, { before, ...options } = {}) => {
    // To cache the whole site takes longer than many a test, so the service worker runs only where a test allows it.
    const defaults = { viewport: { width: 1366, height: 650 }, serviceWorkers: "block" };
    const context = await browser.newContext({ ...defaults, ...options });
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    if (before) await page.addInitScript(before);
    await page.goto(server.resolvedUrls.local[0] + fragment);
    return page;
  };
}

/** Declares the same tests for each browser that is installed. Firefox is slow to start, so its tests are long ones. */
export function inEachBrowser(declare) {
  describe.runIf(ENGINES.includes("Chromium"))("in Chromium", () => declare(useSite()));
  describe.runIf(ENGINES.includes("Firefox"))("in Firefox", { tags: ["long"] }, () =>
    declare(useSite({ engine: "Firefox" })),
  );
}

/** For what only Chromium lets a test do, such as touch, downloads and a real file drop. */
export const inChromium = (declare) =>
  describe.runIf(executablePath)("in Chromium", () => declare(useSite()));

export const phone = (width = 390, height = 720) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const sees = (page, words) => page.getByText(words).filter({ visible: true }).first().waitFor();
export const box = (page, name) => page.getByRole("textbox", { name, exact: true });

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** The point of an element that is at these shares of its width and height. */
export async function pointOf(element, across = 0.5, down = 0.5) {
  await element.waitFor();
  const { x, y, width, height } = await element.boundingBox();
  return [x + across * width, y + down * height];
}

/** A drag with no points between its ends, as a very quick one is. */
export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).first().click();
}

/** A finger's drag, which the browser may take for a scroll. */
export async function swipe(page, [fromX, fromY], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: fromX, y: fromY });
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch("touchMove", { x: fromX + share * (toX - fromX), y: fromY + share * (toY - fromY) });
  await touch("touchEnd");
}

/** Drops files from the disk, as a file manager does. The test run clears up its temporary folder. */
export async function drop(page, target, texts) {
  const folder = mkdtempSync(join(tmpdir(), "dropped-"));
  const files = Object.keys(texts).map((name) => join(folder, name));
  for (const [index, text] of Object.values(texts).entries()) writeFileSync(files[index], text);
  const [x, y] = await pointOf(target);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x, y, data });
}

export const cell = (page, row, col) => button(page, new RegExp(`^Row ${row}, column ${col}:`));

/** The colour of a canvas at these shares of its width and height. */
export const colorAt = (canvas, across, down) =>
  canvas.evaluate(
    (element, [x, y]) => [
      ...element.getContext("2d").getImageData(x * element.width, y * element.height, 1, 1).data,
    ],
    [across, down],
  );

/**
 * The middle of rotation's lit arrow, found on the canvas as an eye would. Of the pixels in the hint's colour, it is the one with
 * most others in a circle round it: the frame of the block is only a line.
 */
export async function litArrow(page) {
  const find = () => {
    const canvas = document.querySelector(".stage canvas");
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isLit = (x, y) => {
      const at = 4 * (y * width + x);
      return x >= 0 && x < width && data[at] === 194 && data[at + 1] === 24 && data[at + 2] === 91;
    };
    const reach = Math.round(8 * devicePixelRatio);
    let best = { count: 0 };
    const lit = [];
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (isLit(x, y)) lit.push([x, y]);
    for (const [x, y] of lit) {
      let count = 0;
      for (let down = -reach; down <= reach; down++)
        for (let across = -reach; across <= reach; across++)
          if (Math.hypot(across, down) <= reach && isLit(x + across, y + down)) count++;
      if (count > best.count) best = { count, x, y };
    }
    const { left, top } = canvas.getBoundingClientRect();
    return best.count > 0 && [left + best.x / devicePixelRatio, top + best.y / devicePixelRatio];
  };
  return (await page.waitForFunction(find)).jsonValue();
}

/** Types over a number. In Firefox, `fill` would add to it. */
export async function typeNumber(page, label, number) {
  const field = page.getByLabel(label, { exact: true });
  await field.press("Control+a");
  await field.pressSequentially(String(number));
}
