import { expect, it } from "vitest";
import { checkText, format, formatInput, formatJson, generate, solve } from "../index.js";

const textOf = (chunks) => Buffer.concat([...chunks]).toString();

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
