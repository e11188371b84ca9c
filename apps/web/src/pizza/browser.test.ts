import { describe, expect, it } from "vitest";
import { writeLink } from "../link.js";
import { button, downloaded, executablePath, inputBox, sees, useSite } from "../testing/browser.js";

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

describe.skipIf(!executablePath)("pizza in a browser", () => {
  const open = useSite();

  it("is played with hints that mark their cards and cells, and Solve keeps the player's board", async () => {
    const page = await open("#pizza");
    await button(page, "Aa").press("Enter");
    await button(page, "Row 3, column 3: empty").press("Enter");
    await button(page, /Clue 1,.*broken/).waitFor();
    await button(page, "Hint").click();
    await button(page, /Clue 1,.*used by the hint/).waitFor();
    expect(await page.locator(".board .marked").getAttribute("aria-label")).toBe("Row 3, column 3: Aa");
    await button(page, "Take off").click();
    await button(page, "Hint").click();
    await button(page, "Place Aa").press("Enter");
    await button(page, /Clue 1,.*met/).waitFor();
    expect(await focused(page)).toBe("Place");
    await button(page, "Solve").dblclick();
    await button(page, "Row 3, column 3: Ac").waitFor();
    expect(await downloaded(page, "Download picture")).toContain("The only solution");
    await button(page, "Solve").click();
    await sees(page, "1 of 9 pieces placed");
    expect(await downloaded(page, "Download picture")).toContain("partly filled");
    expect(await downloaded(page, "Download output")).toBe("Aa Bc Cb\nBa Ca Bb\nCc Ab Ac\n");
  });

  it("lets pieces be dragged on, across and off", async () => {
    const page = await open("#pizza");
    await button(page, "Aa").dragTo(button(page, "Row 1, column 1: empty"));
    await button(page, "Bb").dragTo(button(page, "Row 1, column 2: empty"));
    await button(page, "Row 1, column 1: Aa").dragTo(button(page, "Row 1, column 2: Bb"));
    await button(page, "Row 1, column 1: Bb").dragTo(page.getByRole("heading", { level: 1 }));
    await sees(page, "1 of 9 pieces placed");
    await page.keyboard.press("Control+z");
    await button(page, "Row 1, column 1: Bb").waitFor();
    await button(page, "Row 1, column 2: Aa").waitFor();
  });

  it("tells a setter how many solutions there are at each edit, and gives the clues back after New puzzle", async () => {
    const page = await open(writeLink("pizza", "2 2\nB b H\nA a R**>H"));
    await sees(page, "Many solutions");
    await button(page, "+ Add a clue").click();
    await button(page, "Add a cell below").click();
    await button(page, "Save").click();
    await sees(page, "Clues 2 and 3 conflict");
    await sees(page, "No solution");
    await button(page, /Clue 2,.*conflict/).click();
    await button(page, "Delete clue").click();
    await sees(page, "Many solutions");
    expect(await focused(page)).toMatch(/^Clue 2, A a H/);
    await page.getByLabel("Size").selectOption({ label: "4×4" });
    await button(page, "New puzzle").click();
    await sees(page, "One solution, easy");
    await button(page, /Clue 1,/).click();
    await page.goBack();
    await sees(page, "0 of 4 pieces placed");
    expect([await page.getByRole("dialog").count(), await inputBox(page).inputValue()]).toEqual([
      0,
      "1\n2 2\nB b H\nA a H>R**vR**\n",
    ]);
    await button(page, "Start blank").click();
    await sees(page, "0 of 0 clues met");
  });

  it("prints the sheet, and makes a booklet of the file", async () => {
    const page = await open("#pizza");
    await button(page, "Print sheet").click();
    expect(await page.locator("iframe").getAttribute("srcdoc")).toContain("data:image/svg+xml");
    await page.getByLabel("How many").selectOption({ label: "5" });
    await button(page, "New puzzle").click();
    await sees(page, "of 5");
    expect(await downloaded(page, "Download booklet")).toMatch(/Puzzle 5 .*easy.*Key/s);
  });
});
