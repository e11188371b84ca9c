import { expect, it } from "vitest";
import { box, button, inChromium, inEachBrowser, phone, press, sees } from "../testing/browser.js";

/** Whether the middle of an element is on the screen, with nothing over it. */
const isInView = (element) =>
  element.evaluate((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

inEachBrowser((open) => {
  it("gives a card its cells back when its rows go from 3 to 1 and back, and keeps the focus when it is deleted", async () => {
    const page = await open("#pizza/make");
    await press(page, "Add a blank", "Add a clue");
    await page.getByLabel("Rows").selectOption({ label: "3" });
    await press(page, "Bc", "Clue row 2, column 2: empty");
    await page.getByLabel("Cross it out").check();
    await press(page, "Cb", "Clue row 3, column 1: empty");
    for (const label of ["1", "2", "3"]) await page.getByLabel("Rows").selectOption({ label });
    for (const name of ["Clue row 2, column 2: Bc", "Clue row 3, column 1: not Cb"])
      await button(page, name).waitFor();
    await button(page, "Delete clue").press("Enter");
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe("Add a clue");
  });

  it("has set A open after a reload, though B is the newer", async () => {
    const page = await open("#pizza/make");
    await box(page, "Title").fill("A");
    await press(page, "Your sets…", "Start a new set");
    await box(page, "Title").fill("B");
    await press(page, "Your sets…", /^A 0 puzzles/);
    await page.waitForFunction(() => document.title.startsWith("Make: A "));
    await page.reload();
    expect(await box(page, "Title").inputValue()).toBe("A");
  });
});

inChromium((open) => {
  it("brings the chosen puzzle, its card, its verdict and the word of a removal onto a phone's screen", async () => {
    const page = await open("#pizza/make", phone(360, 640));
    await page.getByLabel("How many").selectOption({ label: "10" });
    await press(page, "Add new");
    await sees(page, "Puzzles 1 to 10 are added.");
    await button(page, /^7\. 3×3/).tap();
    const verdict = page.locator(".rating");
    await sees(verdict, "One solution");
    expect([
      await isInView(page.getByRole("heading", { name: "Puzzle 7" })),
      await isInView(verdict),
    ]).toEqual([true, true]);
    await button(page, /^Clue 1 /).tap();
    expect([await isInView(page.locator(".draft")), await isInView(verdict)]).toEqual([true, true]);
    await button(page, "Remove").tap();
    expect(await isInView(page.getByText("Puzzle 7 is removed."))).toBe(true);
    await button(page, "Undo").tap();
    expect(await isInView(page.getByText("Puzzle 7 is back."))).toBe(true);
  });
});
