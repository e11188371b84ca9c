import type { Game } from "../../../model/game.js";
import { allMoves, type PackedMove } from "../../../model/moves.js";
import type { Clock } from "../../clock.js";
import { fastestMachine, type Machine } from "../machine/machine.js";
import type { Split } from "../patterns/tiers.js";
import { BufferPlan } from "./buffer-plan.js";
import { layOutMoves } from "./lay-out-moves.js";
import { LaidOutSplit } from "./lay-out-split.js";
import * as at from "./layout.js";
import { PROOF_PARTS, ProofRecord } from "./proof-record.js";

/** A search would never end at a greater depth. */
export const MAX_LENGTH = 1000;
/** Microseconds for a node: for any, and for each word in a set of moves. */
const NODE_TIME = 0.18;
const WORD_TIME = 0.02;
/** The microseconds of work between two looks at the clock. */
const REVIEW_TIME = 200;
/** Longer openings would only make more parts of a proof than any threads need. */
const MAX_OPENING = 4;
/** On a board with no more moves than this, few gaps can be asleep. */
const MAX_MOVES_WITHOUT_WAKING = 64;

export interface IdaOptions {
  /** Which parts of the search others have done, or are doing. */
  readonly record?: ProofRecord;
  /** Which moves a solution may start with. */
  readonly isFirstMove?: (move: PackedMove) => boolean;
  readonly makeMachine?: (byteLength: number) => Machine;
}

/**
 * One iteration of IDA*: a depth-first search of all solutions of a given length, where none is shorter. A move is not tried
 * if a heuristic says that too few would be left after it. The game has 2×2 blocks, no equal tiles, and turns both ways.
 */
export class IdaStar {
  private readonly machine: Machine;
  /** The machine's buffer, by an address divided by 4. */
  private readonly ints: Int32Array;
  /** By number. */
  private readonly moves: PackedMove[];
  private readonly heuristics: LaidOutSplit[];
  private readonly record: ProofRecord;
  /** Whether to search parts that someone else has claimed, and whether any has been passed over. */
  private takesOver = false;
  private hasPassedOver = false;

  constructor(
    game: Game,
    splits: readonly Split[],
    private readonly options: IdaOptions = {},
  ) {
    const { rows, cols, homes, facings } = game;
    this.record = options.record ?? new ProofRecord();
    this.moves = allMoves(rows, cols);
    const plan = new BufferPlan();
    const tiles = plan.add(homes.map((home, cell) => 4 * home + (facings?.[cell] ?? 0)));
    const layOut = (split: Split): LaidOutSplit => new LaidOutSplit(plan, game, tiles, split);
    // The strongest goes first, and leaves the others few moves to look at.
    this.heuristics = splits.map(layOut).sort((a, b) => b.bound - a.bound);
    const hasWaking = this.moves.length > MAX_MOVES_WITHOUT_WAKING;
    if (hasWaking) this.heuristics.unshift(layOut({ byColumns: false, strips: [] }));

    const words = Math.ceil(this.moves.length / 32);
    const frameBytes = at.STATES + at.STATE_BYTES * this.heuristics.length + 8 * words;
    const fitting = Math.floor(Math.log2(PROOF_PARTS) / Math.log2(this.moves.length));
    plan.set(at.OPENING, Math.min(MAX_OPENING, fitting));
    plan.set(at.WORDS, words);
    plan.set(at.ROWS, rows);
    plan.set(at.COLS, cols);
    plan.set(at.TILES, tiles);
    plan.set(at.MOVES, layOutMoves(plan, game, tiles));
    plan.set(at.HEURISTICS, plan.add(Int32Array.from(this.heuristics.flatMap(({ record }) => [...record]))));
    plan.set(at.HEURISTIC_COUNT, this.heuristics.length);
    plan.set(at.HAS_WAKING, hasWaking ? 1 : 0);
    plan.set(at.FRAME_BYTES, frameBytes);
    // A frame before the first says that no move has led there.
    plan.set(at.FRAMES, plan.reserve(frameBytes * (MAX_LENGTH + 2)) + frameBytes);
    this.machine = (options.makeMachine ?? fastestMachine)(plan.byteLength);
    plan.copyTo(this.machine.buffer);
    this.ints = new Int32Array(this.machine.buffer);
    this.set(this.frameAt(-1) + at.MADE, -1);
  }

