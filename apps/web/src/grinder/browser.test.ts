import { formatInput, generate, solveText } from "@gridwright/grinder";
import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import {
  box,
  button,
  cell,
  colorAt,
  inChromium,
  inEachBrowser,
  phone,
  pointOf,
  press,
  sees,
  swipe,
  typeNumber,
} from "../testing/browser.js";

const field = (page, name) => page.getByLabel(name, { exact: true });

inEachBrowser((open) => {
  it("shows the floor in play in the Menu, so that two belts more mend it, and deals that size next", async () => {
    const page = await open("#grinder");
    await press(page, "Menu");
    await typeNumber(page, "Rows", 6);
    await typeNumber(page, "Columns", 7);
    await field(page, "Choose the belts").check();
    await typeNumber(page, "Number going up", 3);
    await press(page, "Start");
    await sees(page, "The bottom-left cell needs 5 belts going up (↑), and you are given 3.");
    await press(page, "Menu");
    const names = ["Rows", "Columns", "Number going up"];
    expect(await Promise.all(names.map((name) => field(page, name).inputValue()))).toEqual(["6", "7", "3"]);
    for (const _ of [1, 2]) await field(page, "Belts going up").press("ArrowRight");
    await press(page, "Start");
    await button(page, "Lay up, 5 left").waitFor();
    await press(page, /^Row 6, column 1/, "New");
    await sees(page, "0 of 41 belts laid");
  });

  it("takes no size in the Menu that Play cannot draw", async () => {
    const page = await open("#grinder");
    await press(page, "Menu");
    await typeNumber(page, "Rows", 151);
    expect(await field(page, "Rows").evaluate(({ validity }) => validity.rangeOverflow)).toBe(true);
    await typeNumber(page, "Rows", 150);
    await press(page, "Start");
    await page.getByLabel("The floor, 150 by 5").waitFor();
  });

  it("names the faults of a full floor by the board's arrows", async () => {
    const page = await open(writeLink("grinder", "2 2 1 2 0 0"));
    await press(page, /^Row 1, column 1/, /^Row 2, column 1/, /^Row 2, column 2/);
    await sees(page, "Not yet: 1 falling off, 2 too many going up (↑).");
  });

  it("zooms to the fault of a 100×100 in Check", async () => {
    const input = formatInput(generate({ size: 100, kind: "feasible" }));
    const rows = solveText(input).split("\n");
    const page = await open("#grinder/check");
    await box(page, "Input").fill(input);
    await box(page, "Output").fill(
      rows.with(70, `${rows[70].slice(0, 30)}RL${rows[70].slice(32)}`).join("\n"),
    );
    await sees(page, "row 71, column 31 is on a loop");
    await press(page, "Go to the fault");
    // The other cell of the loop, right of the middle and clear of its arrow. Only a large cell reaches there.
    await expect.poll(() => colorAt(page.getByLabel("Your answer"), 0.58, 0.475)).toEqual([192, 22, 38, 255]);
  });

  it("says that the solver's floor is too large to draw", async () => {
    const page = await open("#grinder/check");
    await box(page, "Input").fill("400 400 159600 399 0 0");
    await sees(page, "too large to draw");
  });

  it("gives back the game in progress after Open in Check and Play it", async () => {
    const page = await open("#grinder");
    await press(page, /^Row 4, column 1/, "Menu", "Open in Check", "Play it");
    await sees(page, "1 of 19 belts laid");
  });
});

inChromium((open) => {
  it("lays belts by a finger, in every direction", async () => {
    const page = await open(writeLink("grinder", "4 4 4 4 4 3"), phone());
    const corners = [
      [2, 1],
      [2, 3],
      [4, 3],
      [4, 1],
      [2, 1],
    ];
    for (const [index, way] of ["right", "down", "left", "up"].entries()) {
      const [from, to] = corners.slice(index);
      await swipe(page, await pointOf(cell(page, ...from)), await pointOf(cell(page, ...to)));
      await button(page, new RegExp(`^Row ${from[0]}, column ${from[1]}: ${way}`)).waitFor();
    }
    await sees(page, "8 of 15 belts laid, 8 on a loop");
  });
});
