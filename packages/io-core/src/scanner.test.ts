import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeError, InputError, readCases } from "./index.js";

const readPairs = (text) =>
  readCases(text, 5, (scanner) => {
    const pair = [scanner.integer("a width", 0, 999), scanner.integer("a height", 0, 999)];
    scanner.endLine("two numbers");
    return pair;
  });

function errorOf(text) {
  try {
    readPairs(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("the text was accepted");
}

describe("readCases", () => {
  it("reads the same numbers however the file was saved", () => {
    const pairs = fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { minLength: 1, maxLength: 5 });
    const gap = fc.constantFrom(" ", "\t", "\u00a0", ",", "; ", "  ");
    const lineEnd = fc.constantFrom("\n", "\r\n", "\r", " \n\n", ",,\r\n");
    const property = fc.property(
      pairs,
      gap,
      lineEnd,
      fc.boolean(),
      fc.boolean(),
      fc.boolean(),
      (cases, between, end, bom, counted, last) => {
        const lines = [...(counted ? [cases.length] : []), ...cases.map((pair) => pair.join(between))];
        expect(readPairs((bom ? "\ufeff" : "") + lines.join(end) + (last ? end : ""))).toEqual(cases);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("throws nothing but InputError", () => {
    const text = fc.string({ unit: fc.constantFrom(..."0129 \n\r-.,x\0\ufeff") });
    const property = fc.property(text, (input) => {
      try {
        return readPairs(input).length > 0;
      } catch (error) {
        return error instanceof InputError && !describeError(error, "f").includes("\0");
      }
    });
    fc.assert(property, { seed: 2, numRuns: 2000 });
  });

  it.each([
    ["", 1, 1, "the input is empty"],
    ["My floors\n1 2", 1, 1, "title"],
    ["1\n1 two", 2, 3, 'a height as a whole number, found "two"'],
    ["1\r\n1 2.5", 2, 3, 'found "2.5"'],
    ["1\n1 -2", 2, 3, "(0 to 999), found -2"],
    [`1\n1 ${"9".repeat(400)}`, 2, 3, "(0 to 999)"],
    ["1\n1\n2", 2, 2, "found the end of the line"],
    ["1\n1 2 3", 2, 5, "expected the line to end"],
    ["2\n1 2\n", 3, 1, "promises 2 cases, but the file ends after 1"],
    ["1\n1 2\n3 4", 3, 1, "follows the last one"],
    ["6\n", 1, 1, "(1 to 5)"],
    ["1 1\n".repeat(6), 6, 1, "at most 5 cases"],
    ["1\0\n\0", 1, 1, "UTF-16"],
  ])("places the fault in %j", (text, line, column, words) => {
    expect(errorOf(text)).toMatchObject({ line, column, message: expect.stringContaining(words) });
  });
});

describe("describeError", () => {
  it("shows the line and marks the word", () => {
    expect(describeError(errorOf("2\n1 2\n3 four\n"), "in.txt")).toBe(
      'in.txt:3:3: case 2: expected a height as a whole number, found "four"\n  3 four\n    ^^^^',
    );
  });

  it("keeps control characters and long lines away from the terminal", () => {
    const shown = describeError(errorOf(`1\n1${" ".repeat(5000)}\x1b[2J`), "in.txt");
    expect(shown).not.toContain("\x1b");
    expect(shown.length).toBeLessThan(400);
  });
});
