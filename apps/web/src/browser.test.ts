import { readFileSync } from "node:fs";
import * as grinder from "@gridwright/grinder";
import * as rotation from "@gridwright/rotation";
import { describe, expect, it } from "vitest";
import { writeLink } from "./link.js";
import { executablePath, useSite } from "./testing/browser.js";

if (!executablePath)
  process.stderr.write("Skipped the browser tests: chromium is not on PATH, and CHROMIUM is not set.\n");

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const sees = (page, words) => page.getByText(words).filter({ visible: true }).first().waitFor();

async function load(page, input) {
  await page.getByRole("textbox").fill(input);
  await button(page, "Load").click();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

describe.skipIf(!executablePath)("in a browser", () => {
  const open = useSite();
  const twoMoves = writeLink("rotation", "2 3\n5 6 2\n1 4 3");

  it("turns blocks by mouse, keyboard and touch, with undo and hints", async () => {
    const page = await open(twoMoves, { hasTouch: true });
    const board = page.locator("canvas");
    await board.click({ position: { x: 100, y: 100 } });
    await board.click({ position: { x: 250, y: 100 }, button: "right" });
    await sees(page, "Sorted in 2 moves");
    await button(page, "Undo").click();
    await button(page, "Hint").click();
    await sees(page, "Turn the block at row 1, column 2 anticlockwise");
    await board.press("ArrowRight");
    await board.press("Shift+Enter");
    await sees(page, "Sorted in 2 moves");
    await button(page, "Restart").click();
    await board.tap({ position: { x: 100, y: 100 } });
    await sees(page, "1 move made");
    expect(await downloaded(page, "Download output")).toBe("2\n1 1 1\n0 1 2\n\n");
  });

  it("cancels a search of a 34×34, keeps its best, and plays it back", async () => {
    const input = rotation.formatInput(rotation.generate({ size: 34, shuffle: true }));
    const page = await open(writeLink("rotation", input), { reducedMotion: "reduce" });
    await page.getByLabel("Search for").selectOption({ label: "60 s" });
    await button(page, "Solve").click();
    await sees(page, "lower bound");
    await button(page, "Stop").click();
    await button(page, "Play").click();
    await sees(page, /^[1-9]\d+ moves made/);
    await page.getByRole("slider").press("End");
    await sees(page, "Sorted in");
    expect(rotation.checkText(input, await downloaded(page, "Download output"), { maxMoves: 1e5 }).ok).toBe(
      true,
    );
    expect(await downloaded(page, "Download picture")).toContain("@keyframes");
  });

  it("plays pizza, with clue states, hints and a new puzzle", async () => {
    const page = await open("#pizza");
    await button(page, "Aa").press("Enter");
    await button(page, "Row 3, column 3: empty").press("Enter");
    await button(page, /Clue 1,.*broken/).waitFor();
    await button(page, "Hint").click();
    await sees(page, "No board meets the clues with Aa at row 3, column 3");
    await button(page, "Clear").click();
    await button(page, "Hint").click();
    await sees(page, "Clue 1 (A a H>R**vR**>R**vR**) narrows Aa");
    await button(page, "Place Aa").click();
    await button(page, /Clue 1,.*met/).waitFor();
    await button(page, "Solve").click();
    await sees(page, "Solved: every clue is met");
    expect(await downloaded(page, "Download output")).toBe("Aa Bc Cb\nBa Ca Bb\nCc Ab Ac\n");
    await page.getByLabel("Size").selectOption({ label: "4×4" });
    await button(page, "New puzzle").click();
    await sees(page, "0 of 16 pieces placed");
  });

  it("edits clues as cards, and marks a conflict", async () => {
    const page = await open(writeLink("pizza", "2 2\nB b H\nA a R**>H"));
    await button(page, "+ Add a clue").click();
    await button(page, "Add a cell below").click();
    await button(page, "Save").click();
    await sees(page, "Clues 2 and 3 conflict");
    expect(await page.getByRole("textbox").inputValue()).toContain("A a H>R**vR**");
    await button(page, /Clue 2,.*conflict/).click();
    await button(page, "Delete clue").click();
    await sees(page, "0 of 2 clues met");
  });

  it("shows a floor as its counts change, and keeps it in the link", async () => {
    const page = await open("#grinder");
    await page.getByLabel("↑ U").fill("2");
    await sees(page, "needs 6 U to climb, and has 2");
    await page.getByRole("spinbutton", { name: "Rows" }).fill("3");
    await page.getByAltText("A 3 by 9 floor").waitFor();
    await button(page, "Copy link").click();
    await page.reload();
    await page.getByAltText("A 3 by 9 floor").waitFor();
  });

  it("loads a dropped file of many cases, and answers them all", async () => {
    const input = grinder.formatInput(grinder.generate({ count: 9 }));
    const page = await open("#grinder");
    await sees(page, "Belts");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "floors.txt"));
      return transfer;
    }, input);
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await sees(page, "Case, of 9");
    expect(grinder.checkText(input, await downloaded(page, "Download output")).ok).toBe(true);
  });

  it("points at the line of an error, and shows markup as text", async () => {
    const page = await open("");
    await load(page, "1\n2 2\n1 2\n3 <img/src=x>");
    await sees(page, 'Line 4, column 3: case 1: expected a tile as a whole number, found "<img/src=x>"');
    expect(await page.getByRole("alert").locator("img").count()).toBe(0);
    await expect
      .poll(() =>
        page.getByRole("textbox").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
      )
      .toBe("3 <img/src=x>");
  });

  it("says that a link is damaged", async () => {
    const page = await open(twoMoves.slice(0, -12));
    expect(await page.getByRole("alert").textContent()).toContain("damaged");
  });

  it.each(["rotation", "pizza", "grinder"])("fits %s to a phone, in the dark", async (kind) => {
    const page = await open(`#${kind}`, { viewport: { width: 340, height: 700 }, colorScheme: "dark" });
    await sees(page, "Save and share");
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        getComputedStyle(document.documentElement).backgroundColor,
      ]),
    ).toEqual([340, "rgb(20, 23, 29)"]);
  });
});
