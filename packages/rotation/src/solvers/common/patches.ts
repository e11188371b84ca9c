// Large neighbourhood search. What one *patch* of the board does over one stretch of a solution is a small puzzle of its own.
// Solving that afresh mends what a search of the whole board got wrong locally.
import type { Random } from "@gridwright/io-core";
import { afterMoves, type Board, sortedBoard } from "../../model/board.js";
import { cancelMoves } from "../../model/cancel-moves.js";
import type { Game } from "../../model/game.js";
import { colOf, concatMoves, type PackedMove, packMove, rowOf, undone } from "../../model/moves.js";
import type { Clock } from "../clock.js";
import type { Incumbent } from "./incumbent.js";

/** A stretch is this many times as long as would fill its patch, if moves fell evenly on the board. */
const STRETCH_FACTOR = 4;
/** Microseconds to sort out one move of a stretch. */
const CUTTING_TIME = 0.05;
/** Microseconds to copy one move of the solution. */
const COPYING_TIME = 0.001;

interface Patch {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
}

/** What is particular to one kind of game. */
export interface PatchSolver {
  /** The size of the next patch, which must fit the board, and the most moves to take from it. */
  nextSize(): { readonly rows: number; readonly cols: number; readonly maxMoves: number };
  /** A solution of a patch that `length` moves are known to solve. */
  solve(patch: Board, length: number): Uint32Array;
  /** The longest stretch that is worth sorting out for one patch. */
  readonly maxStretch: number;
  /** The search ends once this many patches in a row have saved nothing, for each move of the solution. */
  readonly patience: number;
}

/** Mends random patches of the best solution until `end`. The game has 2×2 blocks and no facings. */
export function shortenByPatches(
  best: Incumbent,
  solver: PatchSolver,
  end: number,
  clock: Clock,
  random: Random,
): void {
  const { game } = best;
  const isOpen = (): boolean => !best.isShortest && clock.now() < end && !clock.stopped();
  if (!isOpen()) return;
  // A copy, since it is changed in place.
  let moves: Uint32Array = best.moves.slice();
  for (let idle = 0; idle < solver.patience * moves.length && isOpen(); idle++) {
    const { rows, cols, maxMoves } = solver.nextSize();
    const anchor = random.between(0, moves.length - 1);
    const patch = patchAround(game, moves[anchor], rows, cols, random);
    const reach = Math.ceil(
      Math.min(solver.maxStretch, (STRETCH_FACTOR * maxMoves * game.homes.length) / (rows * cols)),
    );
    const start = Math.max(0, anchor - random.between(0, Math.floor(reach / STRETCH_FACTOR)));
    const stretch = moves.subarray(start, start + reach);
    clock.spend(CUTTING_TIME * stretch.length);
    const mended = mend(game, stretch, patch, maxMoves, solver);
    if (mended.length > stretch.length) continue;
    // A way of the same length gives later patches new ground.
    if (mended.length === stretch.length) {
      moves.set(mended, start);
      continue;
    }
    moves = concatMoves(moves.subarray(0, start), mended, moves.subarray(start + stretch.length));
    clock.spend(COPYING_TIME * moves.length);
    best.offer(moves.slice());
    idle = 0;
  }
  best.offer(moves);
}

/** One of the patches of this size that hold the block of `move`. */
function patchAround(board: Board, move: PackedMove, rows: number, cols: number, random: Random): Patch {
  const top = Math.max(0, Math.min(board.rows - rows, rowOf(move) - random.between(0, rows - 2)));
  const left = Math.max(0, Math.min(board.cols - cols, colOf(move) - random.between(0, cols - 2)));
  return { top, left, rows, cols };
}

/** Moves that do the same as `stretch`, with up to `maxMoves` of those inside the patch solved afresh. */
function mend(
  game: Game,
  stretch: Uint32Array,
  patch: Patch,
  maxMoves: number,
  solver: PatchSolver,
): Uint32Array {
  const { before, inside, after } = cutOut(game, stretch, patch, maxMoves);
  if (inside.length < 2) return stretch;
  const corner = packMove(patch.top, patch.left, 0);
  const local = Uint32Array.from(inside, (move) => move - corner);
  const puzzle = afterMoves(sortedBoard(patch.rows, patch.cols), undone(local));
  const replacement = solver.solve(puzzle, inside.length).map((move) => move + corner);
  if (replacement.length > inside.length) return stretch;
  // Cancelling would make one anticlockwise turn of three clockwise ones.
  if (game.clockwise) return concatMoves(before, replacement, after);
  return cancelMoves(game, before, replacement, after);
}

const BEFORE = 0;
const INSIDE = 1;
const AFTER = 2;

/** Reorders the moves into three runs, of which the middle one lies inside the patch and has up to `maxMoves` moves. */
function cutOut(
  board: Board,
  moves: Uint32Array,
  patch: Patch,
  maxMoves: number,
): Record<"before" | "inside" | "after", number[]> {
  const runs: number[][] = [[], [], []];
  // A move cannot join an earlier run than the last move on any of its cells.
  const lastRun = new Uint8Array(board.homes.length);
  for (const move of moves) {
    const at = rowOf(move) * board.cols + colOf(move);
    const below = at + board.cols;
    const row = rowOf(move) - patch.top;
    const col = colOf(move) - patch.left;
    const isInside = row >= 0 && row < patch.rows - 1 && col >= 0 && col < patch.cols - 1;
    let run = Math.max(lastRun[at], lastRun[at + 1], lastRun[below], lastRun[below + 1]);
    if (isInside && runs[INSIDE].length < maxMoves) run = Math.max(INSIDE, run);
    else if (run === INSIDE) run = AFTER;
    runs[run].push(move);
    lastRun[at] = lastRun[at + 1] = lastRun[below] = lastRun[below + 1] = run;
  }
  return { before: runs[BEFORE], inside: runs[INSIDE], after: runs[AFTER] };
}
