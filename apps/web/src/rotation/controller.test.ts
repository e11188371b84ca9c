import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import { visit } from "../testing/model.js";
import { Controller } from "./controller.js";

const controllerOf = ({ workspace, games }) => new Controller(workspace, games.current);

/** A game whose solution is on show. */
async function watching(seed) {
  const page = await visit(writeLink("rotation", seed));
  const controller = controllerOf(page);
  controller.solve();
  await page.finish();
  return { ...page, controller };
}

it("gives par, and three stars for meeting it", async () => {
  const page = await visit(writeLink("rotation", "3x3n2#123"));
  const controller = controllerOf(page);
  for (let count = 0; count < 5; count++) {
    controller.hint();
    await page.finish();
    controller.turn(controller.nextMove);
  }
  expect([controller.status, controller.ending]).toEqual([
    "Sorted in 5 moves, which is par.",
    { title: "Perfect!", stars: 3 },
  ]);
});

it("counts watched moves apart from the player's", async () => {
  const { controller } = await watching("3x3n2#123");
  controller.seek(5);
  expect(controller.ending).toBeUndefined();
  controller.seek(4);
  controller.turn(controller.nextMove);
  expect([controller.status, controller.ending]).toEqual([
    "Sorted with 1 move of yours, and 4 of the solver's. Par is 5.",
    { title: "Sorted!" },
  ]);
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
