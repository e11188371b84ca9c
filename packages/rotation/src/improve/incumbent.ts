import { type Solution, solution } from "../puzzle.js";
import type { Board } from "../rules/board.js";
import { lowerBound } from "../rules/bounds.js";

/** The best solution of one board so far, and the best bound. */
export class Incumbent {
  lowerBound: number;

  constructor(
    readonly board: Board,
    public moves: Uint32Array,
    private readonly onImprove?: (best: Solution) => void,
  ) {
    this.lowerBound = lowerBound(board);
    this.announce();
  }

  get isShortest(): boolean {
    return this.moves.length <= this.lowerBound;
  }

  /** Takes a solution of the same length too, since it gives later searches new ground. */
  offer(moves: Uint32Array): void {
    if (moves.length > this.moves.length) return;
    const shorter = moves.length < this.moves.length;
    this.moves = moves;
    if (shorter) this.announce();
  }

  raiseBound(bound: number): void {
    this.lowerBound = bound;
    this.announce();
  }

  /** The listener gets a copy, which it may change, or transfer to another thread. */
  private announce(): void {
    this.onImprove?.(solution(this.moves.slice(), this.lowerBound));
  }

  solution(): Solution {
    return solution(this.moves, this.lowerBound);
  }
}
