// Each button of Play does what it says, whatever came before. A seeded player presses at random, and then takes the page's help.
import * as grinder from "@gridwright/grinder";
import { Random } from "@gridwright/io-core";
import * as pizza from "@gridwright/pizza";
import * as rotation from "@gridwright/rotation";
import { expect, it } from "vitest";
import { writeLink } from "./link.js";
import { button, cell, inChromium, litArrow, pointOf, press, sees } from "./testing/browser.js";

const PRESSES = 40;

const statusOf = (page) => page.locator(".status").innerText();
const has = async (page, name) =>
  (await button(page, name).and(page.locator(":not([aria-disabled])")).count()) > 0;
const hasEnded = async (page) => (await page.locator(".ending").count()) > 0;
/** Waits out the page's own pause between two changes of its address. */
const addressWritten = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 260)));
const searchEnded = (page) => page.locator(".status", { hasNotText: /Searching|Making/ }).waitFor();

/** What each cell's label says that it holds. */
const cellsOf = (page, grid) =>
  page
    .locator(`.${grid} > button`)
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.match(/: ([\w ]+)/)[1]));

/** `boardOf` reads the screen, `move` makes any move, and `finish` solves the puzzle with the page's help. */
const GAMES = {
  rotation: {
    puzzleOf: (seed) => rotation.formatInput(rotation.generate({ size: 3, shuffle: true, seed })),
    extras: ["Teach me", "Let me try"],
    /** Each tile's colour, from a spot that no mark covers. */
    async boardOf(page) {
      await page.waitForFunction(() => document.querySelector(".stage canvas")?.width > 300);
      return page.locator(".stage canvas").evaluate((canvas) =>
        Array.from({ length: 9 }, (_, at) => {
          const [x, y] = [(at % 3) + 0.5, Math.floor(at / 3) + 0.1].map(
            (share) => (share * canvas.width) / 3,
          );
          return String(canvas.getContext("2d").getImageData(x, y, 1, 1).data);
        }),
      );
    },
    async move(page, random) {
      const isLit =
        (await statusOf(page)).match(/^(Turn|Walk|To walk|Bring|Going|The solver's)/) &&
        random.pick([true, false]);
      const [across, down] = [random.pick([0.9, 1.1, 1.9, 2.1]) / 3, random.between(1, 2) / 3];
      await page.mouse.click(
        ...(isLit ? await litArrow(page) : await pointOf(page.locator(".stage canvas"), across, down)),
      );
    },
    async finish(page) {
      if (await hasEnded(page)) return;
      if (await has(page, "Solve")) await press(page, "Solve");
      await searchEnded(page);
      const [, made, promised] = (await statusOf(page)).match(/move (\d+) of (\d+)/);
      for (let step = Number(made); step < promised; step++)
        await page.mouse.click(...(await litArrow(page)));
      await sees(page, "Sorted!");
    },
  },
  pizza: {
    puzzleOf: (seed) => pizza.formatInput(pizza.generate({ size: 3, difficulty: "easy", seed })),
    extras: [/^Next( hint)?$/, "Previous part of the hint", "Skip to the end of the hint"],
    boardOf: (page) => cellsOf(page, "board"),
    async move(page, random) {
      await page.locator(".pieces > button").nth(random.between(0, 8)).click();
      await cell(page, random.between(1, 3), random.between(1, 3)).click();
    },
    isSolution: (text, cells) =>
      pizza.checkText(text, `${[0, 3, 6].map((at) => cells.slice(at, at + 3).join(" ")).join("\n")}\n`).ok,
    async finish(page) {
      for (let count = 0; count < 200 && !(await hasEnded(page)); count++) {
        await page.keyboard.press("h");
        await searchEnded(page);
      }
      await sees(page, "Solved!");
    },
  },
  grinder: {
    puzzleOf: (seed) => grinder.formatInput(grinder.generate({ size: 3, kind: "feasible", seed })),
    extras: [/^Lay up/, /^Lay right/, /^Lay down/, /^Lay left/, "Erase"],
    boardOf: (page) => cellsOf(page, "floor"),
    move: (page, random) => cell(page, random.between(1, 3), random.between(1, 3)).click(),
    isSolution(text, cells) {
      const letters = cells.map((name) => (name === "the grinder" ? "*" : name[0].toUpperCase())).join("");
      return grinder.checkText(text, `${letters.match(/.../g).join("\n")}\n`).ok;
    },
    async finish(page) {
      for (let count = 0; count < 50 && !(await hasEnded(page)); count++) {
        await press(page, "Hint");
        await cell(page, ...(await statusOf(page)).match(/\d+/g)).click();
      }
      await sees(page, "Solved!");
    },
  },
};

async function playAtRandom(open, name, seed) {
  const game = GAMES[name];
  const random = new Random(seed);
  const text = game.puzzleOf(seed);
  const page = await open(writeLink(name, text), { reducedMotion: "reduce" });
  const board = async () => {
    await page.locator(".status").waitFor();
    await searchEnded(page);
    return game.boardOf(page);
  };
  const start = await board();
  const done = [];
  const expectBoard = (expected) => expect.poll(board, { message: done.join(", ") }).toEqual(expected);
  /** In pizza and grinder the solution stands in place of the player's board. */
  const isCovered = async () => game.isSolution !== undefined && has(page, "Hide");
  const keeping = (action) => async (before) => {
    await action();
    await expectBoard(before);
  };
  const pressIfThere = async (label) => (await has(page, label)) && press(page, label);
  const deeds = {
    move: () => game.move(page, random),
    undo: () => pressIfThere("Undo"),
    redo: () => pressIfThere("Redo"),
    async undoAndRedo(before) {
      if ((await has(page, "Hide")) || !(await has(page, "Undo"))) return;
      await press(page, "Undo", "Redo");
      await expectBoard(before);
    },
    async restart() {
      if (await isCovered()) await press(page, "Hide");
      await pressIfThere(random.pick(["Restart", "Restart", "Try it alone"]));
      await pressIfThere("Restart");
      await expectBoard(start);
    },
    // In pizza a second press goes on through the hint, to its move.
    hint: (before) => (name === "pizza" ? pressIfThere("Hint") : keeping(() => pressIfThere("Hint"))(before)),
    extra: keeping(() => pressIfThere(random.pick(game.extras))),
    async solveOrHide(before) {
      if (!game.isSolution) return keeping(() => page.keyboard.press("s"))(before);
      if (await isCovered()) return press(page, "Hide");
      await press(page, "Solve");
      expect(game.isSolution(text, await board())).toBe(true);
      if (random.pick([true, false])) await keeping(() => press(page, "Hide"))(before);
    },
    reload: keeping(async () => {
      await addressWritten(page);
      await page.reload();
    }),
    checkAndBack: keeping(() => press(page, "Menu", "Open in Check", "Play it")),
    newAndBack: keeping(async () => {
      await addressWritten(page);
      const address = page.url();
      await press(page, "New");
      await page.waitForFunction((old) => location.href !== old, address);
      await page.goBack();
    }),
    deleteAndUndo: keeping(async () => {
      await press(page, "Menu");
      if (await has(page, "Delete")) await press(page.locator(".saved"), "Delete", "Undo");
      await press(page, "Close");
    }),
  };
  const often = ["move", "move", "move", "move", "hint", "extra", "solveOrHide"];
  for (let count = 0; count < PRESSES; count++) {
    const deed = random.pick([...often, ...Object.keys(deeds)]);
    done.push(deed);
    await deeds[deed](await board());
  }
  if (await isCovered()) await press(page, "Hide");
  await game.finish(page);
}

inChromium((open) => {
  const names = Object.keys(GAMES);
  it.each(names)("solves %s with the page's help after any presses, and loses nothing on the way", (name) =>
    playAtRandom(open, name, 1),
  );
  it.each(names.flatMap((name) => [2, 3].map((seed) => [name, seed])))(
    "does so in %s with seed %i",
    { tags: ["long"] },
    (name, seed) => playAtRandom(open, name, seed),
  );
});
