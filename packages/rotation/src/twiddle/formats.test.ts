import { expect, it } from "vitest";
import { formatTwiddle, parse } from "../index.js";
import { sorted } from "../testing/naive.js";

const puzzle = { rows: 2, cols: 3, tiles: [5, 6, 2, 1, 4, 3] };
const SAVED = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :7:Twiddle
PARAMS  :5:3x2n2
CPARAMS :5:3x2n2
DESC    :11:5,6,2,1,4,3
NSTATES :1:3
STATEPOS:1:1
MOVE    :7:M0,0,-1
MOVE    :6:M1,0,1
`;
const shownAt = (position, text = SAVED) => text.replace("STATEPOS:1:1", `STATEPOS:1:${position}`);

it("reads game IDs, width first", () => {
  expect(parse(" 3x2n2:5,6,2,1,4,3\r\n\n 3x2n2m17: 5, 6;2 1,4,3,\n3x2:5,6,2,1,4,3")).toEqual([
    puzzle,
    puzzle,
    puzzle,
  ]);
  expect(parse("2:1,2,3,4")).toEqual([{ rows: 2, cols: 2, tiles: sorted(4) }]);
  expect(parse(`200x10n2:${sorted(2000)}`)).toMatchObject([{ rows: 10, cols: 200 }]);
});

it("writes a saved game that opens at the start", () => {
  const moves = [
    { row: 0, col: 0, clockwise: true },
    { row: 0, col: 1, clockwise: false },
  ];
  expect(formatTwiddle(puzzle, moves)).toBe(SAVED);
});

it("reads a saved game at the position shown", () => {
  const at = (position, text) => parse(shownAt(position, text))[0].tiles;
  expect([at(1), at(2), at(3)]).toEqual([puzzle.tiles, [1, 5, 2, 4, 6, 3], sorted(6)]);
  expect(at(2, SAVED.replace("MOVE    :7:M0,0,-1", "SOLVE   :1:S"))).toEqual(sorted(6));
  expect(at(3, SAVED.replace("MOVE    :6:M1,0,1", "RESTART :11:5,6,2,1,4,3"))).toEqual(puzzle.tiles);
});

it("replays moves whose row and column have two digits", () => {
  const saved = formatTwiddle({ rows: 12, cols: 12, tiles: sorted(144) }, [
    { row: 10, col: 10, clockwise: true },
  ]);
  expect(parse(shownAt(2, saved))[0].tiles.slice(-2)).toEqual([144, 132]);
});

it.each([
  ["4x4n3:1,2", "3×3 blocks"],
  ["4x4n12:1,2", "12×12 blocks"],
  ["3x3n2r:1,1,1,2,2,2,3,3,3", "rows only"],
  ["2x2n2o:1u2u3u4u", "orientable"],
  ["4x4n2#12345", "random seed"],
  ["3x2n2:5,6,2,1,4", "case 1: the board needs 6 tiles"],
  ["2:1,2,3,4x", '"4x"'],
  ["2:1,2,3,-4", '"-4"'],
  ["2:1,2,3,4\nx2:1,2,3,4", "case 2: expected a game ID"],
  ["3x2n2", "expected a game ID"],
  ["4x1:1,2,3,4", "2 to 200"],
  ["2x201:1", "2 to 200"],
  [SAVED.replace("7:Twiddle", "7:Fifteen"), '"Fifteen"'],
  [SAVED.slice(0, -3), "damaged"],
  [SAVED.slice(0, SAVED.lastIndexOf("MOVE")), "cut short"],
  [SAVED.slice(0, SAVED.indexOf("DESC")), "cut short"],
  [shownAt(4), "STATEPOS"],
  [shownAt(0), "STATEPOS"],
  [SAVED + SAVED, "second saved game"],
  [`${SAVED}the end`, '"the end"'],
  [SAVED.replace("CPARAMS :5:3x2n2\n", ""), "CPARAMS"],
  [SAVED.replace("CPARAMS :5:3x2n2", "CPARAMS :6:3x2n2?"), '"3x2n2?"'],
  [SAVED.replace(/DESC.*\n/, ""), "DESC"],
  [shownAt(3).replace("M1,0,1", "M2,0,1"), "off the board"],
  [shownAt(3).replace("M1,0,1", "M1,1,1"), "off the board"],
  [shownAt(3).replace(":6:M1,0,1", ":7:M1,0,12"), '"M1,0,12"'],
])("refuses %j", (text, words) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({
      name: "InputError",
      line: expect.any(Number),
      message: expect.stringContaining(words),
    }),
  );
});
