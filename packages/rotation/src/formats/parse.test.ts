import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatInput, generate, parse, validate } from "../index.js";
import { SAMPLE, sorted } from "../testing/naive.js";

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
    ["2 2 1\n2\n3 4", "expected the line to end"],
    ["201 2", "(2 to 200)"],
    ["1\n2x3\n1 2 3\n4 5 6", 'such as "2 3"'],
    ["2 × 3\n1 2 3\n4 5 6", 'such as "2 3"'],
    ["1\n2 3\n1 2 3\n4 5 0", "counts tiles from 1"],
    ["2 8 3\n1 4 5\n7 9 9", "expected the line to end after the rows and the columns"],
    ["12x10\n", 'such as "12 10"'],
    ["2 4 3\n1 5 7", "expected the line to end"],
    ["2 4 3\n1 5 6x", "expected the line to end"],
    ["2 4 3\n1 5 6.0", "expected the line to end"],
    ["2 4 3\n1 5 0x6", "expected the line to end"],
    ["2 4 3 1", "expected the line to end"],
    ["1\n3\n2", "the number of columns"],
    ["2 4 3\n1 5\n6", "expected the line to end"],
  ])("refuses %j", refuses);

  it("finds the largest tile of all twice", () => {
    const text = formatInput([{ rows: 200, cols: 200, tiles: sorted(40_000) }]);
    refuses(text.replace("39999", "40000"), "tile 40000 is on the board twice");
  });

  it("refuses a file that needs too many moves", () => {
    const reversed = formatInput([{ rows: 200, cols: 200, tiles: sorted(40_000).reverse() }]).slice(2);
    refuses(reversed.repeat(101), "case 101: the boards so far need more than 200,000,000");
  });

  it.each([
    ["2\n2 2\n1 2\n3 4\n2 2\n2 1\n3 4\n", "case 2, line 5: the board is unreachable"],
    ["1\n35 2\n", "(2 to 34)"],
    ["10001\n", "(1 to 10,000)"],
    [`${SAMPLE}\n`, "an empty line"],
    [SAMPLE.replace("\n\n", "\n\n\n"), "an empty line"],
    ["3x2n2:5,6,2,1,4,3\n", "whole number"],
  ])("does not validate %j", (text, words) => {
    expect(validate(text)).toMatchObject({ ok: false, message: expect.stringContaining(words) });
  });
});

describe("a bare grid", () => {
  const read = (text) => {
    const notes = [];
    return { puzzles: parse(text, { onNote: (note) => notes.push(note) }), notes };
  };

  it("is one board, and its size is named", () => {
    expect(read("2\t8\t3\r\n1\t4\t5\r\n7\t9\t6")).toEqual({
      puzzles: [{ rows: 3, cols: 3, tiles: [2, 8, 3, 1, 4, 5, 7, 9, 6] }],
      notes: [expect.stringContaining("one 3×3 board")],
    });
  });

  it("goes up to 200 a side", () => {
    const grid = (rows, cols) =>
      formatInput([{ rows, cols, tiles: sorted(rows * cols) }]).replace(/.*\n.*\n/, "");
    expect([parse(grid(200, 3))[0].rows, parse(grid(3, 200))[0].cols]).toEqual([200, 200]);
    for (const text of [grid(201, 3), grid(3, 201)]) refuses(text, "expected the number of rows");
  });

  it("may count from 0", () => {
    expect(read("1,0\n3,2\n5,4\n")).toEqual({
      puzzles: [{ rows: 3, cols: 2, tiles: [2, 1, 4, 3, 6, 5] }],
      notes: [expect.stringMatching(/3×2 board, with 1 added/)],
    });
  });

  it("never takes the place of contest input", () => {
    expect(read("2 2\n1 2\n3 4")).toEqual({ puzzles: [{ rows: 2, cols: 2, tiles: sorted(4) }], notes: [] });
  });
});

it("gives `block` to input that names none", () => {
  const blocksOf = (text) => parse(text, { block: 3 }).map(({ block }) => block);
  expect(blocksOf("1 2 3\n4 5 6\n7 8 9")).toEqual([3]);
  expect(blocksOf("4x4#1\n4x4n4#1")).toEqual([3, 4]);
  expect(parse("4x4n2#1", { block: 3 })).toEqual(parse("4x4n2#1"));
  expect(() => blocksOf("1\n2 3\n1 2 3\n4 5 6")).toThrow(/case 1.*block/);
});
