import { Random } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { check, generate, parse, solve } from "../index.js";
import { boardsNear, gameOf, keyOf, plausible } from "../testing/naive-twiddle.js";
import { groupOf, scrambleOf } from "./group/game-group.js";
import { toGame } from "./to-game.js";

const isUnreachable = (puzzle) => check(puzzle, { status: "impossible" }).ok;

it.each(["2x2n2o", "3x2n2o", "2x3n2r", "3x2n2ro", "3x3n3o", "4x4n4r", "4x3n3", "3x4n3r", "3x3n2r"])(
  "%s: a board can be solved exactly if breadth-first search finds it",
  (type) => {
    const solved = gameOf(type);
    const random = new Random(1);
    const reachable = boardsNear(solved);
    const known = [...reachable.values()];
    for (let round = 0; round < 60; round++) {
      const puzzle = round % 3 ? plausible(solved, random) : random.pick(known).puzzle;
      expect(isUnreachable(puzzle), keyOf(puzzle)).toBe(!reachable.has(keyOf(puzzle)));
    }
  },
);

it.each([
  ["3x2n2", 120n],
  ["3x3n2", 362_880n],
  ["4x3n3", 720n],
  ["3x3n2o", 362_880n * 256n],
  ["4x4n3", 40_320n ** 2n / 2n],
])("the stabiliser chain counts the boards of %s", (type, order) => {
  expect(groupOf(toGame(gameOf(type))).chain().order).toBe(order);
});

it.each(["4x2n2o", "3x3n2o", "4x4n3", "4x4n3o", "5x3n3o", "5x4n4", "5x4n4o", "6x5n5o", "7x6n6"])(
  "%s: the invariants agree with the stabiliser chain",
  (type) => {
    const solved = gameOf(type);
    const random = new Random(2);
    const chain = groupOf(toGame(solved)).chain();
    const verdicts = Array.from({ length: 100 }, () => {
      const puzzle = plausible(solved, random);
      expect(isUnreachable(puzzle), keyOf(puzzle)).toBe(!chain.reaches(scrambleOf(toGame(puzzle))));
      return isUnreachable(puzzle);
    });
    expect(verdicts).toContain(false);
  },
);

it.each([
  [
    "4x4n3:2,1,3,4,5,6,7,8,9,10,11,12,13,14,15,16",
    "tile 2 at row 1, column 1 is on the wrong chessboard colour",
  ],
  ["4x4n3:3,2,1,4,5,6,7,8,9,10,11,12,13,14,15,16", "number of exchanges"],
  ["5x4n4:2,1,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20", "odd number of exchanges"],
  ["3x3n2o:1u2l3r4u5u6u7u8u9u", "tile 2 at row 1, column 2 can only come home a quarter turn off"],
  ["3x3n2o:1u2d3u4u5u6u7u8u9u", "do not add up to whole turns"],
  ["3x2n2o:3u2u1u4u5u6u", "so few blocks"],
])("says why %s cannot be solved", (id, words) => {
  expect(solve(parse(id)[0])).toEqual({ status: "impossible", reason: expect.stringContaining(words) });
});

it.each([
  { orientable: true, size: [2, 3] },
  { orientable: true, rowsOnly: true, size: 12 },
  { block: 5 },
  { block: 3, orientable: true, size: 3 },
])("generates only boards that can be solved for %j", (mode) => {
  for (const shuffle of [true, false])
    expect(generate({ ...mode, shuffle, count: 4 }).filter(isUnreachable)).toEqual([]);
});

it("builds one chain for all the boards of a game", () => {
  const [one, other] = generate({ size: [3, 4], block: 3, count: 2 }).map((puzzle) =>
    groupOf(toGame(puzzle)).chain(),
  );
  expect(one).toBe(other);
});
