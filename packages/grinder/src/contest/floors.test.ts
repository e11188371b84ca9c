import { expect, it } from "vitest";
import { everyFloor, floorWith } from "./floors.js";
import { smaller } from "./smaller.js";

const line = ({ rows, cols, up, right, down, left }) => [rows, cols, up, right, down, left].join(" ");

it.each([
  [[1, 1, 1, 1], undefined, "4 5 6 7 3 3"],
  [[0, 0, 2, 1], undefined, "4 5 3 4 8 4"],
  [[0, 0, 0, 1], [1, 0], "4 5 2 4 0 13"],
  [[0, 0, 1, 0], [0, 1], "4 5 3 3 13 0"],
  [[0, 0, 1, 0], [9, 9], "4 5 0 0 19 0"],
])("splits the spare belts as %j, with %j missing", (shares, missing, wanted) => {
  expect(line(floorWith(4, 5, shares, missing))).toBe(wanted);
});

it("lists each way to split the belts once", () => {
  const floors = [...everyFloor(2, 3)];
  // Five belts of four kinds: 8 choose 3.
  expect([floors.length, new Set(floors.map(line)).size]).toEqual([56, 56]);
  for (const { up, right, down, left } of floors) {
    expect(up + right + down + left).toBe(5);
    expect(Math.min(up, right, down, left)).toBeGreaterThanOrEqual(0);
  }
});

it.each([
  ["with no spare belt", "1 3 0 2 0 0", ["1 1 0 0 0 0", "1 2 0 1 0 0"]],
  ["with spare U", "3 2 4 1 0 0", ["1 2 0 1 0 0", "3 1 2 0 0 0", "2 2 2 1 0 0"]],
  ["with spare R", "2 3 1 4 0 0", ["1 3 0 2 0 0", "2 1 1 0 0 0", "2 2 1 2 0 0"]],
  ["one U short", "3 2 1 1 3 0", ["1 2 0 1 0 0", "3 1 1 0 1 0", "2 2 0 1 2 0", "3 2 1 4 0 0"]],
  ["one R short", "2 3 1 1 0 3", ["1 3 0 1 0 1", "2 1 1 0 0 0", "2 2 1 0 0 2", "2 3 4 1 0 0"]],
])("keeps the character of a floor %s as it shrinks", (_name, floor, wanted) => {
  const [rows, cols, up, right, down, left] = floor.split(" ").map(Number);
  expect(Array.from(smaller({ rows, cols, up, right, down, left }), line)).toEqual(wanted);
});
