import { type Board, turnBlock } from "../../model/board.js";
import { displacement } from "../../model/bounds.js";
import { packMove } from "../../model/moves.js";
import type { Clock } from "../clock.js";
import type { AdditiveHeuristic } from "./additive-heuristic.js";
import { PROOF_PARTS, ProofRecord } from "./proof-record.js";

/** Microseconds for each block that the search looks at, and how many pass between two looks at the clock. */
const BLOCK_TIME = 0.06;
const BLOCKS_PER_REVIEW = 2000;

/**
 * One iteration of IDA*: a depth-first search of all solutions of a given length. A branch is cut once an admissible
 * heuristic (one that never overestimates) needs more moves than are left. The heuristics are the Manhattan distance along
 * each axis, and additive pattern databases.
 *
 * Moves on blocks that share no cell can come in either order, and sleep sets try only one: a move puts all
 * earlier blocks to sleep, until a move that overlaps them wakes them.
 */
export class IdaStar {
  private readonly cols: number;
  private readonly homes: Int32Array;
  private readonly rowOf: Int32Array;
  private readonly colOf: Int32Array;
  /** For each gap between rows, how many tiles must cross it downwards. Each takes a move in that gap. */
  private readonly crossings: Int32Array;
  private readonly blockCells: Int32Array;
  private readonly words: number;
  /** For each depth, a bit for each block that is awake. */
  private awake = new Int32Array(0);
  private path = new Uint32Array(0);
  private end = 0;
  private unreviewed = 0;
  private interrupted = false;
  /** How many opening moves name a part of the `ProofRecord`, and the part being searched, or -1. */
  private readonly partDepth: number;
  private part = -1;
  /** Whether to search parts that someone else has claimed, and whether any has been passed over. */
  private takesOver = false;
  private passedOver = false;

  constructor(
    private readonly board: Board,
    private readonly heuristics: readonly AdditiveHeuristic[],
    private readonly clock: Clock,
    private readonly record: ProofRecord = new ProofRecord(),
  ) {
    const { rows, cols, homes } = board;
    this.cols = cols;
    this.homes = homes.slice();
    this.rowOf = homes.map((_, cell) => cell / cols);
    this.colOf = homes.map((_, cell) => cell % cols);
    this.crossings = new Int32Array(rows);
    for (const [cell, home] of homes.entries()) {
      for (let gap = this.rowOf[cell]; gap < this.rowOf[home]; gap++) this.crossings[gap]++;
    }
    this.blockCells = new Int32Array((rows - 1) * (cols - 1)).map((_, block) => block + block / (cols - 1));
    this.words = (this.blockCells.length + 31) >> 5;
    this.partDepth = Math.min(2, Math.floor(Math.log(PROOF_PARTS) / Math.log(2 * this.blockCells.length)));
  }

  /** A solution of exactly `length` moves, given that none is shorter. "unknown" if `end` comes first. */
  find(length: number, end: number): Uint32Array | "none" | "unknown" {
    this.end = end;
    this.interrupted = false;
    this.path = new Uint32Array(length);
    this.awake = new Int32Array(this.words * (length + 1));
    for (let block = 0; block < this.blockCells.length; block++) this.awake[block >> 5] |= 1 << block;
    if (this.heuristics.some((heuristic) => heuristic.reset(length) > length)) return "none";
    const { across, down } = displacement(this.board);
    // A claim is no promise, since its owner may run out of time. So what was passed over is searched at the end.
    for (const takesOver of [false, true]) {
      this.takesOver = takesOver;
      this.passedOver = false;
      if (this.enter(0, 0, across / 2, down / 2)) return this.path;
      if (this.interrupted) return "unknown";
      if (!this.passedOver) break;
    }
    return "none";
  }

  /** Searches on from `depth`, and keeps the record if the moves so far, numbered `prefix`, name one of its parts. */
  private enter(depth: number, prefix: number, across: number, down: number): boolean {
    const { record, path } = this;
    if (depth !== this.partDepth) return this.search(depth, prefix, across, down);
    if (record.isClear(prefix, path.length)) return false;
    if (!record.claim(prefix, path.length) && !this.takesOver) {
      this.passedOver = true;
      return false;
    }
    this.part = prefix;
    const found = this.search(depth, 0, across, down);
    this.part = -1;
    if (!found && !this.interrupted) record.clear(prefix, path.length);
    // If the part was dropped because another thread finished it, the search goes on.
    else if (this.interrupted) this.review();
    return found;
  }

