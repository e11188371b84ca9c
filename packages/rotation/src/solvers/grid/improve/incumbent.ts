import type { Board } from "../../../model/board.js";
import { lowerBound } from "../../../model/bounds.js";
import type { Found, Outcome } from "../../solver.js";

/** The best solution of one board so far, and the best bound. */
export class Incumbent {
  private best: Outcome;

  constructor(
    readonly board: Board,
    first: Found,
    private readonly onImprove?: (best: Outcome) => void,
  ) {
    this.best = { ...first, lowerBound: lowerBound(board) };
    onImprove?.(this.best);
  }

  get outcome(): Outcome {
    return this.best;
  }

  get moves(): Uint32Array {
    return this.best.moves;
  }

  get lowerBound(): number {
    return this.best.lowerBound;
  }

  get isShortest(): boolean {
    return this.moves.length <= this.lowerBound;
  }

  /** Takes a solution of the same length too, since it gives later searches new ground. */
  offer(moves: Uint32Array, isTileByTile = false): void {
    const saved = this.moves.length - moves.length;
    if (saved < 0) return;
    this.best = { moves, isTileByTile, lowerBound: this.lowerBound };
    if (saved > 0) this.onImprove?.(this.best);
  }

  raiseBound(bound: number): void {
    this.best = { ...this.best, lowerBound: bound };
    this.onImprove?.(this.best);
  }
}
