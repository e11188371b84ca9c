import type { Pattern } from "../pattern.js";
import { Candidates } from "./candidates.js";
import { ClueRule } from "./clue-rule.js";

/** Where a wrong choice ends: at a broken clue, a cell with no piece, or a piece with no cell. */
export type DeadEnd = { readonly clue: number } | { readonly cell: number } | { readonly piece: number };

/** Takes simple steps until none is left, or one fails. The clues that struck a mark are added to `used`. */
export function follow(
  marks: Candidates,
  rules: readonly ClueRule[],
  used?: Set<number>,
): DeadEnd | undefined {
  for (let changed = true; changed; ) {
    changed = false;
    for (let single = marks.findSingle(); single; single = marks.findSingle()) {
      if (single.piece < 0) return { cell: single.cell };
      if (single.cell < 0) return { piece: single.piece };
      marks.place(single.cell, single.piece);
    }
    for (let clue = 0; clue < rules.length; clue++) {
      const findings = rules[clue].apply(marks);
      if (findings.length === 0) continue;
      if (findings.some((finding) => finding.type === "broken")) return { clue };
      used?.add(clue);
      changed = true;
    }
  }
  return undefined;
}

/**
 * The smallest board, by simple steps and by trying the cells in reading order. It learns nothing from a dead
 * end, so it suits only the contest's sizes. There it has finished before the learning solver is set up.
 */
export function smallestByFollowing(size: number, patterns: readonly Pattern[]): number[] | undefined {
  const rules = patterns.map((pattern) => new ClueRule(size, pattern));
  const search = (marks: Candidates): Candidates | undefined => {
    if (follow(marks, rules)) return undefined;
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
