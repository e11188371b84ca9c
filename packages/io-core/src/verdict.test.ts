import { describe, expect, it } from "vitest";
import { accept, InputError, judgeCases, readAnswers, reject, rejectingBadInput } from "./index.js";

/** Each answer must be twice its puzzle. */
const judge = (output, puzzles = [1, 2, 3]) =>
  judgeCases(puzzles, output, (puzzle, scanner) =>
    scanner.integer("a number", 0, 99) === 2 * puzzle ? undefined : reject("answer", "not double", scanner),
  );

describe("judgeCases", () => {
  it("accepts right answers, however they are spaced, and counts them", () => {
    expect(judge("\n2 4\r\n\n 6\n\n")).toEqual({ ok: true, message: expect.stringContaining("3 cases") });
  });

  it("gives the first rejection, and judges no further", () => {
    expect(judge("2\n\n5\nx")).toEqual({
      ok: false,
      fault: "answer",
      reason: "not double",
      message: "case 2, line 3: not double",
      caseNumber: 2,
      line: 3,
    });
  });

  it.each([
    ["", 1, 1, "an answer"],
    ["2\n4\n", 3, 3, "the end of the file"],
    ["2\nfour\n6", 2, 2, '"four"'],
    ["2,4,6", 1, 1, '"2,4,6"'],
    ["2 4 6\n\n8", undefined, 3, '"8"'],
  ])("blames the format of %j", (output, caseNumber, line, words) => {
    expect(judge(output)).toMatchObject({
      ok: false,
      fault: "format",
      caseNumber,
      line,
      reason: expect.stringContaining(words),
    });
  });

  it("never blames the output for a fault of its caller", () => {
    expect(() => judge(undefined)).toThrow(InputError);
    expect(() => judgeCases([1], "2", () => JSON.parse("{"))).toThrow(SyntaxError);
  });
});

it("reads an answer for each puzzle, or throws with the place", () => {
  const read = (output) =>
    readAnswers(["a", "b"], output, (puzzle, scanner) => puzzle + scanner.word("a word"));
  expect(read("x\ny\n")).toEqual(["ax", "by"]);
  expect(() => read("x\n")).toThrow(expect.objectContaining({ name: "InputError", caseNumber: 2, line: 2 }));
});

it("puts only the known parts of the place in front of a reason", () => {
  const places = [undefined, { line: 4 }, { caseNumber: 2 }];
  expect(places.map((place) => reject("format", "no", place).message)).toEqual([
    "no",
    "line 4: no",
    "case 2: no",
  ]);
  expect(rejectingBadInput(() => accept("yes"))).toEqual({ ok: true, message: "yes" });
});
