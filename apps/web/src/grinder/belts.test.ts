import { check, generate, solve } from "@gridwright/grinder";
import { expect, it } from "vitest";
import { bareFloor, shortestWay, withCell, withTrack } from "./belts.js";
import { hintFor } from "./hint.js";

const puzzle = { rows: 3, cols: 3, up: 1, right: 2, down: 5, left: 0 };

it("lays a track the way that it is dragged, round the grinder", () => {
  expect(withTrack(bareFloor(puzzle), 3, 6, 2)).toBe("..*\n..U\nRRU");
  expect(withTrack(bareFloor(puzzle), 3, 2, 6)).toBe("DL*\nD..\n...");
});

it("marks the steps that there are no belts for", () => {
  expect([...shortestWay(puzzle)].filter(([, { isMissing }]) => isMissing)).toEqual([
    [3, { belt: "U", isMissing: true }],
  ]);
});

it("erases every cell that a quick drag passes", () => {
  expect(withTrack("RR*\nUUU\nUUU", 3, 6, 5, true)).toBe("RR*\nUU.\n...");
});

it("gives hints that end in a right floor, from any belts", () => {
  for (const [index, each] of generate({ size: [4, 5], count: 30, kind: "feasible" }).entries()) {
    const { floor: solution } = solve(each);
    let floor = withTrack(bareFloor(each), 5, index % 20, (7 * index) % 20);
    for (let count = 0; ; count++) {
      const hint = hintFor(each, floor, solution);
      if (!hint) break;
      floor = withCell(floor, 5, hint.cell, hint.belt);
      expect(count).toBeLessThan(60);
    }
    expect(check(each, { status: "solved", floor }).ok).toBe(true);
  }
});

it("goes on from the player's belts where they are not the solver's", () => {
  const each = { rows: 2, cols: 3, up: 2, right: 2, down: 0, left: 1 };
  const hint = hintFor(each, "..*\n.L.", "RR*\nUUL");
  expect([hint.keepsBelts, hint.cell === 4]).toEqual([true, false]);
});
