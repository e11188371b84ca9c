import { expect, it } from "vitest";
import { formatTwiddle, parse, parseTargets } from "../index.js";

const saved = (description) =>
  formatTwiddle(parse("2x2n2:1,2,3,4")[0], [{ row: 0, col: 0, clockwise: true }], { made: 1 }).replace(
    "1,2,3,4",
    description,
  );

it.each([
  ["3x3n2:1,1,1,2,2,2,5,5,5", "3x3n2:1,1,1,5,5,5,7,7,7", "0 tiles numbered 2 where the board has 3"],
  ["2x2n2:1,2,3,4", "2x2n2:1,2,3,5", "0 tiles numbered 4 where the board has 1"],
  ["2x2n2:10,20,30,40", "2 2\n1 2\n3 4", "1 tile numbered 1 where the board has 0"],
  ["2x2n2:1,1,2,2", "2x2n2:1,2,2,2", "1 tile numbered 1 where the board has 2"],
  ["2x2n2:1,2,3,4", "2x2n2:1,1,2,2", "2 tiles numbered 1 where the board has 1"],
  ["2x2n2:0,2,3,4", "2x2n2:1,2,3,4", "0 tiles numbered 0"],
  ["0 1\n2 3", "1 2\n3 4", "0 tiles numbered 0"],
  [saved("2,4,6,8"), "2x2n2:1,2,3,4", "numbered 1"],
  ["2x2n2:1,2,3,4", "3x2n2:1,2,3,4,5,6", "the target is 2×3, but the board is 2×2"],
  ["2x2n2:1,2,3,4", "2x3n2:1,2,3,4,5,6", "the target is 3×2"],
  ["2x2n2o:1u2u3u4u", "2x2n2o:1u2u3u4d", "face up"],
])("refuses for %j the target %j", (board, target, words) => {
  expect(() => parseTargets(parse(board), target)).toThrow(
    expect.objectContaining({ name: "InputError", caseNumber: 1, message: expect.stringContaining(words) }),
  );
});

it.each([
  ["2x2n2:1,1,5,7", "2x2n2:7,1,5,1", [3, 1, 2, 1]],
  ["0 1\n2 3", "2x2n2:3,2,1,0", [4, 3, 2, 1]],
  ["2x2n2r#1", "2x2n2:2,2,1,1", [2, 2, 1, 1]],
  [saved("2,4,6,8"), "2x2n2:8,2,4,6", [4, 1, 2, 3]],
])("numbers the tiles of %j and of %j alike", (board, target, tiles) => {
  expect(parseTargets(parse(board), target)).toEqual([tiles]);
});

it("reads a target whose cells a spreadsheet has put in quotes", () => {
  expect(parseTargets(parse("2:1,2,3,4"), '"1"\n"2","2"\n"4","3"\n"2","1"')).toEqual([[4, 3, 2, 1]]);
});

it("takes one target for all the boards, or one for each, and no other count", () => {
  const boards = parse("2:1,2,3,4\n2:1,2,3,4");
  const one = [4, 3, 2, 1];
  const other = [2, 1, 3, 4];
  expect(parseTargets(boards, `2:${one}`)).toEqual([one, one]);
  expect(parseTargets(boards, `2:${one}\n2:${other}`)).toEqual([one, other]);
  expect(() => parseTargets(boards, `2:${one}\n`.repeat(3))).toThrow("2 cases, found 3");
  expect(() => parseTargets(boards, `2:${one}\n2:1,2,3,5`)).toThrow("case 2");
});
