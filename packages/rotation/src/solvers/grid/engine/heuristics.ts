import type { Board } from "../../../model/board.js";
import { LearnedHeuristic } from "./learned-heuristic.js";
import type { Allocator } from "./memory.js";
import { BROAD_WEIGHTS } from "./weights/broad.js";
import { THIN_WEIGHTS } from "./weights/thin.js";

/** On a thin board only the long way counts, so it has a heuristic of its own. */
export type Shape = "broad" | "thin";
export const MAX_THIN_SIDE = 3;

/** The learned heuristic for each shape of board. Its tables are filled when it is first asked for. */
export class Heuristics {
  readonly byShape: Readonly<Record<Shape, LearnedHeuristic>>;

  constructor(memory: Allocator) {
    this.byShape = {
      broad: new LearnedHeuristic(memory),
      thin: new LearnedHeuristic(memory),
    };
  }

  of({ rows, cols }: Board): LearnedHeuristic {
    const isThin = Math.min(rows, cols) <= MAX_THIN_SIDE;
    const heuristic = this.byShape[isThin ? "thin" : "broad"];
    if (!heuristic.isLoaded) heuristic.load(isThin ? THIN_WEIGHTS : BROAD_WEIGHTS);
    return heuristic;
  }
}
