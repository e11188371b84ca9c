import type { Board } from "../rules/board.js";
import type { PackedMove } from "../rules/moves.js";
import type { Engine } from "./engine.js";
import type { Estimate } from "./estimate.js";
import { Grid } from "./grid.js";
import { SweepOrder } from "./sweep-order.js";
import { TUNING } from "./tuning.js";

/** The fields of the kernel's report. */
const [COUNT, FIRST_NODE, BEST_NODE, BEST_COST, LEVEL_ADDRESS, LAST_BEST_FRONT] = [0, 1, 2, 3, 4, 5];
/** The most nodes in a trail, at eight bytes each, and the most moves on one of its paths. */
export const MAX_NODES = 12e6;
export const MAX_DEPTH = 2e6;
export const MAX_WIDTH = 2e5;

/**
 * A beam search that turns only blocks near the front, and near the tile that the front waits for.
 * Placed tiles may move again, and no board is visited twice. Nothing here forces progress: see `runBeam`.
 * Its nodes form the *trail*, a tree in which parents precede children. Node 0 is the start.
 */
export class Beam {
  readonly grid: Grid;
  readonly order: SweepOrder;
  /** A parent and a move for each node. */
  private readonly trail: Int32Array;
  private readonly estimate: Estimate;
  private readonly report: Int32Array;

  constructor(
    board: Board,
    readonly engine: Engine,
    typicalWidth: number,
    variant: number,
  ) {
    engine.clear();
    const { calls } = engine;
    const grid = new Grid(board, engine);
    const order = new SweepOrder(grid, TUNING.bandHeight, variant, engine);
    this.grid = grid;
    this.order = order;
    this.report = engine.ints(6);
    const seenBits = Math.min(21, Math.ceil(Math.log2(typicalWidth)) + 6);
    const seen = engine.reserve(4 << seenBits);
    const levelLength = 2 * MAX_WIDTH + 512;
    const [level, next, scratch] = [16, 16, 4].map((bytes) => engine.reserve(bytes * levelLength));
    this.trail = new Int32Array(engine.buffer, engine.reserve(8 * MAX_NODES), 2 * MAX_NODES);
    const sameSpot = grid.codeByDifference.byteOffset + grid.tiles.length;
    calls.openGrid(
      grid.rows,
      grid.cols,
      grid.stride,
      grid.tiles.byteOffset,
      grid.spots.byteOffset,
      grid.codes.byteOffset,
      sameSpot,
    );
    calls.openTrail(this.trail.byteOffset, engine.reserve(4 * MAX_DEPTH));
    calls.openBeam(
      order.spots.byteOffset,
      order.places.byteOffset,
      seen,
      seenBits,
      level,
      next,
      scratch,
      this.report.byteOffset,
      TUNING.windowMargin,
    );
    this.estimate = engine.estimateFor(board);
    this.estimate.open();
    this.restart(0);
  }

  /** Starts afresh from one node. */
  restart(node: number): void {
    const { calls } = this.engine;
    calls.retreat(node);
    calls.restart(node, this.estimate.total(this.grid));
  }

  /** The current level is `count` nodes from `firstNode` on. It is empty if the beam has died out. */
  get count(): number {
    return this.report[COUNT];
  }

  get firstNode(): number {
    return this.report[FIRST_NODE];
  }

  get bestNode(): number {
    return this.report[BEST_NODE];
  }

  get bestCost(): number {
    return this.report[BEST_COST];
  }

  /** The front of the best node of the level before the current one. */
  get lastBestFront(): number {
    return this.report[LAST_BEST_FRONT];
  }

  /** The cost of each node of the current level. */
  costs(): number[] {
    const entries = new Int32Array(this.engine.buffer, this.report[LEVEL_ADDRESS], 4 * this.count);
    return Array.from({ length: this.count }, (_, index) => entries[4 * index]);
  }

  parent(node: number): number {
    return this.trail[2 * node];
  }

  /** The moves from the start to `node`. */
  path(node: number): PackedMove[] {
    const path: PackedMove[] = [];
    for (let at = node; at > 0; at = this.parent(at)) path.push(this.grid.packed(this.trail[2 * at + 1]));
    return path.reverse();
  }
}
