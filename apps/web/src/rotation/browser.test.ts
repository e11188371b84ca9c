import * as rotation from "@gridwright/rotation";
import { describe, expect, it } from "vitest";
import { writeLink } from "../link.js";
import { button, downloaded, executablePath, inputBox, pressAt, sees, useSite } from "../testing/browser.js";

const TWO_MOVES = "2 3\n5 6 2\n1 4 3";
const figures = (page) => page.locator(".figures strong").allTextContents();
const isIdle = (page) => page.locator("button[aria-disabled=true]", { hasText: "Stop" }).waitFor();

describe.skipIf(!executablePath)("rotation in a browser", () => {
  const open = useSite();

  it("turns blocks by mouse, keyboard and touch, and a hint's block the way that it shows", async () => {
    const page = await open(writeLink("rotation", TWO_MOVES), { hasTouch: true });
    await pressAt(page, 3, 1, 1);
    await pressAt(page, 3, 1, 2, { button: "right" });
    await sees(page, "Sorted in 2 moves");
    await button(page, "Undo").click();
    await button(page, "Hint").click();
    await sees(page, "Turn the block at row 1, column 2 anticlockwise");
    await pressAt(page, 3, 1, 2);
    await sees(page, "Sorted in 2 moves, which is par");
    await button(page, "Restart").click();
    await page.locator("canvas").tap({ position: { x: 100, y: 100 } });
    await page.locator("canvas").press("ArrowRight");
    await page.locator("canvas").press("Shift+Enter");
    await sees(page, "Sorted in 2 moves");
  });

  it("counts the player's moves, those from here and the best apart, and downloads each as it is shown", async () => {
    const page = await open(writeLink("rotation", TWO_MOVES));
    await pressAt(page, 3, 1, 2);
    await button(page, "Solve").dblclick();
    await expect.poll(() => figures(page), { timeout: 30_000 }).toEqual(["1", "3", "2"]);
    await isIdle(page);
    expect(await downloaded(page, "Download output")).toBe("2\n1 1 1\n0 1 2\n\n");
    expect(await downloaded(page, "Download picture")).toContain("3 moves, the fewest possible");
    const saved = await downloaded(page, "Download saved game");
    expect([saved.match(/MOVE/g).length, rotation.parse(saved)[0].tiles]).toEqual([4, [5, 4, 6, 1, 3, 2]]);
  });

  it("keeps the best of a stopped search through a stray click and Restart, and plays it back", async () => {
    const input = rotation.formatInput(rotation.generate({ size: 34, shuffle: true }));
    const page = await open(writeLink("rotation", input), { reducedMotion: "reduce" });
    await page.getByLabel("Solve searches for").selectOption({ label: "60 s" });
    await button(page, "Solve").click();
    await sees(page, "at least");
    await button(page, "Stop").click();
    const [, , best] = await figures(page);
    await pressAt(page, 34, 5, 5);
    await button(page, "Restart").click();
    expect(await figures(page)).toEqual(["0", best, best]);
    await button(page, "Zoom in").click();
    await button(page, "Play").click();
    await sees(page, /The solver's move [1-9]\d/);
    await page.getByRole("slider").press("End");
    await sees(page, "Sorted by the solver's");
    expect(
      rotation.checkText(input, await downloaded(page, "Download output"), { maxMoves: 1e5 }).message,
    ).toContain(`${best} moves`);
  });

  it("deals a Twiddle preset at par, which hints then solve", async () => {
    const page = await open("");
    await page.getByLabel(/^Game/).selectOption({ label: "5×5, 3×3 blocks" });
    await page.getByLabel("How far from sorted").selectOption({ label: "par 3" });
    await button(page, "New puzzle").dblclick();
    await sees(page, "par: the fewest");
    expect(await figures(page)).toEqual(["0", "–", "3"]);
    for (const _ of [1, 2, 3]) {
      await button(page, "Hint").click();
      const [, row, col] = /row (\d+), column (\d+)/.exec(
        await page.getByText("Turn the block").textContent(),
      );
      await pressAt(page, 5, row - 1 + 1, col - 1 + 2);
    }
    await sees(page, "Sorted in 3 moves, which is par");
  });

  it("takes a size as it is typed", async () => {
    const page = await open("");
    await page.getByLabel("How far from sorted").selectOption({ label: "30 random moves" });
    await page.getByRole("spinbutton", { name: "Rows" }).fill("");
    await page.keyboard.type("150\n");
    await expect.poll(() => inputBox(page).inputValue(), { timeout: 30_000 }).toMatch(/^1\n150 4\n/);
  });
});
