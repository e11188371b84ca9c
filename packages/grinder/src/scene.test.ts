import { expect, it } from "vitest";
import { DRAINS, FALLS, LOOPS, LOST } from "./drainage.js";
import { InputError } from "./index.js";
import { describeScene } from "./scene.js";
import { allFloors, puzzleOf, walk } from "./testing/naive.js";

const sceneOf = (lines) => describeScene(puzzleOf(lines), { status: "solved", floor: lines.join("\n") }, 9);

it("gives every cell of every 2×3 floor the fate and the load that a naive walk does", () => {
  for (const lines of allFloors(2, 3)) {
    const { floor, fates, loads } = sceneOf(lines).belts;
    const cells = [0, 1, 2, 3, 4, 5];
    const walks = cells.map((cell) => walk(lines, cell));
    const drained = walks.filter((cells) => cells.at(-1) === 2);
    const expected = walks.map(([cell, ...later]) => [
      drained.includes(walks[cell])
        ? DRAINS
        : later.includes(cell)
          ? LOOPS
          : later[0] === undefined
            ? FALLS
            : LOST,
      cell === 2 ? 0 : drained.filter((cells) => cells.includes(cell)).length,
    ]);
    const indexes = cells.map((cell) => Math.floor(cell / 3) * floor.stride + (cell % 3));
    expect(indexes.map((at) => [fates[at], loads[at]])).toEqual(expected);
  }
});

it("says whether the answer is right, and has belts only for a floor of the right shape", () => {
  const feasible = puzzleOf(["R*", "UL"]);
  const infeasible = puzzleOf(["L*", "UL"]);
  const sceneFor = (puzzle, answer) => {
    const { caption, isWrong, belts } = describeScene(puzzle, answer, 2);
    return [caption.split(":")[0], isWrong, belts !== undefined];
  };
  expect(sceneFor(feasible)).toEqual(["", false, false]);
  expect(sceneFor(feasible, { status: "solved", floor: "R*\nUL" })).toEqual(["Solved", false, true]);
  expect(sceneFor(feasible, { status: "solved", floor: "R*\nLU" })).toEqual(["Wrong", true, true]);
  expect(sceneFor(feasible, { status: "solved", floor: "R*" })).toEqual(["Wrong", true, false]);
  expect(sceneFor(feasible, { status: "impossible" })).toEqual(["Wrong", true, false]);
  expect(sceneFor(infeasible, { status: "impossible" })).toEqual(["Impossible", false, false]);
  expect(describeScene(feasible, undefined, 2).title).toMatch(/2×2.*1 U, 1 R, 0 D, 1 L/);
});

it.each([[["RR*"]], [["*", "U", "U"]]])("refuses %j, which is past the longest side", (lines) => {
  expect(() => describeScene(puzzleOf(lines), undefined, 2)).toThrow(InputError);
});
