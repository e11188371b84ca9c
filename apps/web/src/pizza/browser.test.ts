import { formatInput, generate } from "@gridwright/pizza";
import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import {
  box,
  button,
  cell,
  inChromium,
  inEachBrowser,
  phone,
  pointOf,
  press,
  sees,
  swipe,
} from "../testing/browser.js";

const blank = (size) => writeLink("pizza", `${size} 0`);
const focusOf = (page) => page.evaluate(() => document.activeElement.firstChild?.textContent);

inEachBrowser((open) => {
  it("gives Hint the focus when a hint's Place button goes", async () => {
    const page = await open("#pizza");
    await press(page, "Hint");
    await button(page, "Place Aa").press("Enter");
    await expect.poll(() => focusOf(page)).toBe("Hint");
  });

  it("draws an output's board and the clues in Check at a size to read, with no code beside them", async () => {
    const page = await open("#pizza/check", { viewport: { width: 390, height: 720 } });
    await box(page, "Input").fill("1\n2 2\nA a H>RBb\nB a H>RAb\n");
    await box(page, "Output").fill("Aa Bb\nAb Ba\n");
    const shown = page.locator(".case");
    await sees(shown, /the board breaks clue 2$/);
    const states = await shown
      .locator(".card b span")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    const { width } = await shown.getByRole("img", { name: "Your answer: Aa Bb, Ab Ba" }).boundingBox();
    expect([states, width]).toEqual([["met", "broken"], 112]);
    await box(page, "Output").fill("Aa Aa\nAb Ba\n");
    await expect.poll(() => shown.locator(".repeated").count()).toBe(2);
  });
});

inChromium((open) => {
  // Firefox, as it is driven here, counts a double click as two single ones.
  it("leaves a pizza down after a double click, and takes it off with another", async () => {
    const page = await open(blank(3));
    await button(page, "Aa").dblclick();
    await cell(page, 1, 1).dblclick();
    await cell(page, 2, 2).click();
    await button(page, "Row 1, column 1: Aa").dblclick();
    await sees(page, "Put every pizza on the board, so that");
    await button(page, "Row 1, column 1: empty").waitFor();
  });

  it.each([
    [390, 720],
    [720, 390],
  ])("drags a pizza by a finger in every direction, on %i×%i", async (width, height) => {
    const page = await open(blank(3), phone(width, height));
    await swipe(page, await pointOf(button(page, "Bb")), await pointOf(cell(page, 2, 2)));
    let at = [2, 2];
    for (const [down, across] of [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((col) => [row, col]))) {
      for (const to of [
        [2 + down, 2 + across],
        [2, 2],
      ]) {
        await swipe(page, await pointOf(cell(page, ...at)), await pointOf(cell(page, ...to)));
        await button(page, `Row ${to[0]}, column ${to[1]}: Bb`).waitFor();
        at = to;
      }
    }
    await swipe(page, await pointOf(cell(page, 2, 2)), await pointOf(button(page, "Aa")));
    await button(page, "Row 2, column 2: empty").waitFor();
  });

  it.each([
    [360, 640],
    [390, 720],
    [720, 390],
  ])("has pieces of 28 pixels or more on %i×%i, and reaches any of an 8×8", async (width, height) => {
    const page = await open(blank(3), phone(width, height));
    for (const size of [4, 5, 6, 7, 8]) {
      await page.goto(new URL(blank(size), page.url()).href);
      await cell(page, size, size).waitFor();
      await expect
        .poll(async () => (await button(page, "Aa").boundingBox()).width)
        .toBeGreaterThanOrEqual(28);
    }
    await button(page, "Pizzas with sauce G").tap();
    await swipe(page, await pointOf(button(page, "Gc")), await pointOf(cell(page, 1, 8)));
    await button(page, "Row 1, column 8: Gc").waitFor();
  });

  it.each([
    [360, 640],
    [720, 390],
    [1366, 650],
  ])("keeps Next in one place through a long hint, on %i×%i", { tags: ["long"] }, async (width, height) => {
    const puzzles = generate({ size: 4, difficulty: "hard", seed: 10 });
    const page = await open(writeLink("pizza", formatInput(puzzles)), phone(width, height));
    const places = new Set();
    const counts = new Set();
    await press(page, "Hint");
    for (let part = 0; part < 60 && !counts.has("11"); part++) {
      const next = page.locator(".stepper .primary");
      places.add(String((await pointOf(next)).map(Math.round)));
      for (const count of await page.locator(".stepper .quiet").allInnerTexts())
        counts.add(count.split("/")[0]);
      const isLast = /^Place/.test(await next.innerText());
      await next.click();
      if (isLast) await press(page, "Hint");
    }
    expect([places.size, counts.has("10")]).toEqual([1, true]);
  });
});
