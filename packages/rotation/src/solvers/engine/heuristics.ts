import type { Board } from "../../model/board.js";
import { LearnedHeuristic, type Scope } from "./learned-heuristic.js";
import type { Allocator } from "./memory.js";
import { BROAD_WEIGHTS } from "./weights/broad.js";
import { THIN_WEIGHTS } from "./weights/thin.js";

/** On a thin board only the long way counts, so it has a heuristic of its own. */
export type Shape = "broad" | "thin";
export const MAX_THIN_SIDE = 3;

/** The learned heuristic for each shape of board and each scope. Its tables are filled when it is first asked for. */
export class Heuristics {
  readonly all: Readonly<Record<Shape, Record<Scope, LearnedHeuristic>>>;

  constructor(memory: Allocator) {
    const byScope = (): Record<Scope, LearnedHeuristic> => ({
      front: new LearnedHeuristic(memory, "front"),
      whole: new LearnedHeuristic(memory, "whole"),
    });
    this.all = { broad: byScope(), thin: byScope() };
  }

  of({ rows, cols }: Board, scope: Scope): LearnedHeuristic {
    const isThin = Math.min(rows, cols) <= MAX_THIN_SIDE;
    const heuristic = this.all[isThin ? "thin" : "broad"][scope];
    if (!heuristic.isLoaded) heuristic.load(isThin ? THIN_WEIGHTS : BROAD_WEIGHTS);
    return heuristic;
  }
}
