import type { Random } from "@gridwright/io-core";
import type { Board } from "../../model/board.js";
import type { Clock } from "../clock.js";
import type { PatchSolver } from "../common/index.js";
import { attempt } from "./attempt.js";

/** The shortest side of a patch, where the board has room for it. */
const MIN_SIDE = 4;
const MAX_SIDE = 12;
/** A patch of a thin board is made long enough for this many cells. */
const MIN_CELLS = 20;
/** The most moves that are taken from a patch, for each of its cells. */
const MAX_MOVES_PER_CELL = 1.2;
/** Microseconds to spend on each of those. */
const TIME_PER_MOVE = 250;

/** Solves each patch of a plain board by one attempt, which ends by `end`. */
export function attemptingPatches(board: Board, end: number, clock: Clock, random: Random): PatchSolver {
  return {
    nextSize() {
      const rows = Math.min(board.rows, random.between(MIN_SIDE, MAX_SIDE));
      const cols = Math.min(
        board.cols,
        Math.max(random.between(MIN_SIDE, MAX_SIDE), Math.ceil(MIN_CELLS / rows)),
      );
      return { rows, cols, maxMoves: rows * cols * MAX_MOVES_PER_CELL };
    },
    solve: (patch, length) =>
      attempt(patch, Math.min(length * TIME_PER_MOVE, end - clock.now()), clock, random).moves,
    maxStretch: Number.POSITIVE_INFINITY,
    patience: Number.POSITIVE_INFINITY,
  };
}
