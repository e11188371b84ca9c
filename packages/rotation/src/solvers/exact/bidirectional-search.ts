import {
  type PermutationGroup,
  type Scramble,
  undoWord,
  type Word,
} from "../../model/group/permutation-group.js";
import type { Clock } from "../clock.js";
import { BreadthFirstSearch, positionOf } from "./breadth-first-search.js";

/** Microseconds to look at one neighbour of a board, for each cell. */
const TIME_PER_CELL = 0.012;
/** Microseconds to look that neighbour up in the tables. */
const TIME_PER_LOOKUP = 0.3;
const BOARDS_PER_POLL = 64;

/** Bidirectional breadth-first search, from the board and from the goal. It can be stopped, and taken up again. */
export class BidirectionalSearch {
  /** The boards near the goal, which other searches can end in. */
  readonly nearGoal: BreadthFirstSearch;
  private readonly nearStart: BreadthFirstSearch;
  private growing: BreadthFirstSearch;
  /** A shortest solution, once one is found. */
  solution: Word | undefined;

  constructor(
    private readonly group: PermutationGroup,
    keys: Int32Array,
    { points, kinds, goal }: Scramble,
    isClockwise = false,
  ) {
    const start = positionOf(points, kinds);
    const end = goal.map((kind) => 4 * kind);
    this.nearStart = new BreadthFirstSearch(group, keys, start, isClockwise ? 1 : undefined);
    this.nearGoal = new BreadthFirstSearch(group, keys, end, isClockwise ? 0 : undefined);
    this.growing = this.nearGoal;
    if (start.every((tile, cell) => tile === end[cell])) this.solution = [];
  }

  get lowerBound(): number {
    return this.solution?.length ?? this.nearStart.radius + this.nearGoal.radius + 1;
  }

  get isImpossible(): boolean {
    return !this.solution && (this.nearStart.isWhole || this.nearGoal.isWhole);
  }

  /** Whether more time could tell any more. */
  get isOpen(): boolean {
    return !this.solution && !this.isImpossible && !this.growing.isFull;
  }

  /** Goes on until `end`, or until the bound has reached `enough`. One side ends its level before the other grows. */
  searchUntil(end: number, clock: Clock, enough = Number.POSITIVE_INFINITY): void {
    const { nearStart, nearGoal, group } = this;
    const work = BOARDS_PER_POLL * group.moves * (TIME_PER_LOOKUP + TIME_PER_CELL * group.cells);
    for (let done = 0; this.isOpen && this.lowerBound < enough; done++) {
      if (done % BOARDS_PER_POLL === 0) {
        if (clock.now() >= end || clock.stopped()) return;
        clock.spend(work);
      }
      const { growing } = this;
      const { radius } = growing;
      const met = growing.expand(growing === nearGoal ? nearStart : nearGoal);
      if (met) {
        const [inStart, inGoal] = growing === nearStart ? met : [met[1], met[0]];
        this.solution = [...undoWord(nearStart.wayIn(inStart)), ...nearGoal.wayIn(inGoal)];
      }
      if (growing.radius > radius) this.growing = nearStart.pending < nearGoal.pending ? nearStart : nearGoal;
    }
  }
}
