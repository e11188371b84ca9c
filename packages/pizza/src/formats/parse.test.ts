import fc from "fast-check";
import { expect, it } from "vitest";
import { check, formatInput, generate, InputError, parse, parseLazily, validate } from "../index.js";
import { SAMPLE } from "../testing/naive.js";

it("reads back what generate writes, in either case", () => {
  const property = fc.property(fc.nat(), fc.constantFrom(undefined, 8), (seed, size) => {
    const text = formatInput(generate({ seed, size, count: size ? 1 : 20 }));
    for (const typed of [text, text.toLowerCase(), text.toUpperCase()])
      expect(formatInput(parse(typed))).toBe(text);
    expect(validate(text).ok).toBe(size === undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(validate(formatInput(generate({ unique: true, count: 20 }))).ok).toBe(true);
});

it("throws nothing but InputError for any pattern", () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(..."HNRhvV<>^*Aaßé@`") }), (pattern) => {
    try {
      return parse(`2 1\nA a ${pattern}`)[0].clues[0].pattern.toLowerCase() === pattern.toLowerCase();
    } catch (error) {
      return error instanceof InputError && error.line === 2;
    }
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

it.each([
  ["A b R**>R**vR**", 5, "neither H nor N"],
  ["A b H>N", 7, "both H and N"],
  ["A b H>H", 7, "second H"],
  ["A b H>R**<R**", 11, "twice"],
  ["A b H>", 7, "expected a cell"],
  ["A b HR**", 6, "expected a step"],
  ["A b H>RA", 9, "expected a topping"],
  ["A b H>RDa", 8, "expected a sauce (A to C, or *)"],
  ["A d H", 3, "expected a topping (a to c, or *)"],
  ["A b H >R**", 7, "expected the line to end"],
  ["AB a H", 1, 'found "AB"'],
  ["A b H>R1a", 8, "expected a sauce"],
  ["A b H>?", 7, 'found "?"'],
  [" 3 0", 2, "expected clue 1 of 1"],
  ["3 0", 1, "expected clue 1 of 1"],
])("refuses the clue %j", (clue, column, words) => {
  expect(() => parse(`3 1\n${clue}`)).toThrow(
    expect.objectContaining({ line: 2, column, message: expect.stringContaining(words) }),
  );
});

it("keeps each clue as it was typed, and marks the whole of a faulty pattern", () => {
  expect(parse("2 1\n\n  a,B  h>rB* \n")[0].clues).toEqual([
    { sauce: "A", topping: "b", pattern: "H>RB*", source: { line: 3, text: "a,B  h>rB*" } },
  ]);
  expect(() => parse("2 1\nA a R**>R**")).toThrow(expect.objectContaining({ column: 5, length: 7 }));
  expect(() => parse("2 1\nA a H>RZa")).toThrow(expect.objectContaining({ column: 8, length: 1 }));
});

it("takes 1,000 clues of 10,000 characters, and no more", () => {
  expect(parse(`1 1000\n${"A a H\n".repeat(1000)}`)[0].clues).toHaveLength(1000);
  expect(() => parse("1 1001")).toThrow("1,000");
  expect(parse(`1 1\nA a N${">N".repeat(4999)}`)[0].clues[0].pattern).toHaveLength(9999);
  expect(() => parse(`1 1\nA a N${">N".repeat(5000)}`)).toThrow("10,000");
});

it.each([
  ["lets go of the short clues", "N>N", false],
  ["keeps the long clues", `N${">N".repeat(2500)}`, true],
])("%s at the end of a large file that it reads lazily", (_name, pattern, isKept) => {
  const puzzles = parseLazily(`4\n${`2 200\n${`A a ${pattern}\n`.repeat(200)}`.repeat(4)}`);
  const [last, third, lastAgain] = [3, 2, 3].map((index) => puzzles[index].clues);
  expect([third[0].source.line, last[0].source.line]).toEqual([405, 606]);
  expect(lastAgain).toEqual(last);
  expect(lastAgain === last).toBe(isKept);
});

it("tells apart the positions of a pattern that winds", () => {
  expect(() => parse("3 1\nA a H>R**>R**vR**<R**<R**<R**^R**")).not.toThrow();
});

it.each([null, {}, { sauce: "A", topping: "a", pattern: ["H"] }])("names the plain clue %j", (clue) => {
  const clues = [{ sauce: "A", topping: "a", pattern: "H" }, clue];
  expect(() => check({ size: 2, clues }, { status: "impossible" })).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringMatching(/^clue 2/) }),
  );
});

it.each([
  ["1\n4 0\n", "(1 to 3)"],
  ["1\n1 2\n", "(0 to 1)"],
  ["21\n", "(1 to 20)"],
  ["1\n2 1\nA a H\n", "at least one R"],
  ["1\n2 1\nA a H>RA*vR*b\n", "at most one R with a letter"],
  [SAMPLE.toLowerCase(), 'expected "A"'],
])("does not validate %j", (text, words) => {
  expect(validate(text)).toMatchObject({ ok: false, message: expect.stringContaining(words) });
});
