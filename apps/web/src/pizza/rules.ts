import { type Answer, clueStates, type PartialBoard, type Puzzle, problem } from "@gridwright/pizza";
import * as v from "valibot";
import type { Rules } from "../model/rules.js";
import { Shown } from "../shared/solution-toggle.js";

const StoredBoard = v.array(v.array(v.nullable(v.string())));
const StoredAnswer = v.variant("status", [
  v.object({ status: v.literal("solved"), board: v.array(v.array(v.string())) }),
  v.object({ status: v.literal("impossible") }),
]);

export const SAUCES = "ABCDEFGH";
export const TOPPINGS = "abcdefgh";

export const emptyBoard = (size: number): PartialBoard =>
  Array.from({ length: size }, () => new Array(size).fill(null));

/** A 2×2 board is too small for the harder grades. */
export const SIZES = [3, 4, 5, 6, 7, 8] as const;
export const GRADES = ["beginner", "easy", "medium", "hard"] as const;

const Level = v.object({ size: v.picklist(SIZES), difficulty: v.picklist(GRADES) });
export type Level = v.InferOutput<typeof Level>;

/** A move is the whole board after it. */
export const rules: Rules<Puzzle, PartialBoard, Shown, Answer, Level> = {
  problem,
  first: problem.example,
  firstLevel: { size: 3, difficulty: "easy" },
  reviveMoves({ size }, stored) {
    for (const board of v.parse(v.array(StoredBoard), stored)) clueStates({ size, clues: [] }, board);
  },
  reviveAid: (_puzzle, stored) => v.parse(Shown, stored),
  reviveAnswer(puzzle, stored) {
    const answer = v.parse(StoredAnswer, stored);
    if (answer.status === "solved" && clueStates(puzzle, answer.board).includes("broken"))
      throw new Error("the answer is wrong");
    return answer;
  },
  reviveLevel: (stored) => v.parse(Level, stored),
  isSolved(puzzle, boards) {
    const board = boards.at(-1);
    return board?.flat().every(Boolean) === true && !clueStates(puzzle, board).includes("broken");
  },
  better: (kept, found) => kept ?? (found.status === "unknown" ? undefined : found),
  describe: ({ size }) => `${size}×${size}`,
  describeLevel: ({ difficulty }) => difficulty,
  describeProgress: ({ size }, boards) =>
    `${boards.at(-1)?.flat().filter(Boolean).length ?? 0} of ${size ** 2} placed`,
};

/** Puts a piece on a cell. A piece that was on the board changes places with the one that it lands on. */
export function withPiece(board: PartialBoard, cell: number, piece: string): PartialBoard {
  const displaced = board.flat()[cell];
  return board.map((line, row) =>
    line.map((old, col) => {
      if (row * board.length + col === cell) return piece;
      return old === piece ? displaced : old;
    }),
  );
}

export const withoutPieces = (board: PartialBoard, pieces: readonly string[]): PartialBoard =>
  board.map((line) => line.map((piece) => (piece !== null && pieces.includes(piece) ? null : piece)));
