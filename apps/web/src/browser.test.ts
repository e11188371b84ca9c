// The main ways through the playground, in each browser that is installed.
import { expect, it } from "vitest";
import { writeLink } from "./link.js";
import {
  box,
  button,
  cell,
  drag,
  ENGINES,
  inEachBrowser,
  pointOf,
  sees,
  typeNumber,
} from "./testing/browser.js";

if (ENGINES.length < 2)
  process.stderr.write("Some browser tests were skipped: they need Chromium and Firefox.\n");

/** It is solved by turning the left block clockwise, and then the right one anticlockwise. */
const TWO_MOVES = writeLink("rotation", "2 3\n5 6 2\n1 4 3");

inEachBrowser((open) => {
  it("turns by the side of a pivot, and a gesture means the same on a hint", async () => {
    const page = await open(TWO_MOVES);
    const press = async (across, options) =>
      page.mouse.click(...(await pointOf(page.locator("canvas"), across / 3)), options);
    await sees(page, "Par is 2");
    await press(1.1);
    await press(1.9);
    await sees(page, "Sorted in 2 moves, which is par");
    await button(page, "Undo").click();
    await button(page, "Hint").click();
    await sees(page, "column 2 anticlockwise");
    await press(2.1, { button: "right" });
    await sees(page, "Sorted in 2 moves, 1 from hints");
    await button(page, "Next puzzle").click();
    await sees(page, "0 moves. Par is 5");
  });

  it("is played by keys alone, and keeps the game and the place in its solution through a reload", async () => {
    const page = await open(TWO_MOVES);
    await sees(page, "Par is 2");
    for (const key of ["ArrowLeft", "Enter", "ArrowRight", "Shift+Enter"]) await page.keyboard.press(key);
    await sees(page, "Sorted in 2 moves");
    for (const key of ["x", "s", "y"]) await page.keyboard.press(key);
    await sees(page, "The solver's move 1 of 2");
    await page.reload();
    await sees(page, "The solver's move 1 of 2");
    for (const key of ["s", "Control+z", "z"]) await page.keyboard.press(key);
    await sees(page, "Sorted in 2 moves");
  });

  it("drags a pizza onto the line between two cells, and steps through a hint one card at a time", async () => {
    const page = await open(writeLink("pizza", "size 2\n\nAa .\n\nAa\n.\n\nnot Ab\n. x\n\nBa\n."));
    await drag(page, await pointOf(button(page, "Bb")), await pointOf(cell(page, 2, 2)));
    await drag(page, await pointOf(cell(page, 2, 2)), await pointOf(cell(page, 2, 1), 1, 0.5));
    await drag(page, await pointOf(button(page, /: Bb$/)), await pointOf(page.getByRole("status")));
    await sees(page, "1 of 4 placed");
    await button(page, "Restart").click();
    await button(page, "Hint").click();
    const lit = [];
    for (const name of ["Next", /^Place/]) {
      await button(page, name).waitFor();
      lit.push([await page.locator(".card.marked").count(), await page.locator(".board .marked").count()]);
      await button(page, name).click();
    }
    expect(lit).toEqual([
      [1, 2],
      [1, 1],
    ]);
    await sees(page, "1 of 4 placed");
  });

  it("ends a hint at a cell that a piece cannot take, and goes on from there with the next", async () => {
    const page = await open(writeLink("pizza", "size 2\n\nnot Aa\nx .\n\nnot Aa\nx\n."));
    await button(page, "Hint").click();
    await sees(page, /keeps Aa out of/);
    await sees(page, "1/1");
    for (let hint = 0; hint < 2; hint++) await button(page, "Next hint").click();
    await button(page, "Place Aa").click();
    await sees(page, "1 of 4 placed");
  });

  it("lays belts in every cell that a quick drag passes, and keeps the floor when another size is started", async () => {
    const page = await open(writeLink("grinder", "1 5 0 4 0 0"));
    await drag(page, await pointOf(cell(page, 1, 1)), await pointOf(cell(page, 1, 5)));
    await sees(page, "Solved!");
    await button(page, "Menu").click();
    await typeNumber(page, "Rows", 5);
    await page.getByLabel("Belts going up").press("ArrowRight");
    await button(page, "Start").click();
    await sees(page, "0 of 24 belts laid");
    await button(page, "Menu").click();
    await button(page, /^1×5 solved/).click();
    await sees(page, "Solved!");
  });

  it("checks text as it is typed, never moves the focus, and scrubs through a wrong answer", async () => {
    const page = await open("#rotation/check");
    await box(page, "Input").fill("2\n2 2\n1 2\n3 <img/src=x>");
    await box(page, "Output").pressSequentially("0\n1\n1 1 1");
    await sees(page, 'Line 4, column 3: case 1: expected a tile as a whole number, found "<img/src=x>"');
    await sees(page, "no verdict");
    expect(await box(page, "Output").inputValue()).toBe("0\n1\n1 1 1");
    await box(page, "Input").fill("2\n2 2\n1 2\n3 4\n2 3\n5 6 2\n1 4 3\n");
    await sees(page, "wrong in 1 of 2 cases");
    await page.getByLabel("Worst first").check();
    await sees(page, "Points are 100 × (bound + 1) / (moves + 1)");
    await page.getByRole("row", { name: "2 2×3 wrong answer 2 0.0" }).waitFor();
    await sees(page, "Move 1 of 1, 4 tiles out of place");
    await page.getByLabel("The solver's answer, move by move").press("End");
    await sees(page, "Move 2 of 2, 0 tiles out of place");
  });

  it("edits a card, which a double click does not delete, and flags a puzzle with no solution", async () => {
    const page = await open("#pizza/make");
    for (const name of ["Add a blank", "Add a clue", "Clue row 2, column 1: empty"])
      await button(page, name).click();
    await button(page, /^Clue 1/).dblclick();
    await sees(page, "Several solutions");
    await button(page, "Add a clue").click();
    await page.getByLabel("Cross it out").check();
    await button(page, "Clue row 2, column 1: empty").click();
    await sees(page, "Clues 1 and 2 conflict");
    await button(page, "Print booklet").click();
    await button(page, "Print anyway").waitFor();
  });

  it("asks once for lasting storage, when work is first saved", async () => {
    function before() {
      window.asked = 0;
      // The blank page that a tab starts on has none.
      if (navigator.storage) navigator.storage.persist = async () => ++window.asked < 0;
    }
    const page = await open(TWO_MOVES, { before });
    await sees(page, "Par is 2");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    for (const moves of ["1 move", "2 moves"]) {
      await page.locator("canvas").press("Enter");
      await sees(page, moves);
    }
    await page.waitForFunction(() => window.asked > 0);
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });

  it("plays on where storage and its kin are blocked, and goes on saying so", async () => {
    function before() {
      const refuse = () => {
        throw new DOMException("The operation is insecure.", "SecurityError");
      };
      for (const name of ["indexedDB", "sessionStorage", "localStorage", "BroadcastChannel"])
        Object.defineProperty(window, name, { get: refuse });
      Object.defineProperty(navigator, "serviceWorker", { get: refuse });
      history.replaceState = history.pushState = refuse;
    }
    const page = await open(TWO_MOVES, { before });
    await page.locator("canvas").press("Enter");
    await sees(page, "1 move");
    await sees(page, "A reload will lose it");
  });

  it("stops searching, and says why, when the worker cannot load", async () => {
    function before() {
      window.Worker = class extends Worker {
        constructor() {
          super(URL.createObjectURL(new Blob(["import 'absent'"], { type: "text/javascript" })), {
            type: "module",
          });
        }
      };
    }
    const page = await open("#pizza", { before });
    await button(page, "Solve").click();
    await sees(page, "could not be started");
    await sees(page, "The solver found no answer");
  });
});
