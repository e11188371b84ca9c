import type { Random } from "@gridwright/io-core";
import { type Board, makeMoves } from "../../model/board.js";
import { cancelMoves } from "../../model/cancel-moves.js";
import { concatMoves, type PackedMove } from "../../model/moves.js";
import type { Clock } from "../clock.js";
import { type Engine, MAX_NODES, TUNING, withEngine } from "../engine/index.js";
import type { Outcome } from "../solver.js";
import { beamSearch, expectedLevels } from "./beam/beam-search.js";
import { boundOf, sizeOf, TIME_PER_SIZE } from "./cost.js";
import { oriented, restore, wideOrientation } from "./orientation.js";
import { solveTileByTile } from "./tile-by-tile.js";
import { hasPattern, transportByBestRoute } from "./transport/route.js";
import { transport } from "./transport/transport.js";

type Found = Pick<Outcome, "moves" | "isTileByTile">;

/** The tile-by-tile solver takes at least this many times the bound on a board without a pattern. */
const LEAST_TILE_BY_TILE_OVER_BOUND = 3.5;
/** With this many times the tile-by-tile solver's time, it costs little to make sure that its solution is no shorter. */
const ROOM_FOR_TILE_BY_TILE = 20;

/** One whole solution of a board of more than nine cells, in about `time`. Each call takes its own way. */
export function attempt(board: Board, time: number, clock: Clock, random: Random): Found {
  const bound = boundOf(board);
  const size = sizeOf(board, bound);
  const byTiles = (): Uint32Array => {
    clock.spend(TIME_PER_SIZE.tileByTile * size);
    return withEngine((engine) => solveTileByTile(engine, board));
  };
  if (time < TIME_PER_SIZE.hurried * size || clock.stopped()) return { moves: byTiles(), isTileByTile: true };

  const end = clock.now() + time;
  const isPatterned = hasPattern(board);
  const tileByTile =
    isPatterned || time > ROOM_FOR_TILE_BY_TILE * TIME_PER_SIZE.tileByTile * size ? byTiles() : undefined;
  const plan = { time, end, size, isPatterned };
  const found = withEngine((engine) => search(engine, board, plan, clock, random));
  const isLong = found.moves.length > (found.isTileByTile ? 2 : 1) * LEAST_TILE_BY_TILE_OVER_BOUND * bound;
  const rival = tileByTile ?? (isLong ? byTiles() : found.moves);
  return rival.length < found.moves.length ? { ...found, moves: rival } : found;
}

interface Budget {
  readonly time: number;
  readonly end: number;
  readonly size: number;
  readonly isPatterned: boolean;
}

/** Transport, and then the beam or the tile-by-tile solver. */
function search(engine: Engine, board: Board, plan: Budget, clock: Clock, random: Random): Found {
  const { time, size } = plan;
  const orientation = wideOrientation(board, random.bits());
  const start = oriented(board, orientation);
  const tidyTime = TUNING.tidyTime * size;
  const keptBack = tidyTime + TUNING.lateTime * size;
  const nodes = Math.min((time - keptBack) / TUNING.nodeTime, MAX_NODES);
  const hasBeam = time >= TIME_PER_SIZE.search * size;
  const scope = hasBeam && suitsWholeBoard(board, nodes) ? "whole" : "front";
  let head: ArrayLike<PackedMove> = [];
  if (scope === "front") {
    const doublings = Math.log2(Math.max(1, nodes / board.homes.length));
    const share = TUNING.transportShare + TUNING.transportSharePerDoubling * doublings;
    const carry = plan.isPatterned ? transportByBestRoute : transport;
    head = carry(engine, start, lastPriceFor(doublings), share * (time - keptBack), clock, random);
  }
  makeMoves(start, head);
  const tail = hasBeam
    ? beamSearch(engine, start, scope, plan.end - keptBack, clock)
    : { moves: solveTileByTile(engine, start), isTileByTile: true };
  clock.spend(tidyTime + (hasBeam ? 0 : TUNING.placeTime * board.homes.length));
  const moves =
    time < TUNING.leastTimeToMerge * size
      ? concatMoves(head, tail.moves)
      : cancelMoves(start, head, tail.moves);
  return { moves: restore(board, orientation, moves), isTileByTile: tail.isTileByTile };
}

/** The price at which transport hands over to a beam whose width is 2 to the power `doublings`. */
export function lastPriceFor(doublings: number): number {
  return TUNING.lastPrice + TUNING.lastPricePerDoubling * Math.max(0, doublings - 0.5);
}

/** A narrow beam does best when it works on one part of the board at a time. A wide one on a small board does not need to. */
function suitsWholeBoard(board: Board, nodes: number): boolean {
  const { rows, cols } = board;
  if (Math.max(rows, cols) > TUNING.maxWholeSide) return false;
  const width = nodes / (expectedLevels(board, "whole") + TUNING.lastLevels);
  return (rows - 1) * (cols - 1) <= TUNING.wholeBlocks + TUNING.wholeBlocksPerDoubling * Math.log2(width);
}
