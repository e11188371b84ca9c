import type { Board } from "../rules/board.js";
import type { PackedMove } from "../rules/moves.js";
import type { Estimate } from "./estimate.js";
import { Grid, type GridMove } from "./grid.js";
import type { Calls } from "./kernel.generated.js";
import {
  ENTRY_COST,
  ENTRY_FIELDS,
  MAX_PROMISING,
  NODE_FIELDS,
  NODE_MOVE,
  NODE_PARENT,
  REPORT_BEST_COST,
  REPORT_BEST_NODE,
  REPORT_COUNT,
  REPORT_FIELDS,
  REPORT_FIRST_NODE,
  REPORT_LAST_BEST_FRONT,
  REPORT_LEVEL_ADDRESS,
} from "./layout.js";
import { addressOf, type Memory } from "./memory.js";
import { SweepOrder } from "./sweep-order.js";
import { TUNING } from "./tuning.js";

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
  private readonly report: Int32Array;

  constructor(
    private readonly calls: Calls,
    private readonly memory: Memory,
    private readonly estimate: Estimate,
    board: Board,
    typicalWidth: number,
    variant: number,
  ) {
    const grid = new Grid(board, memory);
    const order = new SweepOrder(grid, TUNING.bandHeight, variant, memory);
    this.grid = grid;
    this.order = order;
    this.report = memory.ints(REPORT_FIELDS);
    const seenBits = Math.min(21, Math.ceil(Math.log2(typicalWidth)) + 6);
    const levelLength = 2 * MAX_WIDTH + MAX_PROMISING;
    calls.openBeam({
      orderAt: addressOf(order.spots),
      placesAt: addressOf(order.places),
      seenAt: memory.reserve(4 << seenBits),
      seenBits,
      levelAt: memory.reserve(4 * ENTRY_FIELDS * levelLength),
      nextAt: memory.reserve(4 * ENTRY_FIELDS * levelLength),
      scratchAt: memory.reserve(4 * levelLength),
      reportAt: addressOf(this.report),
      windowMargin: TUNING.windowMargin,
    });
    const trailLength = NODE_FIELDS * MAX_NODES;
    this.trail = new Int32Array(memory.buffer, memory.reserve(4 * trailLength), trailLength);
    calls.openTrail({ nodesAt: addressOf(this.trail), descentAt: memory.reserve(4 * MAX_DEPTH) });
    calls.openGrid({
      rowCount: grid.rows,
      colCount: grid.cols,
      rowStride: grid.stride,
      tilesAt: addressOf(grid.tiles),
      spotsAt: addressOf(grid.spots),
      codesAt: addressOf(grid.codes),
      codeOfNoDifference: addressOf(grid.codeByDifference, grid.tiles.length),
    });
    calls.openEstimate({
      cornerChangesAt: addressOf(estimate.cornerChanges),
      windowCostsAt: addressOf(estimate.windowCosts),
    });
    this.restart(0);
  }

  /** Starts afresh from one node. */
  restart(node: number): void {
    this.retreat(node);
    this.calls.restart({ node, cost: this.estimate.total(this.grid) });
  }

  /** Goes one move deeper and returns -1, or returns a node of this level whose board is sorted. */
  advance(width: number, reach: number): number {
    return this.calls.advance({ width, reach });
  }

  /** Makes `grid` show a node. */
  visit(node: number): void {
    this.calls.visit(node);
  }

  /** Visits a node, and forgets every later one. */
  retreat(node: number): void {
    this.calls.retreat(node);
  }

  /** Records a move that was made on `grid` from outside, and returns its node. */
  extend(move: GridMove): number {
    return this.calls.extend(move);
  }

  /** The current level is `count` nodes from `firstNode` on. It is empty if the beam has died out. */
  get count(): number {
    return this.report[REPORT_COUNT];
  }

  get firstNode(): number {
    return this.report[REPORT_FIRST_NODE];
  }

  get bestNode(): number {
    return this.report[REPORT_BEST_NODE];
  }

  get bestCost(): number {
    return this.report[REPORT_BEST_COST];
  }

  /** The front of the best node of the level before the current one. */
  get lastBestFront(): number {
    return this.report[REPORT_LAST_BEST_FRONT];
  }

  /** The cost of each node of the current level. */
  costs(): number[] {
    const entries = new Int32Array(
      this.memory.buffer,
      this.report[REPORT_LEVEL_ADDRESS],
      ENTRY_FIELDS * this.count,
    );
    return Array.from({ length: this.count }, (_, index) => entries[ENTRY_FIELDS * index + ENTRY_COST]);
  }

  parent(node: number): number {
    return this.trail[NODE_FIELDS * node + NODE_PARENT];
  }

  /** The moves from the start to `node`. */
  path(node: number): PackedMove[] {
    const path: PackedMove[] = [];
    for (let at = node; at > 0; at = this.parent(at))
      path.push(this.grid.packed(this.trail[NODE_FIELDS * at + NODE_MOVE]));
    return path.reverse();
  }
}
