import type { Board } from "../../../model/board.js";
import type { PackedMove } from "../../../model/moves.js";
import { CodedBoard } from "../coded-board.js";
import type { LearnedHeuristic } from "../learned-heuristic.js";
import { endBlock, firstBlock } from "../loops/reach.js";
import type { PaddedMove } from "../padded-board.js";
import type { Beam, Reach } from "../stages.js";
import { SweepOrder } from "../sweep-order.js";
import { TUNING } from "../tuning.js";

interface Entry {
  readonly cost: number;
  readonly hash: number;
  /** The entry's front is not before this. */
  readonly front: number;
  readonly parent: number;
  readonly move: PaddedMove;
}

/** How many levels' boards are remembered, at the least, so that the beam does not go round in circles. */
const REMEMBERED_LEVELS = 16;

/** The beam in JavaScript. */
export class JsBeam implements Beam {
  readonly padded: CodedBoard;
  readonly order: SweepOrder;
  firstNode = 0;
  bestNode = 0;
  bestCost = 0;
  bestFront = 0;
  /** Cheapest first. */
  private level: Entry[] = [];
  private readonly parents = [0];
  private readonly moves: PaddedMove[] = [0];
  private visited = 0;
  private seen = new Set<number>();
  private seenBefore = new Set<number>();
  /** The next level as it is gathered, and the cost that an entry must be under to join it. */
  private next: Entry[] = [];
  private cutoff = 0;

  constructor(
    private readonly heuristic: LearnedHeuristic,
    board: Board,
  ) {
    this.padded = new CodedBoard(board);
    this.order = new SweepOrder(this.padded, TUNING.bandHeight);
    this.restart(0, heuristic.total(this.padded), 0);
  }

  get count(): number {
    return this.level.length;
  }

  costs(): number[] {
    return this.level.map(({ cost }) => cost);
  }

  restart(node: number, cost: number, front: number): void {
    this.retreat(node);
    this.level = [{ cost, hash: 0, front, parent: 0, move: 0 }];
    this.firstNode = this.bestNode = node;
    this.bestCost = cost;
    this.bestFront = front;
    this.seen = new Set([0]);
    this.seenBefore = new Set();
  }

  advance(width: number, reach: Reach, levels: number): number {
    let goal = -1;
    for (let left = levels; left > 0 && goal < 0 && this.count > 0; left--) goal = this.deepen(width, reach);
    return goal;
  }

  private deepen(width: number, reach: Reach): number {
    const { order, level } = this;
    this.next = [];
    this.cutoff = Number.POSITIVE_INFINITY;
    for (let index = 0; index < level.length; index++) {
      this.visit(this.firstNode + index);
      const front = order.front(level[index].front);
      if (front === order.spots.length) return this.visited;
      if (index === 0) {
        this.bestNode = this.visited;
        this.bestCost = level[0].cost;
        this.bestFront = front;
      }
      this.offerAround(level[index], front, reach, width);
    }
    this.dropDear(width);
    this.level = this.next;
    this.firstNode = this.parents.length;
    if (this.seen.size > REMEMBERED_LEVELS * width) {
      this.seenBefore = this.seen;
      this.seen = new Set();
    }
    for (const { parent, move, hash } of this.level) {
      this.parents.push(parent);
      this.moves.push(move);
      this.seen.add(hash);
    }
    return -1;
  }

  private offerAround(from: Entry, front: number, { back, down, right }: Reach, width: number): void {
    const { padded, heuristic } = this;
    const home = this.order.spots[front];
    const homeRow = padded.row(home) + 1;
    const homeCol = padded.col(home) + 1;
    const tileRow = padded.row(padded.spots[home]) + 1;
    const tileCol = padded.col(padded.spots[home]) + 1;
    const bottom = endBlock(homeRow, tileRow, down, padded.rows);
    const left = firstBlock(homeCol, tileCol, back, right);
    const end = endBlock(homeCol, tileCol, right, padded.cols);
    for (let row = firstBlock(homeRow, tileRow, back, down); row < bottom; row++) {
      const start = row * padded.stride;
      for (let move = (start + left) << 1; move < (start + end) << 1; move++) {
        const tilesCost = from.cost + heuristic.tilesChange(padded, move);
        if (tilesCost >= Math.min(this.cutoff, from.cost + TUNING.windowMargin) + TUNING.windowMargin)
          continue;
        const cost = tilesCost + heuristic.windowsChange(padded, move);
        if (cost >= this.cutoff) continue;
        const hash = (from.hash + hashChange(padded, move)) & HASH_MASK;
        if (this.seen.has(hash) || this.seenBefore.has(hash)) continue;
        const touched = this.order.blockRanks[move >> 1];
        this.next.push({ cost, hash, front: Math.min(front, touched), parent: this.visited, move });
        if (this.next.length >= 2 * width) this.dropDear(width);
      }
    }
  }

  /** Keeps the cheapest entries, each board once. */
  private dropDear(width: number): void {
    this.next = this.next
      .sort((a, b) => a.cost - b.cost || a.hash - b.hash)
      .filter((entry, index, all) => index === 0 || entry.hash !== all[index - 1].hash);
    if (this.next.length < width) return;
    this.next.length = width;
    this.cutoff = this.next[width - 1].cost;
  }

  private visit(node: number): void {
    const { padded, parents, moves } = this;
    const descent: PaddedMove[] = [];
    for (let from = this.visited, to = node; from !== to; ) {
      if (from > to) {
        padded.turn(moves[from] ^ 1);
        from = parents[from];
      } else {
        descent.push(moves[to]);
        to = parents[to];
      }
    }
    for (const move of descent.reverse()) padded.turn(move);
    this.visited = node;
  }

  retreat(node: number): void {
    this.visit(node);
    this.parents.length = this.moves.length = node + 1;
  }

  extend(move: PaddedMove): number {
    this.parents.push(this.visited);
    this.visited = this.moves.push(move) - 1;
    return this.visited;
  }

  path(node: number): Uint32Array {
    const path: PackedMove[] = [];
    for (let at = node; at > 0; at = this.parents[at]) path.push(this.padded.packed(this.moves[at]));
    return Uint32Array.from(path).reverse();
  }
}

/** Thirty bits are a small integer to V8, which a set holds without boxing. */
const HASH_MASK = 0x3fffffff;

function keyOf(tile: number, spot: number): number {
  const mixed = Math.imul(Math.imul(tile, 0x45d9f3b5) ^ spot, 0x2c9277b5);
  return Math.imul(mixed ^ (mixed >>> 15), 0x45d9f3b5) >>> 2;
}

/** What a move adds to a hash of the board: the sum of a key for each tile on its spot. */
function hashChange({ tiles, stride }: CodedBoard, move: PaddedMove): number {
  const at = move >> 1;
  const across = at + stride + 1;
  const before = move & 1 ? at + stride : at + 1;
  const after = at + across - before;
  const step = (from: number, to: number): number => keyOf(tiles[from], to) - keyOf(tiles[from], from);
  return step(before, at) + step(across, before) + step(after, across) + step(at, after);
}