  /** `across` and `down` are the moves that the columns and the rows need. */
  private search(depth: number, prefix: number, across: number, down: number): boolean {
    const { homes, rowOf, colOf, cols, words, path, awake } = this;
    const left = path.length - depth - 1;
    if (left < 0) return true;
    if (words > 1 && down + this.wakingMoves(depth) > left + 1) return false;
    for (let word = 0; word < words; word++) {
      for (let bits = awake[depth * words + word]; bits !== 0; bits &= bits - 1) {
        if (++this.unreviewed === BLOCKS_PER_REVIEW) this.review();
        if (this.interrupted) return false;
        const block = word * 32 + 31 - Math.clz32(bits & -bits);
        const at = this.blockCells[block];
        const row = rowOf[at];
        const col = colOf[at];
        const a = homes[at];
        const b = homes[at + 1];
        const c = homes[at + cols];
        const d = homes[at + cols + 1];
        for (let clockwise = 0; clockwise < 2; clockwise++) {
          const goesRight = clockwise ? a : c;
          const goesLeft = clockwise ? d : b;
          const acrossChange = +(colOf[goesLeft] > col) - +(colOf[goesRight] > col);
          const downChange = +(rowOf[clockwise ? c : d] > row) - +(rowOf[clockwise ? b : a] > row);
          if (across + acrossChange > left || down + downChange > left) continue;
          path[depth] = packMove(row, col, clockwise);
          if (this.repeats(depth) || !this.isHopeful(depth, at, clockwise, acrossChange, downChange))
            continue;
          turnBlock(homes, at, cols, clockwise);
          this.crossings[row] += downChange;
          this.wake(depth, block);
          const longer =
            depth < this.partDepth ? (prefix * this.blockCells.length + block) * 2 + clockwise : 0;
          const found = this.enter(depth + 1, longer, across + acrossChange, down + downChange);
          this.crossings[row] -= downChange;
          turnBlock(homes, at, cols, clockwise ^ 1);
          if (found) return true;
        }
      }
    }
    return false;
  }

  /** The only way to turn a block twice running is clockwise both times, and there is no third. */
  private repeats(depth: number): boolean {
    const { path } = this;
    if (depth === 0 || path[depth] >> 1 !== path[depth - 1] >> 1) return false;
    return (path[depth] & path[depth - 1] & 1) === 0 || (depth > 1 && path[depth - 2] === path[depth]);
  }

  private isHopeful(
    depth: number,
    at: number,
    clockwise: number,
    acrossChange: number,
    downChange: number,
  ): boolean {
    const { heuristics, homes } = this;
    const left = this.path.length - depth - 1;
    for (let index = 0; index < heuristics.length; index++) {
      const change = heuristics[index].byColumns ? acrossChange : downChange;
      if (heuristics[index].afterMove(depth, homes, at, clockwise, change) > left) return false;
    }
    return true;
  }

  private wake(depth: number, block: number): void {
    const { awake, words } = this;
    const next = (depth + 1) * words;
    for (let word = 0; word < words; word++) {
      const kept = word > block >> 5 ? -1 : word < block >> 5 ? 0 : -1 << block;
      awake[next + word] = awake[depth * words + word] & kept;
    }
    const blockCols = this.cols - 1;
    const col = this.colOf[this.blockCells[block]];
    for (let middle = block - blockCols; middle <= block + blockCols; middle += blockCols) {
      if (middle < 0 || middle >= this.blockCells.length) continue;
      for (let other = middle - +(col > 0); other <= middle + +(col < blockCols - 1); other++) {
        awake[next + (other >> 5)] |= 1 << other;
      }
    }
  }

  /** A sleeping gap that tiles must cross is woken by a move in every gap below it, needed there or not. */
  private wakingMoves(depth: number): number {
    let word = 0;
    while (this.awake[depth * this.words + word] === 0) word++;
    const bits = this.awake[depth * this.words + word];
    const firstAwakeGap = this.rowOf[this.blockCells[word * 32 + 31 - Math.clz32(bits & -bits)]];
    let gap = 0;
    while (gap < firstAwakeGap && this.crossings[gap] === 0) gap++;
    let extra = 0;
    for (; gap < firstAwakeGap; gap++) extra += +(this.crossings[gap] === 0);
    return extra;
  }

  private review(): void {
    this.unreviewed = 0;
    this.clock.spend(BLOCKS_PER_REVIEW * BLOCK_TIME);
    const isOvertaken = this.part >= 0 && this.record.isClear(this.part, this.path.length);
    this.interrupted = isOvertaken || this.clock.now() > this.end || this.clock.stopped();
  }
}
