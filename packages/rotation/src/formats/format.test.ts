import { writeChunks } from "@gridwright/io-core";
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

it("writes the line of every block there is, also into chunks that are handed back", async () => {
  const moves = Array.from({ length: 2 * 199 * 199 }, (_, index) => ({
    row: Math.floor(index / 398),
    col: (index >> 1) % 199,
    clockwise: index % 2 === 1,
  }));
  const lines = moves.map((move) => `${+move.clockwise} ${move.row + 1} ${move.col + 1}\n`);
  const expected = `${moves.length}\n${lines.join("")}\n`.repeat(2);
  expect(textOf(format([moves, moves])) === expected).toBe(true);
  const copies = [];
  const buffers = new Set();
  await writeChunks(format([moves, moves]), async (chunk) => {
    await null;
    copies.push(chunk.slice());
    buffers.add(chunk.buffer);
  });
  expect([textOf(copies) === expected, copies.length > 4, buffers.size]).toEqual([true, true, 1]);
});
