import { describe, expect, it } from "vitest";
import { writeLink } from "../link.js";
import { button, downloaded, executablePath, inputBox, load, sees, useSite } from "../testing/browser.js";

const cell = (page, row, col) => button(page, new RegExp(`^Row ${row}, column ${col}:`));

describe.skipIf(!executablePath)("grinder in a browser", () => {
  const open = useSite();

  it("lets belts be laid by pressing, dragging and keys, and shows loops and falls", async () => {
    const page = await open(writeLink("grinder", "1\n2 3 2 2 1 0\n"));
    await cell(page, 1, 1).click();
    await button(page, "Row 1, column 1: up, falls off").waitFor();
    await cell(page, 1, 1).press("d");
    await cell(page, 2, 1).press("u");
    await sees(page, "2 belts on a loop");
    await cell(page, 2, 1).dragTo(cell(page, 1, 3));
    await cell(page, 1, 2).press("Shift+ArrowDown");
    await sees(page, "wrong belt count");
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await sees(page, "2 belts on a loop");
    await cell(page, 2, 1).dragTo(cell(page, 2, 2));
    await cell(page, 2, 2).press("u");
    await cell(page, 2, 3).press("u");
    await cell(page, 1, 2).press("r");
    await sees(page, "Solved: every cell drains");
    expect(await downloaded(page, "Download output")).toBe("DR*\nRUU\n");
  });

  it("takes four counts that add up, and marks why a floor is impossible", async () => {
    const page = await open("#grinder");
    for (const [label, count] of [
      ["↑ U", 2],
      ["→ R", 30],
      ["↓ D", 15],
    ])
      await page.getByLabel(label).fill(String(count));
    await button(page, "Apply").click();
    await page.getByRole("alert").getByText("add up to 56").waitFor();
    await page.getByLabel("← L").fill("15");
    await page.keyboard.press("Enter");
    await sees(page, "needs 6 U to climb, and has 2");
    expect([await inputBox(page).inputValue(), await button(page, /no belt is left/).count()]).toEqual([
      "1\n7 9 2 30 15 15\n",
      4,
    ]);
    await page.getByRole("spinbutton", { name: "Rows" }).fill("100");
    await page.keyboard.press("Enter");
    await page.reload();
    await page.getByAltText("A 100 by 9 floor").waitFor();
  });

  it("gives its verdict on a floor that is too large to draw", async () => {
    const page = await open("#grinder");
    await load(page, "2\n1000 1000 999000 999 0 0\n1000 1000 5 999994 0 0\n");
    await sees(page, "A floor exists");
    await button(page, "Next case").click();
    await sees(page, "needs 999 U to climb, and has 5");
  });
});
