import type { Candidates } from "./candidates.js";
import type { ClueRule } from "./clue-rule.js";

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
