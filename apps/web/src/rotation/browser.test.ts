import { applyMoves, formatInput } from "@gridwright/rotation";
import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import { button, downloaded, inChromium, litArrow, phone, press, sees } from "../testing/browser.js";

const TWO_MOVES = writeLink("rotation", "2 3\n5 6 2\n1 4 3");

/** A sorted board, but for one turn. */
function oneTurnOff(side, row, col, clockwise) {
  const tiles = Array.from({ length: side * side }, (_, cell) => cell + 1);
  return writeLink(
    "rotation",
    formatInput([applyMoves({ rows: side, cols: side, tiles }, [{ row, col, clockwise }])]),
  );
}

inChromium((open) => {
  it.each([
    [100, 40, 57, true],
    [100, 40, 57, false],
    [100, 0, 0, true],
    [34, 32, 32, false, phone()],
    [34, 9, 20, true, phone()],
  ])(
    "turns the hinted block of a board of %i by the middle of its arrow, at %i, %i",
    async (side, row, col, clockwise, device) => {
      const page = await open(oneTurnOff(side, row, col, clockwise), device);
      await press(page, "Hint");
      await sees(page, `row ${row + 1}, column ${col + 1}`);
      const point = await litArrow(page);
      await (device ? page.touchscreen.tap(...point) : page.mouse.click(...point));
      await sees(page, "Sorted in 1 move, 1 from hints");
    },
  );

  it("offers the method beside a hint, and leads by a finger from the first board through every lesson", {
    tags: ["long"],
  }, async () => {
    const page = await open("", { ...phone(360, 640), reducedMotion: "reduce" });
    await sees(page, "Par is");
    expect(await button(page, "Teach me").count()).toBe(0);
    await press(page, "Hint", "Teach me");
    await sees(page, "Walk 1 home");
    const sequences = [];
    for (let lesson = 0; lesson <= 7; lesson++) {
      const seen = new Set();
      for (let made = 1; !(await page.locator(".ending").count()); made++) {
        for (const list of await page.locator(".sequence").all())
          seen.add(await list.getAttribute("aria-label"));
        await page.touchscreen.tap(...(await litArrow(page)));
        await page.waitForFunction((count) => new RegExp(`[:,] ${count} move`).test(document.title), made);
      }
      sequences.push([...seen].sort().join());
      await press(page, lesson < 7 ? `Lesson ${lesson + 1}` : "Next puzzle");
      await sees(page, lesson < 7 ? `Lesson ${lesson + 1} of 7` : "0 moves. Par is 5");
    }
    expect(sequences.slice(1, 6)).toEqual(["", "", "The Row end", "The Column end", "The Swap"]);
  });

  it("follows a solution by its arrows, watches it to Sorted, downloads it, and tries again", async () => {
    const page = await open(TWO_MOVES, { reducedMotion: "reduce" });
    await press(page, "Solve");
    await sees(page, "move 0 of 2");
    await page.mouse.click(...(await litArrow(page)));
    await sees(page, "The solver's move 1 of 2");
    await press(page, "Watch");
    await sees(page, "Sorted!");
    await press(page, "Menu");
    expect(await downloaded(page, "Download picture")).toMatch(/keyframes.*2 moves/s);
    await press(page, "Menu");
    expect(await downloaded(page, "Download moves")).toContain(
      "2. Turn the block at row 1, column 2 anticlockwise.\n",
    );
    await press(page, "Try it alone");
    await sees(page, "0 moves. Par is 2.");
    await button(page, "Solve").waitFor();
  });
});
