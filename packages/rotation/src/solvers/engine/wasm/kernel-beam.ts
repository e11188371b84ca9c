import type { Board } from "../../../model/board.js";
import { CodedBoard } from "../coded-board.js";
import {
  ENTRY_COST,
  ENTRY_FIELDS,
  LEVEL_ROOM,
  MAX_DEPTH,
  NODE_FIELDS,
  NODE_MOVE,
  NODE_PARENT,
  REPORT_BEST_COST,
  REPORT_BEST_FRONT,
  REPORT_BEST_NODE,
  REPORT_COUNT,
  REPORT_FIELDS,
  REPORT_FIRST_NODE,
  REPORT_LEVEL_ADDRESS,
} from "../layout.js";
import type { LearnedHeuristic } from "../learned-heuristic.js";
import { type Address, addressOf, type Memory } from "../memory.js";
import type { PaddedMove } from "../padded-board.js";
import { type Beam, MAX_NODES, MAX_WIDTH, type Reach } from "../stages.js";
import { SweepOrder } from "../sweep-order.js";
import { TUNING } from "../tuning.js";
import type { Calls } from "./kernel.generated.js";

/** The beam in the kernel. */
export class KernelBeam implements Beam {
  readonly padded: CodedBoard;
  readonly order: SweepOrder;
  /** A parent and a move for each node. */
  private readonly tree: Int32Array;
  private readonly report: Int32Array;
  /** Room for the moves of one path. */
  private readonly descent: Address;

  constructor(
    private readonly calls: Calls,
    private readonly memory: Memory,
    heuristic: LearnedHeuristic,
    board: Board,
    typicalWidth: number,
  ) {
    const padded = new CodedBoard(board, memory);
    const order = new SweepOrder(padded, TUNING.bandHeight, memory);
    this.padded = padded;
    this.order = order;
    this.report = memory.ints(REPORT_FIELDS);
    const seenBits = Math.min(21, Math.ceil(Math.log2(typicalWidth)) + 6);
    const levelLength = 3 * MAX_WIDTH + LEVEL_ROOM;
    calls.openPadded({
      rowCount: padded.rows,
      colCount: padded.cols,
      rowStride: padded.stride,
      tilesAt: addressOf(padded.tiles),
      spotsAt: addressOf(padded.spots),
      codesAt: addressOf(padded.codes),
      codeOfNoDifference: addressOf(padded.codeByDifference, padded.tiles.length),
    });
    calls.openBeam({
      orderAt: addressOf(order.spots),
      blockRanksAt: addressOf(order.blockRanks),
      seenAt: memory.reserve(4 << seenBits),
      seenBits,
      levelAt: memory.reserve(4 * ENTRY_FIELDS * levelLength),
      nextAt: memory.reserve(4 * ENTRY_FIELDS * levelLength),
      reportAt: addressOf(this.report),
      roughMargin: TUNING.roughMargin + TUNING.roughMarginPerDoubling * Math.log2(typicalWidth),
      cutoffSlack: Math.min(
        TUNING.mostSlack,
        TUNING.slack + TUNING.slackPerDoubling * Math.log2(typicalWidth),
      ),
    });
    const treeLength = NODE_FIELDS * MAX_NODES;
    this.tree = new Int32Array(memory.buffer, memory.reserve(4 * treeLength), treeLength);
    this.descent = memory.reserve(4 * MAX_DEPTH);
    calls.openTree({ nodesAt: addressOf(this.tree), descentAt: this.descent });
    calls.openHeuristic({
      cornerChangesAt: addressOf(heuristic.cornerChanges),
      windowCostsAt: addressOf(heuristic.windowCosts),
      roughStepsAt: addressOf(heuristic.roughSteps),
    });
    this.restart(0, heuristic.total(padded), 0);
  }

  restart(node: number, cost: number, front: number): void {
    this.retreat(node);
    this.calls.restart({ node, cost, front });
  }

  advance(width: number, { back, down, right }: Reach, levels: number): number {
    return this.calls.advance({ width, levels, back, down, right });
  }

  /** Makes `padded` show a node. */
  visit(node: number): void {
    this.calls.visit(node);
  }

  retreat(node: number): void {
    this.calls.retreat(node);
  }

  extend(move: PaddedMove): number {
    return this.calls.extend(move);
  }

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

  get bestFront(): number {
    return this.report[REPORT_BEST_FRONT];
  }

  costs(): number[] {
    const entries = new Int32Array(
      this.memory.buffer,
      this.report[REPORT_LEVEL_ADDRESS],
      ENTRY_FIELDS * this.count,
    );
    return Array.from({ length: this.count }, (_, index) => entries[ENTRY_FIELDS * index + ENTRY_COST]);
  }

  parent(node: number): number {
    return this.tree[NODE_FIELDS * node + NODE_PARENT];
  }

  /** The move that led to a node. */
  move(node: number): PaddedMove {
    return this.tree[NODE_FIELDS * node + NODE_MOVE];
  }

  path(node: number): Uint32Array {
    const length = this.calls.writePath({ node, moveAt: addressOf(this.padded.moveAt) });
    return new Uint32Array(this.memory.buffer, this.descent + 4 * (MAX_DEPTH - length), length).slice();
  }
}
