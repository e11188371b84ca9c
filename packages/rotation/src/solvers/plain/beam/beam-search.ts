import { afterMoves, type Board } from "../../../model/board.js";
import { displacement } from "../../../model/bounds.js";
import { concatMoves } from "../../../model/moves.js";
import type { Clock } from "../../clock.js";
import { type Engine, MAX_NODES, MAX_WIDTH, type Reach, type Scope, TUNING } from "../../engine/index.js";
import { solveTileByTile } from "../tile-by-tile.js";
import { endgameRank, playEndgame } from "./endgame.js";
import { runBeam } from "./run-beam.js";

/** A beam gives up after this many times the nodes that it was meant for. */
const MAX_OVERRUN = 20;
/** It is meant for this many levels beyond those that are expected. */
const LEAST_LEVELS = 100;
/** Nodes between two looks at the clock. */
const REVIEW_NODES = 100;
/** Nodes between two looks at whether the beam has stalled. A narrow beam's level takes hardly longer than the look. */
const STRETCH_NODES = 12;
/** A stopped beam's solution is far longer than a search's once the tile-by-tile solver adds this share to its moves. */
const NOTABLE_REST = 0.5;

/** About how many moves a beam takes to sort the board. */
export function expectedLevels(board: Board, scope: Scope): number {
  const { across, down } = displacement(board);
  return (across + down) * TUNING.movesPerDistance[scope];
}

/** How far from its front a beam turns blocks. */
export function reachOf({ rows, cols }: Board, scope: Scope, width: number): Reach {
  if (scope === "whole") return { back: cols, down: rows, right: cols };
  // On a narrow board a longer reach adds few blocks, so it pays sooner.
  const boosted = rows <= TUNING.narrowSide ? width * TUNING.narrowBoost : width;
  const grown = (widths: readonly number[]): number => widths.filter((least) => boosted >= least).length;
  const { back, down, right } = TUNING.widthsForReach;
  return { back: 1 + grown(back), down: 2 + grown(down), right: 2 + grown(right) };
}

/** Sorts the board by beam search, as wide as lets it end at about `end`. */
export function beamSearch(
  engine: Engine,
  board: Board,
  scope: Scope,
  end: number,
  clock: Clock,
): { moves: Uint32Array; isTileByTile: boolean } {
  const allLevels = expectedLevels(board, scope);
  const start = clock.now();
  const widthFor = (nodes: number, levels: number): number =>
    Math.floor(Math.max(TUNING.minWidth, Math.min(MAX_WIDTH, nodes / (levels + TUNING.lastLevels))));
  let width = widthFor(Math.min((end - start) / TUNING.nodeTime, 0.8 * MAX_NODES), allLevels);
  const reach = reachOf(board, scope, width);
  const blocks =
    Math.min(reach.back + reach.down, board.rows - 1) * Math.min(reach.back + reach.right, board.cols - 1);
  const nodeTime = TUNING.nodeTime * (0.85 + blocks / 100);
  const beam = engine.openBeam(board, scope, width);
  const firstCost = Math.max(1, beam.bestCost);
  const leastWidth = Math.min(TUNING.maxLeastWidth, Math.ceil(width * TUNING.leastWidthShare));
  const mostNodes = MAX_OVERRUN * Math.max((end - start) / nodeTime, width * (allLevels + LEAST_LEVELS));
  let nodes = 0;
  let reviewed = 0;

  const course = { reach, stretch: STRETCH_NODES, endgame: endgameRank(board) };
  const { node, reached } = runBeam(beam, course, (expanded) => {
    nodes += expanded;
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
  if (reached === "sorted") return { moves, isTileByTile: false };
  if (reached === "endgame") return { moves: playEndgame(board, moves), isTileByTile: false };
  const rest = solveTileByTile(engine, afterMoves(board, moves));
  return { moves: concatMoves(moves, rest), isTileByTile: rest.length > NOTABLE_REST * moves.length };
}
