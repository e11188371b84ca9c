// The Menu, the lists of saved work, and Check, as every puzzle has them.
import { expect, it } from "vitest";
import {
  box,
  button,
  downloaded,
  drop,
  inChromium,
  inEachBrowser,
  phone,
  press,
  sees,
} from "../testing/browser.js";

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
    await button(rows.first(), "Delete").click();
    await sees(page, "Deleted");
    await press(page, "Close");
    await sees(page, "1 move.");
    await press(page, "Menu", "Show 1 deleted");
    await press(rows, "Undo");
    await press(page, "Close");
    await sees(page, "2 moves.");
  });
});

inChromium((open) => {
  it("backs up a game and a set, and restores them in another browser, by the button or by a drop", async () => {
    const home = await open("#pizza/make");
    await box(home, "Title").fill("Class 7");
    await home.getByLabel("Puzzle").selectOption("rotation");
    await home.locator("canvas").press("Enter");
    await press(home, "Menu");
    const file = await downloaded(home, "Back up");
    const page = await open("", phone());
    const choose = (text) =>
      page.getByLabel("Restore…").setInputFiles({ name: "b.json", mimeType: "", buffer: Buffer.from(text) });
    await press(page, "Menu");
    await choose(file.slice(0, -20));
    await sees(page, "b.json is damaged");
    await choose(`\ufeff${file}`);
    await sees(page, "Restored 1 game and 1 set.");
    await press(page, /^3×3 1 move/);
    await sees(page, "1 move.");
    await drop(page, page.locator("canvas"), { "b.json": file });
    await sees(page, "All that is in b.json is here already.");
  });

  it("plays a board from the Menu's box on a phone, and keeps a bad one there to be mended", async () => {
    const page = await open("", phone());
    await button(page, "Menu").tap();
    await box(page, "Your puzzle").fill("5 6 2\n1 4 x");
    await button(page, "Play this").tap();
    await sees(page, "Line 2");
    await box(page, "Your puzzle").fill("5 6 2\n1 4 3");
    await button(page, "Play this").tap();
    await sees(page, "Par is 2");
  });

  it("takes Ctrl+V while the Menu is open, and after the puzzle was picked from its list", async () => {
    const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
    const paste = async (text) => {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press("Control+v");
    };
    await press(page, "Menu");
    await paste("5 6 2\n1 4 3");
    await sees(page, "Par is 2");
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.getByLabel("Puzzle").focus();
    await page.getByLabel("Puzzle").selectOption("grinder");
    await paste("1 5 0 4 0 0");
    await sees(page, "0 of 4 belts laid");
  });

  it("gives a dropped empty file a verdict, and drops its message once the output is in its box", async () => {
    const page = await open("#rotation/check");
    await press(page, "Use an example");
    await drop(page, page.locator("h1"), { "empty.txt": "" });
    await sees(page, /^wrong format: .*expected an answer/);
    const output = { "out.txt": "2\n0 1 1\n0 9 9\n" };
    await drop(page, page.locator("h1"), output);
    await sees(page, /^wrong answer: case 1, line 3/);
    await sees(page, "taken for the output");
    await drop(page, box(page, "Output"), output);
    await page.locator(".notice").waitFor({ state: "detached" });
  });

  it("lists a set that another window has made", async () => {
    const page = await open("#pizza/make");
    await sees(page, "This set is empty");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await box(other, "Title").fill("Class 7");
    await other.reload();
    await press(page, "Your sets…");
    await button(page, /^Class 7/).waitFor();
  });
});
