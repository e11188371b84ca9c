import type { Random } from "@gridwright/io-core";
import { afterMoves, type Board } from "../../../model/board.js";
import { displacement } from "../../../model/bounds.js";
import { concatMoves, type PackedMove } from "../../../model/moves.js";
import type { Clock } from "../../clock.js";
import { type Engine, TUNING } from "../../engine/index.js";
import { displacementOf } from "../cost.js";
import { transport } from "./transport.js";
import { anywhere, onTheWay } from "./waypoints.js";
import { totalWinding, unwind } from "./winding.js";

/** The curl of the tiles' ways home, summed over the blocks: how much turns would gain. It is nothing where neighbours all go the same way. */
export function totalCurl({ rows, cols, homes }: Board): number {
  let sum = 0;
  for (let row = 1; row < rows; row++) {
    let lastAcross = 0;
    let lastDown = 0;
    for (let col = 0, cell = row * cols; col < cols; col++, cell++) {
      const upperRow = (homes[cell - cols] / cols) | 0;
      const lowerRow = (homes[cell] / cols) | 0;
      const across = homes[cell - cols] - homes[cell] - (upperRow - lowerRow) * cols;
      const down = upperRow + lowerRow;
      if (col > 0) sum += Math.abs(across + lastAcross + down - lastDown);
      lastAcross = across;
      lastDown = down;
    }
  }
  return sum;
}

/** Whether the board is so regular that transport alone may do badly: no turn gains, or the tiles' ways wind too much. */
export function hasPattern(board: Board): boolean {
  const { across, down } = displacementOf(board);
  const blocksPerCell = ((board.rows - 1) * (board.cols - 1)) / board.homes.length;
  return (
    totalCurl(board) < TUNING.leastCurl * blocksPerCell * (across + down) ||
    totalWinding(board) > TUNING.mostWinding * (across + down)
  );
}

/** One stretch of a route: the moves from a board on, in about `time`. */
type Leg = (board: Board, time: number) => ArrayLike<PackedMove>;

/** Transport for a board with a pattern. Each route gets a quick trial, and the best one gets the time that is left. */
export function transportByBestRoute(
  engine: Engine,
  board: Board,
  lastPrice: number,
  time: number,
  clock: Clock,
  random: Random,
): Uint32Array {
  const end = clock.now() + time;
  const { rows, cols, homes } = board;
  const home: Leg = (from, legTime) => transport(engine, from, lastPrice, legTime, clock, random);
  const via =
    (waypoints: typeof anywhere): Leg =>
    (from, legTime) =>
      transport(engine, waypoints(from, random), TUNING.waypointPrice * lastPrice, legTime, clock, random);
  // Past this many moves, a way through waypoints anywhere is sure to be shorter.
  const loops: Leg = (from) => unwind(from, TUNING.leastLoopGain, (homes.length * Math.max(rows, cols)) / 2);

  const follow = (
    route: readonly Leg[],
    legTime: number,
  ): { route: readonly Leg[]; moves: Uint32Array; cost: number } => {
    let reached = board;
    let moves = concatMoves();
    for (const leg of route) {
      const more = leg(reached, legTime);
      reached = afterMoves(reached, more);
      moves = concatMoves(moves, more);
      clock.spend(TUNING.legTime * (homes.length + more.length));
    }
    const { across, down, squares } = displacement(reached);
    const left =
      TUNING.movesPerDistance.front * (across + down) +
      TUNING.movesPerSquare * squares +
      TUNING.movesPerWinding * totalWinding(reached);
    return { route, moves, cost: moves.length + left };
  };
  const trials = [
    [via(onTheWay), home, loops],
    [via(anywhere), home, loops],
    [loops, home, loops],
    [home, loops],
  ].flatMap((route, index) => (index > 0 && clock.stopped() ? [] : follow(route, 0)));
  const [best] = trials.sort((a, b) => a.cost - b.cost);
  if (clock.now() >= end) return best.moves;
  const careful = follow(best.route, (end - clock.now()) / Math.max(1, best.route.length - 1));
  return careful.cost < best.cost ? careful.moves : best.moves;
}
