import { expect, it } from "vitest";
import { bareFloor, shortestWay, withTrack } from "./game.js";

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
