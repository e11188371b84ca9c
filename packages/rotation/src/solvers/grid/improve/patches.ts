import type { Random } from "@gridwright/io-core";
import { afterMoves, sortedBoard } from "../../../model/board.js";
import { cancelMoves } from "../../../model/cancel-moves.js";
import { colOf, packMove, rowOf, undo, undone } from "../../../model/moves.js";
import type { Clock } from "../../clock.js";
import { attempt } from "../attempt.js";
import { cutOut } from "./cut-out.js";
import type { Incumbent } from "./incumbent.js";

/** The sides of a patch, and the most moves taken from it, for each of its cells. */
const [MIN_SIDE, MAX_SIDE] = [4, 12];
const MAX_MOVES_PER_CELL = 1.2;
/** Microseconds to spend on each move of a patch. */
const TIME_PER_MOVE = 250;

/**
 * One step of large neighbourhood search. It takes the moves that one patch of the board makes over one stretch of the
 * solution, and solves that small puzzle afresh. That mends what a search of the whole board got wrong locally.
 */
export function resolvePatch(best: Incumbent, end: number, clock: Clock, random: Random): void {
  const { board, moves } = best;
  const rows = Math.min(board.rows, random.between(MIN_SIDE, MAX_SIDE));
  const cols = Math.min(board.cols, Math.max(random.between(MIN_SIDE, MAX_SIDE), Math.ceil(20 / rows)));
  const centre = random.pick(moves);
  const top = Math.max(0, Math.min(board.rows - rows, rowOf(centre) - random.between(0, rows - 2)));
  const left = Math.max(0, Math.min(board.cols - cols, colOf(centre) - random.between(0, cols - 2)));
  const patch = { top, left, rows, cols };
  // Half of the stretches lie at one end of the solution, where the beam's moves are.
  const backwards = random.between(0, 1) === 1;
  const sequence = backwards ? undone(moves) : moves;
  const start = random.between(0, 1) ? 0 : random.between(0, moves.length - 1);
  const { before, inside, after } = cutOut(board, sequence, patch, start, rows * cols * MAX_MOVES_PER_CELL);
  clock.spend(moves.length / 20);
  if (inside.length < 4) return;

  const corner = packMove(top, left, 0);
  const puzzle = afterMoves(
    sortedBoard(rows, cols),
    undone(Uint32Array.from(inside, (move) => move - corner)),
  );
  const time = Math.min(inside.length * TIME_PER_MOVE, end - clock.now());
  const replacement = attempt(puzzle, time, clock, random).moves.map((move) => move + corner);
  if (replacement.length > inside.length) return;
  const mended = cancelMoves(board, sequence.subarray(0, start), before, replacement, after);
  best.offer(backwards ? undo(mended) : mended);
}
