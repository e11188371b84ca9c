import type { Game } from "../../model/game.js";
import { better, type Outcome } from "../solver.js";

/** The best solution of one game so far, and the best bound. */
export class Incumbent {
  constructor(
    readonly game: Game,
    public outcome: Outcome,
    private readonly onImprove?: (best: Outcome) => void,
  ) {
    onImprove?.(outcome);
  }

  get moves(): Uint32Array {
    return this.outcome.moves;
  }

  get lowerBound(): number {
    return this.outcome.lowerBound;
  }

  get isShortest(): boolean {
    return this.moves.length <= this.lowerBound;
  }

  /** Takes a solution of the same length too, since it gives later searches new ground. */
  offer(moves: Uint32Array, isTileByTile = false): void {
    const saved = this.moves.length - moves.length;
    this.outcome = better(this.outcome, { moves, isTileByTile, lowerBound: this.lowerBound });
    if (saved > 0) this.onImprove?.(this.outcome);
  }

  raiseBound(lowerBound: number): void {
    this.outcome = { ...this.outcome, lowerBound };
    this.onImprove?.(this.outcome);
  }
}
