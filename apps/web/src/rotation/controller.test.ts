import { Random } from "@gridwright/io-core";
import { checkText, MoveList, parse, renderSvg, solve } from "@gridwright/rotation";
import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import { visit } from "../testing/model.js";
import { Controller } from "./controller.js";
import { downloadsOf } from "./downloads.js";
import { solves } from "./rules.js";

const controllerOf = ({ workspace, games }) =>
  new Controller(games.current, workspace.solutions, games.helping);

/** A game whose solution is on show. */
async function watching(seed) {
  const page = await visit(writeLink("rotation", seed));
  const controller = controllerOf(page);
  controller.solve();
  await page.finish();
  return { ...page, controller };
}

/** Sorts a board of par 5 along its shortest way. `before` is called ahead of each turn. */
async function sortedInPar(before) {
  const page = await visit(writeLink("rotation", "3x3n2#123"));
  const controller = controllerOf(page);
  page.workspace.solutions.find(page.games.current.text);
  await page.finish();
  for (const [index, move] of [...controller.best.moves].entries()) {
    before(controller, index);
    controller.turn(move);
  }
  const again = controllerOf(await page.reload());
  return [again.status, again.ending];
}

it("gives three stars for par, but none with hints, and says how many there were", async () => {
  const helped = { title: "Sorted!", retry: "Try it alone" };
  const glimpse = (controller) => {
    controller.solve();
    controller.hide();
  };
  expect(await sortedInPar(() => {})).toEqual([
    "Sorted in 5 moves, which is par.",
    { title: "Perfect!", stars: 3 },
  ]);
  expect(await sortedInPar((controller) => controller.hint())).toEqual([
    "Sorted in 5 moves, 5 from hints. Par is 5.",
    helped,
  ]);
  expect(await sortedInPar((controller, index) => index === 2 && glimpse(controller))).toEqual([
    "Sorted in 5 moves, 1 from hints. Par is 5.",
    helped,
  ]);
});

it("offers a second try over par", async () => {
  const page = await visit(writeLink("rotation", "2 2\n2 4\n1 3"));
  const controller = controllerOf(page);
  for (const _ of [1, 2, 3]) controller.turn({ row: 0, col: 0, clockwise: false });
  page.workspace.solutions.learn(page.games.current.text, solve(page.games.current.puzzle));
  expect(controller.ending).toEqual({ title: "Sorted!", stars: 1, retry: "Try again" });
  controller.retry();
  expect(controller.status).toBe("0 moves. Par is 1.");
});

it("keeps the solution open while its arrows are pressed, and says Sorted at its end", async () => {
  const { controller } = await watching("3x3n2#123");
  for (const made of [1, 2, 3, 4, 5]) {
    controller.turn(controller.nextMove);
    expect(controller.watched).toBe(made);
  }
  expect([controller.status, controller.ending.title]).toEqual([
    "Sorted in 5 moves, 5 from the solver. Par is 5.",
    "Sorted!",
  ]);
});

it("keeps the watched position on Hide, and undoes it in one", async () => {
  const { controller } = await watching("3x3n2#123");
  controller.seek(3);
  const board = controller.board.value;
  controller.hide();
  expect([controller.board.value, controller.status]).toEqual([
    board,
    "3 moves, 3 from the solver. Par is 5.",
  ]);
  controller.undo();
  expect(controller.path.value.length).toBe(0);
});

it("downloads the puzzle with its whole solution, however much has been watched, and no solution that is hidden", async () => {
  const { controller, games } = await watching("3x3n2#123");
  const { puzzle, text } = games.current;
  const files = () =>
    Object.fromEntries(
      downloadsOf(puzzle, controller).map(({ name, write }) => [
        name,
        [...write()].map((part) => Buffer.from(part)).join(""),
      ]),
    );
  for (const watched of [5, 2, 0]) {
    controller.seek(watched);
    expect(files()["rotation.svg"]).toBe(renderSvg(puzzle, controller.best));
    expect(checkText(text, files()["rotation-output.txt"]).ok).toBe(true);
    const listed = [...files()["rotation-moves.txt"].matchAll(/row (\d), column (\d) (\w+)/g)];
    const moves = listed.map(([, row, col, way]) => ({
      row: row - 1,
      col: col - 1,
      clockwise: way === "clockwise",
    }));
    expect(moves).toEqual([...controller.best.moves]);
  }
  controller.hide();
  expect(files()).toEqual({ "rotation.svg": renderSvg(puzzle), "twiddle.sav": expect.any(String) });
});

it("undoes only the player's move after they take over", async () => {
  const { controller } = await watching("12x12n2#1");
  controller.seek(129);
  controller.turn({ row: 0, col: 0, clockwise: true });
  controller.undo();
  expect(controller.path.value.length).toBe(129);
});

it("stops and hides the solution on Restart", async () => {
  const { controller } = await watching("12x12n2#1");
  controller.isPlaying.value = true;
  controller.seek(9, true);
  controller.restart();
  const { path, isPlaying, watched, nextMove } = controller;
  expect([path.value.length, isPlaying.value, watched, nextMove]).toEqual([0, false, undefined, undefined]);
});

it("keeps its place in the solution through another search and a reload", async () => {
  const page = await watching("12x12n2#1");
  page.controller.seek(40);
  const board = page.controller.board.value;
  page.controller.solve();
  await page.finish();
  const again = controllerOf(await page.reload());
  expect([again.watched, again.board.value]).toEqual([40, board]);
});

