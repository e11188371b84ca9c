import type { Clock } from "../clock.js";
import { BoundedSearch } from "../exact/deepening.js";
import { buildTime, DATABASE_CELLS, patternDatabase } from "../exact/pattern-database.js";
import type { Incumbent } from "./incumbent.js";

/** The search recurses once for each move, and would never end at such a depth anyway. */
const MAX_LENGTH = 2000;

/**
 * Raises the incumbent's bound by iterative deepening, until it meets the solution, a shorter one is found,
 * or `end` comes. The last and dearest round is not needed when the incumbent is shortest already.
 */
export function prove(best: Incumbent, end: number, clock: Clock): void {
  const { board } = best;
  if (best.lowerBound > MAX_LENGTH) return;
  const tableTime = board.homes.length <= DATABASE_CELLS ? buildTime(board) : Number.POSITIVE_INFINITY;
  if (tableTime >= end - clock.now()) {
    deepen(best, new BoundedSearch(board, undefined, clock), end);
    return;
  }
  deepen(best, new BoundedSearch(board, undefined, clock), clock.now() + tableTime / 50);
  if (best.isShortest) return;
  // Charged whether or not the table is there already, so that a fixed effort always gives the same result.
  clock.spend(tableTime);
  deepen(best, new BoundedSearch(board, patternDatabase(board, clock), clock), end);
}

function deepen(best: Incumbent, search: BoundedSearch, end: number): void {
  while (!best.isShortest) {
    const found = search.find(best.lowerBound, end);
    if (found === "unknown") return;
    if (found === "none") best.lowerBound += 2;
    else best.offer(found);
  }
}
