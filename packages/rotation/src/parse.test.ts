import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatInput, formatTwiddle, generate, parse, solve, validate } from "./index.js";
import { SAMPLE, sorted } from "./testing/naive.js";

const refuses = (text, words) =>
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringContaining(words) }),
  );

describe("contest input", () => {
  it("reads back what generate writes, which is valid", () => {
    const property = fc.property(fc.nat(), fc.constantFrom(undefined, 2, [3, 2]), (seed, size) => {
      const puzzles = generate({ seed, size, count: 5, shuffle: true });
      const text = formatInput(puzzles);
      expect(parse(text.replaceAll(" ", "\t").replaceAll("\n", "\r"))).toEqual(puzzles);
      expect([validate(text).ok, validate(text.replaceAll("\n\n", "\n")).ok]).toEqual([true, true]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each([
    ["2 2\n1 2\n2 4", "tile 2 is on the board twice"],
    ["2 2\n1 2\n3 5", "(1 to 4), found 5"],
    ["2 3\n1 2\n3 4\n5 6", "expected 3 tiles in row 1, found 2"],
    ["2 2\n1 2 3\n4", "expected the line to end"],
    ["2 2\n1 2\n", "row 2 of 2"],
    ["201 2", "(2 to 200)"],
  ])("refuses %j", refuses);

  it("refuses a file that needs too many moves", () => {
    refuses(
      formatInput(new Array(101).fill({ rows: 200, cols: 200, tiles: sorted(40_000).reverse() })),
      "case 101: the boards so far need more than 200,000,000",
    );
  });

  it.each([
    ["1\n2 2\n2 1\n3 4\n", "unreachable"],
    ["1\n35 2\n", "(2 to 34)"],
    ["10001\n", "(1 to 10,000)"],
    [`${SAMPLE}\n`, "an empty line"],
    [SAMPLE.replace("\n\n", "\n\n\n"), "an empty line"],
    ["3x2n2:5,6,2,1,4,3\n", "whole number"],
  ])("does not validate %j", (text, words) => {
    expect(validate(text)).toMatchObject({ ok: false, message: expect.stringContaining(words) });
  });
});

describe("Twiddle", () => {
  const puzzle = parse(SAMPLE)[1];
  const saved = formatTwiddle(puzzle, solve(puzzle).moves);

  it("reads game IDs, width first", () => {
    expect(parse("3x2n2:5,6,2,1,4,3\r\n\n 3x2n2m7:5,6,2,1,4,3 ")).toEqual([puzzle, puzzle]);
  });

  it("writes a saved game that opens at the start", () => {
    expect(saved).toContain(
      "CPARAMS :5:3x2n2\nDESC    :11:5,6,2,1,4,3\nNSTATES :1:3\nSTATEPOS:1:1\nMOVE    :7:M0,0,-1\nMOVE    :6:M1,0,1\n",
    );
  });

  it("reads a saved game at the position shown", () => {
    const at = (position, text = saved) =>
      parse(text.replace("STATEPOS:1:1", `STATEPOS:1:${position}`))[0].tiles;
    expect([at(1), at(2), at(3)]).toEqual([puzzle.tiles, parse(SAMPLE)[0].tiles, sorted(6)]);
    expect(at(2, saved.replace("MOVE    :7:M0,0,-1", "SOLVE   :1:S"))).toEqual(sorted(6));
    expect(at(3, saved.replace("MOVE    :6:M1,0,1", "RESTART :11:5,6,2,1,4,3"))).toEqual(puzzle.tiles);
  });

  it.each([
    ["4x4n3:1,2", "3×3 blocks"],
    ["3x3n2r:1,1,1,2,2,2,3,3,3", "rows only"],
    ["2x2n2o:1u2u3u4u", "orientable"],
    ["4x4n2#12345", "random seed"],
    ["3x2n2:5,6,2,1,4", "needs 6 tiles"],
    [saved.replace("7:Twiddle", "7:Fifteen"), '"Fifteen"'],
    [saved.slice(0, -3), "damaged"],
    [saved.slice(0, saved.lastIndexOf("MOVE")), "cut short"],
  ])("refuses %j", refuses);
});