it("keeps a search through Undo and Redo", async () => {
  const page = await visit(writeLink("rotation", "12x12n2#1"));
  const controller = controllerOf(page);
  controller.turn({ row: 3, col: 3, clockwise: true });
  controller.solve();
  controller.undo();
  controller.redo();
  await page.finish();
  const route = controller.route.value;
  controller.undo();
  controller.redo();
  expect([controller.route.value, route.moves.length > 100]).toEqual([route, true]);
});

it("shows from the start the very solution that Check downloads", async () => {
  const { controller, checks, games, saved, finish, workspace } = await watching("6x6n2#1");
  checks.setInput(games.current.text);
  checks.downloadOutput();
  await finish();
  expect(saved).toEqual([
    Buffer.concat([...workspace.rules.problem.format([controller.route.value])]).toString(),
  ]);
});

/** Steps through the solution on show, which must sort the board within the moves that it promises. */
function expectSortedAsPromised(controller) {
  const promised = controller.watched + controller.route.value.moves.length;
  while (controller.canAsk) {
    controller.seek(controller.watched + 1);
    expect(controller.watched + controller.route.value.moves.length).toBeLessThanOrEqual(promised);
  }
}

it("ends the solution after a move that leads away from it", async () => {
  const page = await visit(writeLink("rotation", "3x3n2:3,5,1,2,8,6,4,7,9"));
  const controller = controllerOf(page);
  page.workspace.solutions.find(page.games.current.text);
  await page.finish();
  controller.turn({ row: 0, col: 1, clockwise: false });
  controller.solve();
  await page.finish();
  expect(controller.status).toContain("move 0 of 6");
  expectSortedAsPromised(controller);
  expect(controller.status).toContain("Sorted in 7 moves, 6 from the solver");
});

it.each(["3x3n2", "3x3n2r", "4x4n2o", "4x4n3", "6x6n2"])(
  "sorts %s in the promised moves after any presses, and loses nothing to a reload",
  async (type) => {
    const random = new Random(1);
    for (let seed = 0; seed < 12; seed++) {
      let page = await visit(writeLink("rotation", `${type}#${seed}`));
      let controller = controllerOf(page);
      const { puzzle } = page.games.current;
      const anyPlace = () => random.between(0, puzzle.rows - (puzzle.block ?? 2));
      const anyMove = () => ({ row: anyPlace(), col: anyPlace(), clockwise: random.pick([true, false]) });
      const press = (action) => (action ? action() : undefined);
      const presses = [
        () => controller.turn(anyMove()),
        () => controller.turn(controller.nextMove ?? anyMove()),
        () => press(controller.undo),
        () => press(controller.redo),
        () => random.between(0, 3) === 0 && press(controller.restart),
        () => controller.canAsk && controller.hint(),
        () => controller.canAsk && controller.solve(),
        () => controller.hide(),
        () => (controller.guide ? controller.hideMethod() : controller.canTeach && controller.teach()),
        () => controller.watched !== undefined && controller.seek(random.between(0, controller.watched + 4)),
        () => page.workspace.solutions.find(page.games.current.text),
        async () => {
          const known = controller.route.value?.moves.length ?? Infinity;
          await page.finish();
          expect(controller.route.value?.moves.length ?? Infinity).toBeLessThanOrEqual(known);
        },
        async () => {
          const own = ({ games }) => games.current.moves.filter(({ isSolvers }) => !isSolvers);
          const before = [controller.board.value, own(page)];
          page = await page.reload();
          controller = controllerOf(page);
          expect([controller.board.value, own(page)]).toEqual(before);
        },
      ];
      for (let count = 0; count < 30; count++) await random.pick(presses)();
      controller.solve();
      await page.finish();
      expectSortedAsPromised(controller);
      expect(solves(puzzle, controller.path.value)).toBe(true);
    }
  },
);

it("stays on the way that is being watched, when a search finds one that is shorter only from the start", async () => {
  const page = await visit(writeLink("rotation", "3x3n2#123"));
  const controller = controllerOf(page);
  const detour = new MoveList(Uint32Array.of(1, 1, 1, 1)).concat(solve(page.games.current.puzzle).moves);
  page.games.current.setAid({ line: { moves: detour.packed, from: 0, lowerBound: 0 } });
  controller.solve();
  controller.seek(7);
  await page.finish();
  expect([controller.status, controller.best.moves.length]).toEqual(["The solver's move 7 of 9.", 5]);
});

it("mends a stored game whose solution rocked to and fro, and keeps the player's own moves", async () => {
  const page = await visit(writeLink("rotation", "3x3n2#123"));
  const { current } = page.games;
  const rocking = Uint32Array.of(2, 3, 2, 3, 2, 3);
  const own = [1, 0].map((move) => ({ moves: Uint32Array.of(move) }));
  const { moves } = solve(parse("3x3n2#123")[0]);
  const junk = new MoveList(rocking).concat(moves);
  page.workspace.solutions.learn(current.text, { status: "solved", moves: junk, lowerBound: 1 });
  current.play([
    { moves: rocking, isSolvers: true },
    ...own,
    { moves: Uint32Array.of(2, 3, 2), isSolvers: true },
  ]);
  current.undo();
  current.setAid({ watched: rocking, line: { moves: junk.packed, from: 6, lowerBound: 1 } });
  const again = await page.reload();
  const controller = controllerOf(again);
  expect(again.games.current.item.value.log).toEqual({
    steps: [...own, { moves: Uint32Array.of(2), isSolvers: true }],
    done: 2,
  });
  expect([controller.status, controller.best.moves, again.games.current.aid.line.moves]).toEqual([
    "The solver's move 0 of 5.",
    moves,
    moves.packed,
  ]);
});
