import { expect, it } from "vitest";
import { check, checkText, format, formatInput, formatJson, generate, parse, solve } from "./index.js";
import { SAMPLE, SAMPLE_ANSWER } from "./testing/naive.js";

const textOf = (chunks) => Buffer.concat([...chunks]).toString();

it("accepts the sample whatever its white space, and scores it", () => {
  expect(checkText(SAMPLE, SAMPLE_ANSWER.replaceAll(/\s+/g, " "), { scrambles: [4, 9] })).toMatchObject({
    ok: true,
    message: expect.stringContaining("3 moves, bound 3, moves/bound 1.000, score 5.000"),
  });
});

it.each([
  [
    "1 1 1",
    "0 1 1",
    "answer",
    "case 2, line 4: after 2 moves, 4 tiles are out of place: 6 at row 1, column 1",
  ],
  ["1 1 1", "1 2 1", "answer", "case 2, line 5: move 1 is off the board"],
  ["1 1 1", "1 0 1", "answer", "off the board"],
  ["1\n0 1 2", "-1", "answer", "it can be solved"],
  ["1\n0 1 2", "10001", "answer", "more than the limit of 10,000"],
  ["1 1 1", "2 1 1", "format", "direction (0 to 1)"],
  ["1 1 1", "1 1 x", "format", "whole number"],
  ["1 1 1", "1,1,1", "format", "whole number"],
  ["\n2\n", "\n3\n", "format", "the end of the file"],
  ["\n2\n1 1 1\n0 1 2\n", "\n2\n1 1 1\n0 1 2\n7", "format", "follows the last answer"],
])("rejects %j changed to %j", (right, wrong, fault, words) => {
  const verdict = checkText(SAMPLE, SAMPLE_ANSWER.replace(right, wrong));
  expect(verdict).toMatchObject({ ok: false, fault, message: expect.stringContaining(words) });
});

it("holds to the limit that it is given, and takes no memory for a wild count", () => {
  expect(checkText(SAMPLE, SAMPLE_ANSWER, { maxMoves: 1 }).ok).toBe(false);
  expect(checkText(SAMPLE, "999999999999", { maxMoves: 1e15 })).toMatchObject({ ok: false, fault: "format" });
});

it("accepts -1 only for an unreachable board", () => {
  const input = "2 2\n2 1\n3 4";
  expect(checkText(input, textOf(format([solve(parse(input)[0])]))).ok).toBe(true);
  expect(checkText(input, "0").ok).toBe(false);
  expect(check(parse(SAMPLE)[0], { status: "impossible" }).ok).toBe(false);
  expect(check(parse(SAMPLE)[0], { status: "solved", moves: [{ row: 0, col: 5, clockwise: true }] }).ok).toBe(
    false,
  );
});

it("formats long solutions with one, two and three digits as a plain loop would", () => {
  const puzzles = generate({ size: [12, 120], shuffle: true, count: 2 });
  const answers = puzzles.map((puzzle) => solve(puzzle, { effort: 0 }));
  const plain = answers.map(
    ({ moves }) =>
      `${moves.length}\n${[...moves].map((move) => `${+move.clockwise} ${move.row + 1} ${move.col + 1}\n`).join("")}\n`,
  );
  expect(textOf(format(answers))).toBe(plain.join(""));
  expect(checkText(formatInput(puzzles), plain.join(""), { maxMoves: 1e6 }).ok).toBe(true);
  expect(JSON.parse(textOf(formatJson(answers)).split("\n")[1])).toEqual({
    case: 2,
    length: answers[1].moves.length,
    ...JSON.parse(JSON.stringify(answers[1])),
  });
});
