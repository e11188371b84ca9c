import { type Answer, clueStates, type PartialBoard, type Puzzle, problem } from "@gridwright/pizza";
import * as v from "valibot";
import type { Play } from "../model/play.js";

const StoredBoard = v.array(v.array(v.nullable(v.string())));
const StoredAnswer = v.variant("status", [
  v.object({ status: v.literal("solved"), board: v.array(v.array(v.string())) }),
  v.object({ status: v.literal("impossible") }),
]);

export const emptyBoard = (size: number): PartialBoard =>
  Array.from({ length: size }, () => new Array(size).fill(null));

export const play: Play<Puzzle, PartialBoard, Answer> = {
  problem,
  newGame: ({ size }) => emptyBoard(size),
  reviveGame({ size }, stored) {
    const board = v.parse(StoredBoard, stored);
    clueStates({ size, clues: [] }, board);
    return board;
  },
  reviveAnswer(puzzle, stored) {
    const answer = v.parse(StoredAnswer, stored);
    if (answer.status === "solved" && clueStates(puzzle, answer.board).includes("broken"))
      throw new Error("the answer is wrong");
    return answer;
  },
  better: (kept, found) => kept ?? (found.status === "unknown" ? undefined : found),
};

/** Puts a piece on a cell. A piece that was on the board changes places with the one that it lands on. */
export function withPiece(board: PartialBoard, cell: number, piece: string): PartialBoard {
  const displaced = board.flat()[cell];
  return board.map((line, row) =>
    line.map((old, col) => (row * board.length + col === cell ? piece : old === piece ? displaced : old)),
  );
}

export const withoutPieces = (board: PartialBoard, pieces: readonly string[]): PartialBoard =>
  board.map((line) => line.map((piece) => (piece !== null && pieces.includes(piece) ? null : piece)));
