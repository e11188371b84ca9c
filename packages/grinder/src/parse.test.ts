import fc from "fast-check";
import { expect, it } from "vitest";
import { formatInput, generate, parse, validate } from "./index.js";

it("reads back what generate writes, which is valid", () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 300 }), (seed, count) => {
    const puzzles = generate({ seed, count });
    expect(parse(formatInput(puzzles).replaceAll(" ", ";").replaceAll("\n", "\r\n"))).toEqual(puzzles);
    expect(validate(formatInput(puzzles)).ok).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it.each([
  ["1\n2 2 2 2 0 0", 5, "the belts add up to 4, but the 2×2 floor needs 3"],
  ["1\n2 2 1 1 0 0", 5, "the belts add up to 2"],
  ["1\n0 2 1 1 0 0", 1, "the number of rows"],
  ["1\n20000 20000 1 1 1 1", 1, "past the limit of 100,000,000"],
  ["1\n1 1 0 0 0", 10, "the number of L belts"],
])("refuses %j", (text, column, words) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ line: 2, column, caseNumber: 1, message: expect.stringContaining(words) }),
  );
});

it.each([
  ["1 1 0 0 0 0\n", "number of cases"],
  ["1\n1 1 0 0 0 0", "no newline at its end"],
  ["1\n1 1 0 0 0 0\n\n", "an empty line"],
  ["1\n1  1 0 0 0 0\n", "a space"],
  ["1\n01 1 0 0 0 0\n", '"01"'],
  ["\ufeff1\n1 1 0 0 0 0\n", "byte order mark"],
  ["2\n1 60000 0 59999 0 0\n1 60000 0 59999 0 0\n", "limit of 100,000"],
])("does not validate %j", (text, words) => {
  expect(validate(text)).toMatchObject({ ok: false, message: expect.stringContaining(words) });
});

it("reads a spreadsheet's cells in quotes", () => {
  expect(parse('"1","",""\r\n"1","2","0","1","0","0"\r\n')).toEqual(parse("1\n1 2 0 1 0 0\n"));
});
