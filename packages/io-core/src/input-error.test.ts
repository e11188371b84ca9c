import { describe, expect, it } from "vitest";
import { describeError, InputError, requireInteger, requireSize, requireStatus } from "./index.js";

const refusal = (words) =>
  expect.objectContaining({ name: "InputError", message: expect.stringMatching(words) });

it("takes whole numbers from one end of a range to the other, and names anything else", () => {
  for (const value of [1, 2000]) expect(() => requireInteger("a side", value, 1, 2000)).not.toThrow();
  for (const [value, found] of [
    [0, "0"],
    [2001, "2001"],
    [1.5, "1.5"],
    [NaN, "NaN"],
    ["5", '"5"'],
    [null, '"null"'],
  ])
    expect(() => requireInteger("a side", value, 1, 2000)).toThrow(refusal(`a side.*1 to 2,000.* ${found}$`));
});

it("reads a size as rows and columns", () => {
  expect([requireSize(3, 2, 9), requireSize([2, 9], 2, 9)]).toEqual([
    [3, 3],
    [2, 9],
  ]);
  for (const size of [1, [3], [3, 10], [10, 3], "33"])
    expect(() => requireSize(size, 2, 9)).toThrow(refusal("side"));
});

it("reads an answer's status, which is the first if it has none", () => {
  const statusOf = (answer) => requireStatus(answer, ["solved", "impossible"]);
  expect([{ status: "impossible" }, {}].map(statusOf)).toEqual(["impossible", "solved"]);
  expect(() => statusOf({ status: "maybe" })).toThrow(refusal(/solved, impossible.*"maybe"/));
  for (const answer of [null, "solved"]) expect(() => statusOf(answer)).toThrow(refusal(`"${answer}"`));
});

describe("describeError", () => {
  const shown = (place) => describeError(new InputError("no", place), "in\x1b.txt").split("\n");

  it("gives as much of the place as there is", () => {
    expect(shown()).toEqual(["in\\u{1b}.txt: no"]);
    expect(shown({ line: 3, caseNumber: 2 })).toEqual(["in\\u{1b}.txt:3:1: case 2: no"]);
  });

  it("marks the fault under its line, or one column past the end", () => {
    expect(shown({ line: 1, column: 3, length: 2, lineText: "a bc d" }).slice(1)).toEqual([
      "  a bc d",
      "    ^^",
    ]);
    expect(shown({ line: 1, column: 3, lineText: "ab" }).slice(1)).toEqual(["  ab", "    ^"]);
  });

  it("shows 60 columns of a long fault, and of each side", () => {
    const around = (side, length) =>
      shown({
        line: 1,
        column: side + 1,
        length,
        lineText: "<".repeat(side) + "x".repeat(length) + ">".repeat(side),
      });
    const [before, fault, after] = [..."<x>"].map((character) => character.repeat(60));
    expect(around(60, 60)[1]).toBe(`  ${before}${fault}${after}`);
    expect(around(61, 60).slice(1)).toEqual([
      `  …${before}${fault}${after}…`,
      " ".repeat(63) + "^".repeat(60),
    ]);
    expect(around(0, 500).slice(1)).toEqual([`  ${fault}${fault}…`, `  ${"^".repeat(60)}`]);
  });
});
