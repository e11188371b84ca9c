import { afterMoves, type Board } from "../../model/board.js";
import { distances } from "../../model/bounds.js";
import { colOf, concatMoves, rowOf } from "../../model/moves.js";
import type { Clock } from "../clock.js";
import { MAX_DEPTH } from "./engine/layout.js";
import { type Beam, type Engine, MAX_NODES, MAX_WIDTH } from "./engine/stages.js";
import { TUNING } from "./engine/tuning.js";
import { placeFirstTiles, solveTileByTile } from "./tile-by-tile.js";

/** Levels that a beam may gain elsewhere while its front stands still. */
const MAX_DETOUR = 200;
/** A stalled beam tries once more this many times as wide, unless it is wide already. */
const RETRY_WIDENING = 6;
const WIDE = 200;
/** A beam gives up after this many times the nodes that it was meant for, with these levels to spare. */
const [MAX_OVERRUN, LEAST_LEVELS] = [20, 100];
/** Nodes between two looks at the clock. */
const REVIEW_NODES = 100;

/** Where a beam may turn blocks: near its front, or on the whole board. */
type Scope = "front" | "whole";

/** About how many moves a beam takes to sort the board. */
export function expectedLevels(board: Board, scope: Scope): number {
  const { across, down } = distances(board);
  return (across + down) * TUNING.movesPerDistance[scope];
}

/** How far from its front a beam turns blocks. */
export function reachOf({ rows, cols }: Board, scope: Scope, width: number): number {
  if (scope === "whole") return Math.max(rows, cols);
  // On a narrow board a longer reach adds few blocks, so it pays sooner.
  const boosted = Math.min(rows, cols) <= TUNING.narrowSide ? width * TUNING.narrowBoost : width;
  return 2 + +(boosted >= TUNING.widthForReach3) + +(boosted >= TUNING.widthForReach4);
}

/** Sorts the board by beam search, as wide as lets it end at about `end`. */
export function beamSearch(
  engine: Engine,
  board: Board,
  scope: Scope,
  end: number,
  clock: Clock,
  variant: number,
): { moves: Uint32Array; isTileByTile: boolean } {
  const allLevels = expectedLevels(board, scope);
  const start = clock.now();
  const widthFor = (nodes: number, levels: number): number =>
    Math.floor(Math.max(TUNING.minWidth, Math.min(MAX_WIDTH, nodes / (levels + TUNING.lastLevels))));
  let width = widthFor(Math.min((end - start) / TUNING.nodeTime, 0.8 * MAX_NODES), allLevels);
  const reach = reachOf(board, scope, width);
  const blocks = Math.min(2 * reach, board.rows - 1) * Math.min(2 * reach, board.cols - 1);
  const nodeTime = TUNING.nodeTime * (0.85 + blocks / 100);
  const beam = engine.openBeam(board, width, variant);
  const firstCost = Math.max(1, beam.bestCost);
  const leastWidth = Math.min(TUNING.maxLeastWidth, Math.ceil(width * TUNING.leastWidthShare));
  const mostNodes = MAX_OVERRUN * Math.max((end - start) / nodeTime, width * (allLevels + LEAST_LEVELS));
  let nodes = 0;
  let reviewed = 0;

  const { node, sorted } = runBeam(beam, reach, () => {
    nodes += beam.count;
    if (nodes < reviewed + REVIEW_NODES) return width;
    clock.spend((nodes - reviewed) * nodeTime);
    reviewed = nodes;
    if (clock.stopped() || nodes > mostNodes) return 0;
    const now = clock.now();
    const timePerNode = (now - start + REVIEW_NODES * nodeTime) / (nodes + REVIEW_NODES);
    const affordable = Math.min((end - now) / timePerNode, 0.8 * MAX_NODES - beam.firstNode);
    width = widthFor(affordable, allLevels * Math.min(1, Math.max(0, beam.bestCost) / firstCost));
    width = Math.max(width, leastWidth);
    return width;
  });
  clock.spend((nodes - reviewed) * nodeTime + TUNING.setUpTime);
  const moves = beam.path(node);
  if (sorted) return { moves, isTileByTile: false };
  return { moves: concatMoves(moves, solveTileByTile(engine, afterMoves(board, moves))), isTileByTile: true };
}

/**
 * Drives a beam to the node that sorts the board. If `nextWidth` returns 0 or its tree fills up, it gives
 * the best node so far instead. A beam that stalls goes back and tries again wider. If it stalls again,
 * the tile that it waits for is placed by the tile-by-tile solver, so the front always gets to the end.
 */
export function runBeam(
  beam: Beam,
  reach: number,
  nextWidth: () => number,
): { node: number; sorted: boolean } {
  let checkpoint = 0;
  let lowestCost = beam.bestCost;
  let furthest = beam.order.front(0);
  let checkpointFront = furthest;
  let idleLevels = 0;
  let detour = 0;
  let retryUntil = -1;

  for (let steps = 0; ; steps++) {
    const width = nextWidth();
    const isFull = beam.firstNode > MAX_NODES - 4 * MAX_WIDTH || steps > MAX_DEPTH / 2;
    if (width === 0 || isFull) return { node: checkpoint, sorted: false };
    const { bestNode, bestCost } = beam;
    const retrying = furthest <= retryUntil;
    const goal = retrying
      ? beam.advance(Math.max(width, Math.min(WIDE, RETRY_WIDENING * width)), reach + 1)
      : beam.advance(width, reach);
    if (goal >= 0) return { node: goal, sorted: true };

    const advanced = beam.lastBestFront > furthest;
    detour = advanced ? 0 : detour + 1;
    idleLevels++;
    if (advanced || (bestCost < lowestCost && detour < MAX_DETOUR)) {
      checkpoint = bestNode;
      checkpointFront = beam.lastBestFront;
      lowestCost = bestCost;
      furthest = Math.max(furthest, beam.lastBestFront);
      idleLevels = 0;
    }
    if (idleLevels <= TUNING.patience && beam.count > 0) continue;

    beam.retreat(checkpoint);
    if (retrying) {
      for (const packed of placeFirstTiles(beam.padded, beam.order, checkpointFront, furthest + 1)) {
        const move = (beam.padded.spot(rowOf(packed), colOf(packed)) << 1) | (packed & 1);
        beam.padded.recode(move);
        checkpoint = beam.extend(move);
        steps++;
      }
      checkpointFront = beam.order.front(checkpointFront);
    } else retryUntil = furthest;
    beam.restart(checkpoint, lowestCost, checkpointFront);
    furthest = Math.max(furthest, checkpointFront);
    idleLevels = detour = 0;
  }
}
