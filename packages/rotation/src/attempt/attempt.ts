import type { Random } from "@gridwright/io-core";
import type { Clock } from "../clock.js";
import { MAX_NODES } from "../engine/beam.js";
import { withEngine } from "../engine/engine.js";
import { TUNING } from "../engine/tuning.js";
import { afterMoves, type Board, concatMoves, inverse, undone } from "../rules/board.js";
import { distanceBound } from "../rules/bounds.js";
import { cancelMoves } from "../rules/cancel-moves.js";
import type { PackedMove } from "../rules/moves.js";
import { expectedLevels, finish } from "./finish.js";
import { solveTileByTile } from "./rote.js";
import type { Found } from "./task.js";
import { transport } from "./transport.js";

/** One whole solution of a board of more than nine cells, in about `time`. Each call takes its own way. */
export function attempt(board: Board, time: number, clock: Clock, random: Random): Found {
  const cells = board.homes.length;
  if (time < TUNING.minTimePerCell * cells || clock.stopped()) {
    clock.spend(TUNING.minTimePerCell * cells);
    return { moves: solveTileByTile(board), byRote: true };
  }
  const end = clock.now() + time - TUNING.tidyTime * distanceBound(board);
  const variant = random.bits();
  const backwards = (variant & 8) !== 0;
  const start = backwards ? inverse(board) : board;

  const nodes = Math.min(time / TUNING.nodeTime, MAX_NODES);
  const scope = suitsWholeBoard(board, nodes) ? "whole" : "front";
  let head: ArrayLike<PackedMove> = [];
  if (scope === "front") {
    const doublings = Math.log2(Math.max(1, nodes / cells));
    const lastPrice = TUNING.lastPrice + TUNING.lastPricePerDoubling * doublings;
    const share = TUNING.transportShare + TUNING.transportSharePerDoubling * doublings;
    head = withEngine((engine) => transport(engine, start, lastPrice, share * time, clock, random));
  }
  const tail = withEngine((engine) => finish(engine, afterMoves(start, head), scope, end, clock, variant));
  const moves = cancelMoves(board, concatMoves(head, tail.moves));
  return { moves: backwards ? undone(moves) : moves, byRote: tail.byRote };
}

/** A front keeps a narrow beam from spreading itself thin. A wide beam on a small board is better off without. */
function suitsWholeBoard(board: Board, nodes: number): boolean {
  const { rows, cols } = board;
  if (Math.max(rows, cols) > TUNING.maxWholeSide) return false;
  const width = nodes / (expectedLevels(board, "whole") + TUNING.lastLevels);
  return (rows - 1) * (cols - 1) <= TUNING.wholeBlocksPerDoubling * Math.log2(width);
}
