import { describe, expect, it } from "vitest";
import {
  checkCases,
  checkText,
  formatInput,
  generate,
  parse,
  renderSvg,
  renderText,
  solve,
} from "../index.js";

const puzzles = [...parse("2 2\n3 1\n4 2"), ...generate({ size: [3, 5], count: 3, scramble: 9 })];
const input = formatInput(puzzles);
const solutions = puzzles.map((puzzle) => [...solve(puzzle, { effort: 1 }).moves]);
const written = (write) =>
  solutions
    .map((moves, index) => `${moves.length}\n${moves.map((move) => `${write(move, index)}\n`).join("")}\n`)
    .join("");
const right = ({ row, col, clockwise }) => `${+clockwise} ${row + 1} ${col + 1}`;

describe("a slip of convention", () => {
  it.each([1, 2, 3, 4, 5, 6, 7])("is named, and no other: mix %i", (bits) => {
    const [reversed, transposed, fromZero] = [1, 2, 4].map((bit) => (bits & bit) > 0);
    const output = written(({ row, col, clockwise }) => {
      const place = (transposed ? [col, row] : [row, col]).map((value) => value + !fromZero);
      return `${clockwise ^ reversed} ${place.join(" ")}`;
    });
    for (const { message } of [checkText(input, output), checkCases(puzzles, output)[3]])
      expect([/direction/, /rows and columns/, /from 0/].map((words) => words.test(message))).toEqual([
        reversed,
        transposed,
        fromZero,
      ]);
    expect(checkText(input, output).message).toContain("The whole output");
  });

  it("is laid to one answer if it explains no more", () => {
    const output = written((move, index) => right({ ...move, clockwise: move.clockwise !== (index === 2) }));
    expect(checkText(input, output).message).toMatch(
      /^case 3.*This answer would be right with the direction/,
    );
  });

  it("is not offered for an answer that is just wrong", () => {
    const output = written((move, index) => right(index === 1 ? { row: 0, col: 9, clockwise: true } : move));
    expect(checkText(input, output).message).toMatch(/has no block at row 1, column 10$/);
  });
});

describe("marking", () => {
  const boards = parse("2 2\n3 1\n4 2\n2 2\n3 1\n4 2\n2 2\n1 2\n3 4");

  it("scores by the scramble, or else by the bound", () => {
    const output = "1 0 1 1  3 1 1 1 1 1 1 1 1 1  1 1 1 1";
    expect(checkCases(boards, output, { scrambles: [5, 5, 5] })).toMatchObject([
      { ok: true, length: 1, score: 2.5 },
      { ok: true, length: 3, score: 1.25 },
      { ok: false, score: 0 },
    ]);
    expect(checkCases(boards, output).map(({ score }) => score)).toEqual([1, 0.5, 0]);
    expect(() => checkCases(boards, output, { scrambles: [1] })).toThrow("each of 3 boards");
  });

  it.each([
    ["too many moves", "5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 0"],
    ["a move off the board", "3 1 1 1 1 7 7 1 1 1 1 0 1 1 0"],
    ["a count that is too low", "1\n0 1 1\n0 1 1\n1\n0 1 1\n0\n"],
    ["a count that is too high", "2\n0 1 1\n\n1\n0 1 1\n\n0\n"],
  ])("goes on after %s", (_, output) => {
    expect(checkCases(boards, output, { maxMoves: 4 }).map(({ ok }) => ok)).toEqual([false, true, true]);
  });

  it("draws the board that wrong moves leave", () => {
    const [puzzle] = parse("2 3\n1 2 3\n4 5 6");
    const [verdict] = checkCases([puzzle], "2 1 1 2 1 9 9");
    expect(renderText(puzzle, verdict.answer, { verdict })).toMatch(
      / 1 \(5\)\(2\)\n 4 \(6\)\(3\)\n\nWrong: move 2 is off/,
    );
    expect(renderSvg(puzzle, verdict.answer, { verdict }).match(/stroke="#d11a2a"/g)).toHaveLength(4);
  });
});
