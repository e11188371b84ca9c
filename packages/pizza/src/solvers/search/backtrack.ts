import type { Pattern } from "../../model/pattern.js";
import { Candidates } from "../logic/candidates.js";
import { ClueRule } from "../logic/clue-rule.js";
import { follow } from "../logic/follow.js";

/**
 * The smallest board, by constraint propagation and by trying the cells in reading order. It learns nothing from a dead
 * end, so it suits only the contest's sizes. There it has finished before the CDCL solver is set up.
 */
export function smallestByBacktracking(size: number, patterns: readonly Pattern[]): number[] | undefined {
  const rules = patterns.map((pattern) => new ClueRule(size, pattern));
  const search = (marks: Candidates): Candidates | undefined => {
    if (!follow(marks, rules)) return undefined;
    const cell = marks.placed.indexOf(0);
    if (cell < 0) return marks;
    for (const piece of marks.piecesAt(cell)) {
      const tried = marks.copy();
      tried.place(cell, piece);
      const full = search(tried);
      if (full) return full;
    }
    return undefined;
  };
  const full = search(Candidates.empty(size));
  return full?.placed.map((_, cell) => full.piecesAt(cell)[0]);
}
