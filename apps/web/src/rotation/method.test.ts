import { Random } from "@gridwright/io-core";
import { explain, formatInput, generate } from "@gridwright/rotation";
import { expect, it } from "vitest";
import { writeLink } from "../link.js";
import { visit } from "../testing/model.js";
import { Controller } from "./controller.js";
import { boardFor, LESSONS } from "./lessons.js";
import { levelOfLesson } from "./rules.js";

const controllerOf = ({ workspace, games }) =>
  new Controller(games.current, workspace.solutions, games.helping);
const shuffled = (size, seed) => writeLink("rotation", formatInput(generate({ size, seed, shuffle: true })));

/** Each move that is lit until the board is sorted, with what was said of it. */
function follow(controller) {
  const told = [];
  while (controller.guide && told.length < 1000) {
    told.push([controller.status, controller.nextMove]);
    controller.turn(controller.nextMove);
  }
  return told;
}

const toldBy = ({ steps }) => steps.flatMap(({ text, moves }) => [...moves].map((move) => [text, move]));

it.each([[[3, 3]], [[2, 5]], [[5, 2]], [[4, 6]]])(
  "gives the steps of explain on %j, from wherever the player's own moves have led",
  async (size) => {
    const random = new Random(1);
    for (let seed = 0; seed < 20; seed++) {
      const controller = controllerOf(await visit(shuffled(size, seed)));
      controller.teach();
      for (let count = random.between(0, 12); count > 0 && controller.guide; count--)
        controller.turn(controller.nextMove);
      const lit = controller.nextMove ?? { row: 0, col: 0 };
      controller.turn({ ...lit, clockwise: !lit.clockwise });
      const expected = toldBy(explain(controller.board.value));
      expect([follow(controller), controller.status]).toEqual([expected, expect.stringMatching(/^Sorted/)]);
    }
  },
);

it("keeps its place, inside a sequence too, through a slip that is undone, a hint, a solution and a reload", async () => {
  const random = new Random(1);
  for (let seed = 0; seed < 10; seed++) {
    let page = await visit(shuffled(3, seed));
    let controller = controllerOf(page);
    controller.teach();
    const detours = [
      () => [
        controller.turn({ ...controller.nextMove, clockwise: !controller.nextMove.clockwise }),
        controller.undo(),
      ],
      () => [controller.hint(), controller.teach()],
      () => [controller.solve(), controller.hide()],
      async () => {
        page = await page.reload();
        controller = controllerOf(page);
      },
    ];
    for (const told of toldBy(explain(page.games.current.puzzle))) {
      await random.pick(detours)();
      expect([controller.status, controller.nextMove]).toEqual(told);
      controller.turn(controller.nextMove);
    }
    expect(controller.ending).toEqual({ title: "Sorted!", retry: "Try it alone" });
  }
});

it.each(["3x3n2o#1", "3x3n2r#1", "4x4n3#1"])("is not offered on %s", async (game) => {
  const controller = controllerOf(await visit(writeLink("rotation", game)));
  expect([controller.canAsk, controller.canTeach]).toEqual([true, false]);
});

it("brings in one sequence a lesson, before any lesson needs them all", () => {
  const all = ["Column end", "Row end", "Swap"];
  for (let seed = 0; seed < 10; seed++) {
    const used = LESSONS.map((_, index) => {
      const { steps } = explain(boardFor(index + 1, seed * 100_000));
      return [...new Set(steps.flatMap(({ sequence }) => sequence ?? []))].sort();
    });
    expect(used).toEqual([[], [], ["Row end"], ["Column end"], ["Swap"], all, all]);
  }
});

it("starts a lesson with the method on show, and its second try without", async () => {
  const page = await visit();
  page.games.deal(levelOfLesson(3));
  await page.finish();
  const controller = controllerOf(page);
  const { length } = follow(controller);
  expect(controller.status).toContain(`Sorted in ${length} moves, ${length} by the method.`);
  controller.retry();
  expect([controller.guide, controller.path.value.length]).toEqual([undefined, 0]);
});
