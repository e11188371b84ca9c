import type { Random } from "@gridwright/io-core";
import type { Board } from "../../model/board.js";
import type { CodedBoard } from "./coded-board.js";
import type { Heuristics } from "./heuristics.js";
import type { Scope } from "./learned-heuristic.js";
import type { Memory } from "./memory.js";
import type { PaddedMove } from "./padded-board.js";
import type { SweepOrder } from "./sweep-order.js";

/** The most nodes in a beam's tree, and in one of its levels. */
export const MAX_NODES = 12e6;
export const MAX_WIDTH = 2e5;

/** The hot loops, in WebAssembly or in JavaScript. It runs one at a time: each may take the memory of the one before. */
export interface Engine {
  readonly heuristics: Heuristics;
  /** Room for the shared loops to work in. */
  readonly memory: Memory;
  openAnnealer(board: Board, random: Random): Annealer;
  /** The heuristics are trained on boards that have no more rows than columns. */
  openBeam(board: Board, scope: Scope, typicalWidth: number): Beam;
}

/**
 * Anneals a sequence of moves, to lower the sum of squared distances from home plus a price for each move.
 *
 * A cursor sweeps through the latest moves. For each cell it knows the home of the tile that is there now,
 * and where the moves after the cursor take that cell's tile. A turn at the cursor only exchanges the destinations
 * of four tiles, so it is priced in constant time.
 */
export interface Annealer {
  /** Aims later sweeps a little to one side of each tile's home, so that circulation unwinds on the way. */
  steer?(price: number): void;
  /** Reconsiders each open move, and offers new ones among and after them. Returns its work, in `TUNING.offerTime`s. */
  sweep(price: number, temperature: number): number;
  /** All the moves so far, none of which can change afterwards. */
  moves(): Uint32Array;
}

/** How many blocks a beam turns from its front's spot on: up and left, down, and right. */
export interface Reach {
  readonly back: number;
  readonly down: number;
  readonly right: number;
}

/**
 * A beam search that turns only blocks near the front, and near the tile that the front waits for.
 * Placed tiles may move again, and no board is visited twice. Nothing here forces progress: see `runBeam`.
 * Its nodes form a tree in which parents precede children. Node 0 is the start.
 */
export interface Beam {
  readonly padded: CodedBoard;
  readonly order: SweepOrder;
  /** The current level is `count` nodes from `firstNode` on. It is empty if the beam has died out. */
  readonly count: number;
  readonly firstNode: number;
  /** The cheapest node of the last level that was expanded, with its cost and its front. At first it is the start. */
  readonly bestNode: number;
  readonly bestCost: number;
  readonly bestFront: number;
  /** Starts afresh from one node, whose front is not before `front`. Later costs count on from `cost`. */
  restart(node: number, cost: number, front: number): void;
  /** Goes `levels` moves deeper, unless it dies out, and returns -1. Or it stops at a node whose board is sorted, and returns that. */
  advance(width: number, reach: Reach, levels: number): number;
  /** Makes `padded` show a node, and forgets every later one. */
  retreat(node: number): void;
  /** Records a move that was made on `padded` from outside, and returns its node. */
  extend(move: PaddedMove): number;
  /** The cost of each node of the current level. */
  costs(): number[];
  /** The moves from the start to `node`. */
  path(node: number): Uint32Array;
}
