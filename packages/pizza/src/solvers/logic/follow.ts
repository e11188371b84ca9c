import type { Candidates } from "./candidates.js";
import type { ClueRule } from "./clue-rule.js";

/** The most choices that are tried before the reasoning gives way to a search. */
const MAX_TRIALS = 200;

export interface Choice {
  readonly cell: number;
  readonly piece: number;
}

/**
 * Constraint propagation as a player does it, by *simple steps*: it strikes what one clue rules out, and puts down each
 * piece that has one cell left. False if that comes to a broken clue, or to a cell or piece with no option.
 */
export function follow(marks: Candidates, rules: readonly ClueRule[]): boolean {
  for (let changed = true; changed; ) {
    changed = false;
    for (let single = marks.findSingle(); single; single = marks.findSingle()) {
      if (single.piece < 0 || single.cell < 0) return false;
      marks.place(single.cell, single.piece);
    }
    for (const rule of rules) {
      const result = rule.apply(marks);
      if (result === "broken") return false;
      changed ||= result;
    }
  }
  return true;
}

export function failsBySimpleSteps(
  marks: Candidates,
  rules: readonly ClueRule[],
  { cell, piece }: Choice,
): boolean {
  const tried = marks.copy();
  tried.place(cell, piece);
  return !follow(tried, rules);
}

/** The marks worth trying that are not the solution's. Those whose cell or piece has the fewest options come first. */
export function wrongChoices(marks: Candidates, solution: readonly number[]): Choice[] {
  const cellCounts = solution.map((_, piece) => marks.cellsFor(piece).length);
  const choices = solution.flatMap((right, cell) => {
    const pieces = marks.piecesAt(cell);
    return pieces
      .filter((piece) => piece !== right)
      .map((piece) => ({ cell, piece, options: Math.min(pieces.length, cellCounts[piece]) }));
  });
  return choices.sort((a, b) => a.options - b.options).slice(0, MAX_TRIALS);
}
