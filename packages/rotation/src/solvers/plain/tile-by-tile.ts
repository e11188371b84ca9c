import { type Board, sortedBoard } from "../../model/board.js";
import { concatMoves, packMove } from "../../model/moves.js";
import {
  BATCH_MOVES,
  type Engine,
  PaddedBoard,
  placeTiles,
  SweepOrder,
  swapAt,
  type Walk,
} from "../engine/index.js";
import { solveTiny } from "../exact/index.js";

/** Walks each tile home in turn, with no search. The board must have more than nine cells. */
export function solveTileByTile(engine: Engine, board: Board): Uint32Array {
  const { memory } = engine;
  memory.clear();
  const padded = new PaddedBoard(board, memory);
  const order = new SweepOrder(padded, Number.POSITIVE_INFINITY, memory);
  const moves = new Int32Array(memory.buffer, memory.reserve(8 * BATCH_MOVES), 2 * BATCH_MOVES);
  const swaps = memory.copyOf(swapsFor(board));
  return inBatches(walkOf(padded, order, moves, swaps), (walk) =>
    memory.loops.placeTiles(walk, 0, board.homes.length),
  );
}

let spareMoves: Int32Array | undefined;

/** Moves the tiles of a beam's board until the first `count` spots of its order hold their own, as those before `first` do. */
export function placeFirstTiles(
  padded: PaddedBoard,
  order: SweepOrder,
  first: number,
  count: number,
): Uint32Array {
  spareMoves ??= new Int32Array(2 * BATCH_MOVES);
  return inBatches(walkOf(padded, order, spareMoves, swapsFor(padded)), (walk) =>
    placeTiles(walk, first, count),
  );
}

function inBatches(walk: Walk, place: (walk: Walk) => number): Uint32Array {
  const batches: Uint32Array[] = [];
  for (let length = BATCH_MOVES; length >= BATCH_MOVES; ) {
    length = place(walk);
    batches.push(new Uint32Array(new Uint32Array(walk.moves.buffer, walk.moves.byteOffset, length)));
  }
  return batches.length === 1 ? batches[0] : concatMoves(...batches);
}

function walkOf(padded: PaddedBoard, order: SweepOrder, moves: Int32Array, swaps: Int32Array): Walk {
  const { rows, cols, stride, tiles, spots, moveAt } = padded;
  const { ranks, blockRanks } = order;
  return { rows, cols, stride, tiles, spots, moveAt, order: order.spots, ranks, blockRanks, swaps, moves };
}

const SWAPS = new Int32Array(swapAt(4, 8, 0));

/** The table of swaps, with those filled in that this board needs. */
function swapsFor(board: { readonly cols: number }): Int32Array {
  const rows = board.cols >= 4 ? 2 : 4;
  const cols = 8 / rows;
  if (SWAPS[swapAt(rows, 0, 0)] > 0) return SWAPS;
  for (let cell = 0; cell < 8; cell++) {
    for (const [isVertical, other] of [(cell + 1) % cols === 0 ? 8 : cell + 1, cell + cols].entries()) {
      if (other >= 8) continue;
      const patch = sortedBoard(rows, cols);
      patch.homes[cell] = other;
      patch.homes[other] = cell;
      const moves = solveTiny(patch) as Uint32Array;
      SWAPS.set([moves.length, ...moves], swapAt(rows, cell, isVertical));
    }
  }
  return SWAPS;
}

/** The moves that swap two neighbouring cells and restore all else, by the table for a patch of eight cells. */
export function swapNeighbours(board: Board, one: number, other: number): Int32Array {
  const { rows, cols } = board;
  const height = cols >= 4 ? 2 : 4;
  const width = 8 / height;
  const row = Math.floor(Math.min(one, other) / cols);
  const col = Math.min(one, other) % cols;
  const top = Math.max(0, Math.min(rows - height, row - height / 2 + 1));
  const left = Math.max(0, Math.min(cols - width, col - width / 2 + 1));
  const swaps = swapsFor(board);
  const entry = swapAt(height, (row - top) * width + col - left, Math.abs(one - other) === cols ? 1 : 0);
  return swaps.subarray(entry + 1, entry + 1 + swaps[entry]).map((move) => move + packMove(top, left, 0));
}
