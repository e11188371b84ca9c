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
      expect(parse(text.replace(/\d+/g, '"$&"').replaceAll(" ", ","))).toEqual(puzzles);
      expect([validate(text).ok, validate(text.replaceAll("\n\n", "\n")).ok]).toEqual([true, true]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each([
    ["1\n2 2\n1 2\n2 4", "tile 2 is on the board twice"],
    ["1\n2 2\n1 2\n3 5", "(1 to 4), found 5"],
    ["1\n2 3\n1 2\n3 4\n5 6", "expected 3 tiles in row 1, found 2"],
    ["1\n2 2\n1 2 3\n4", "expected the line to end"],
    ["1\n2 2\n1 2\n", "row 2 of 2"],
    ["1\n3 2\n1 4\n5 6", "row 3 of 3"],
    ["1\n201 2", "(2 to 200)"],
    ["2 2\n1 2\n2 4", "2 is there twice, and 3 is missing"],
    ["2 3\n1 2\n3 4\n5 6", "A size gives the rows first"],
    ["2 3\n1 2 3\n4 5 0", "0 is not among the tiles 1 to 6"],
    ["3\n3 3\n1 2 3\n4 5 6\n7 8 9", "the count line promises 3 cases"],
    ["Mine\n3\n3 3\n1 2 3\n4 5 6\n7 8 9", "the count line promises 3 boards"],
    ["1\n2 3\n1 2 3\n4 5 0", "counts tiles from 1"],
    ["3\n2 2\n1 2\n3 4", "the count line promises 3 cases"],
    ["1\n1 2\n1 2", "the number of rows"],
  ])("refuses %j", refuses);

  it("finds the largest tile of all twice", () => {
    const text = formatInput([{ rows: 200, cols: 200, tiles: sorted(40_000) }]);
    refuses(text.replace("39999", "40000"), "tile 40000 is on the board twice");
  });

  it("gives a long file no second reading", () => {
    const commented = (count) => `${count}\n${"2 3\n1 5 2\n4 6 3 # one move\n".repeat(count)}`;
    expect(parse(commented(2))).toHaveLength(2);
    refuses(commented(50_000), 'found "#"');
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

it("gives `block` to input that names none", () => {
  const blocksOf = (text) => parse(text, { block: 3 }).map(({ block }) => block);
  expect(blocksOf("1 2 3\n4 5 6\n7 8 9")).toEqual([3]);
  expect(blocksOf("4x4#1\n4x4n4#1")).toEqual([3, 4]);
  expect(parse("4x4n2#1", { block: 3 })).toEqual(parse("4x4n2#1"));
  expect(() => blocksOf("1\n2 3\n1 2 3\n4 5 6")).toThrow(/case 1.*block/);
});