  private get(address: number): number {
    return this.ints[address / 4];
  }

  private set(address: number, value: number): void {
    this.ints[address / 4] = value;
  }

  private frameAt(depth: number): number {
    return this.get(at.FRAMES) + this.get(at.FRAME_BYTES) * depth;
  }

  /** Begins the search for solutions of `length` moves, from 1 to `MAX_LENGTH`. */
  start(length: number): void {
    if (length < 1 || length > MAX_LENGTH) throw new RangeError(`IDA* cannot search for ${length} moves`);
    while (this.get(at.DEPTH) > 0) this.machine.retreat();
    this.set(at.LENGTH, length);
    this.set(at.IS_NEW, 1);
    let address = this.frameAt(0) + at.STATES;
    for (const { state, bound } of this.heuristics) {
      this.ints.set(state, address / 4);
      this.set(address + at.SLACK, length - bound);
      address += at.STATE_BYTES;
    }
    for (let left = this.moves.length; left > 0; left -= 32, address += 4)
      this.set(address, left < 32 ? ~(-1 << left) : -1);
    this.takesOver = false;
    this.hasPassedOver = false;
  }

  /** The next solution, "none" if there is no other, or "unknown" if `end` comes first. Then it can be asked again. */
  next(end: number, clock: Clock): Uint32Array | "none" | "unknown" {
    const nodeTime = NODE_TIME + WORD_TIME * this.get(at.WORDS);
    const nodes = Math.ceil(REVIEW_TIME / nodeTime);
    while (clock.now() < end && !clock.stopped()) {
      this.leavePartIfClear();
      this.set(at.BUDGET, nodes);
      const result = this.useBudget();
      clock.spend((nodes - this.get(at.BUDGET)) * nodeTime);
      if (result) return result;
    }
    return "unknown";
  }

  private useBudget(): Uint32Array | "none" | undefined {
    const { machine } = this;
    for (let reason = machine.run(); reason !== at.PAUSED; reason = machine.run()) {
      if (reason === at.SOLVED) return this.takeSolution();
      if (reason === at.ENTERED_PART && !this.takePart()) machine.retreat();
      if (reason === at.LEFT_PART) {
        this.record.clear(this.part, this.get(at.LENGTH));
        machine.retreat();
      }
      if (reason !== at.EXHAUSTED) continue;
      if (!this.hasPassedOver) return "none";
      // A claim is no promise, since its owner may run out of time. So what was passed over is searched at the end.
      this.start(this.get(at.LENGTH));
      this.takesOver = true;
    }
    return undefined;
  }

  private moveAt(depth: number): number {
    return this.get(this.frameAt(depth) + at.MADE);
  }

  private takeSolution(): Uint32Array {
    const solution = new Uint32Array(this.get(at.LENGTH)).map((_, depth) => this.moves[this.moveAt(depth)]);
    this.machine.retreat();
    return solution;
  }

  /** The part of the proof that the first moves name. */
  private get part(): number {
    let part = 0;
    for (let depth = 0; depth < this.get(at.OPENING); depth++)
      part = part * this.moves.length + this.moveAt(depth);
    return part;
  }

  private takePart(): boolean {
    const { record, part } = this;
    const length = this.get(at.LENGTH);
    if (this.options.isFirstMove?.(this.moves[this.moveAt(0)]) === false || record.isClear(part, length))
      return false;
    if (record.claim(part, length) || this.takesOver) return true;
    this.hasPassedOver = true;
    return false;
  }

  /** Another thread may have finished it first. */
  private leavePartIfClear(): void {
    const opening = this.get(at.OPENING);
    if (opening === 0 || this.get(at.DEPTH) < opening || !this.record.isClear(this.part, this.get(at.LENGTH)))
      return;
    while (this.get(at.DEPTH) >= opening) this.machine.retreat();
  }
}
