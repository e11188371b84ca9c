// The Menu, the lists of saved work, and Check, as every puzzle has them.
import { expect, it } from "vitest";
import { button, inEachBrowser, press, sees } from "../testing/browser.js";

inEachBrowser((open) => {
  it("tells saved games apart by picture, level and progress, and undoes a deletion", async () => {
    const page = await open("");
    await page.locator("canvas").press("Enter");
    await press(page, "New");
    await page.waitForFunction(() => document.title.startsWith("3×3, par 5: 0 moves"));
    await page.reload();
    for (const _ of [1, 2]) await page.locator("canvas").press("Enter");
    await press(page, "Menu");
    const rows = page.locator(".saved li");
    expect(await rows.allInnerTexts()).toEqual([
      expect.stringMatching(/^3×3, par 5\s+2 moves, \d tiles out of place/),
      expect.stringMatching(/^3×3\s+1 move, 8 tiles out of place/),
    ]);
    const pictures = () => rows.locator("canvas").evaluateAll((all) => all.map((each) => each.toDataURL()));
    await expect.poll(async () => new Set(await pictures()).size).toBe(2);
    await button(rows.first(), "Delete").dblclick();
    await sees(page, "Deleted");
    await press(page, "Close");
    await sees(page, "1 move.");
    await press(page, "Menu", "Show 1 deleted");
    await press(rows, "Undo");
    await press(page, "Close");
    await sees(page, "2 moves.");
  });
});
