import type { Pattern } from "../pattern.js";
import { ANY } from "../pieces.js";
import { Candidates, only } from "./candidates.js";
import { ClueRule, type Finding } from "./clue-rule.js";
import { type DeadEnd, follow } from "./follow.js";

/** The most choices that are followed up before the reasoning gives way to a search. */
const MAX_TRIALS = 200;

/** One step of reasoning, from the simplest kind to the hardest. Clues are indexes. */
export type Deduction =
  | {
      readonly type: "single";
      readonly cell: number;
      readonly piece: number;
      readonly lastFor: "cell" | "piece";
    }
  | { readonly type: "clue"; readonly clue: number; readonly findings: readonly Finding[] }
  | {
      readonly type: "trial";
      readonly cell: number;
      readonly piece: number;
      readonly clues: number[];
      readonly end: DeadEnd;
    }
  | { readonly type: "guess"; readonly cell: number; readonly piece: number };

/** Reasons its way to a known solution as a player would, always by the simplest step there is. */
export class Reasoner {
  readonly marks: Candidates;
  private readonly rules: ClueRule[];
  private nextClue = 0;

  /** `given` holds the pieces that are on the board already, and `ANY` elsewhere. */
  constructor(
    size: number,
    patterns: readonly Pattern[],
    private readonly solution: readonly number[],
    given: readonly number[] = [],
  ) {
    this.marks = Candidates.empty(size);
    this.rules = patterns.map((pattern) => new ClueRule(size, pattern));
    for (const [cell, piece] of given.entries()) if (piece !== ANY) this.marks.place(cell, piece);
  }

  /** Takes one step, or returns undefined once the board is full. */
  step(): Deduction | undefined {
    const { marks, rules } = this;
    const single = marks.findSingle();
    if (single) {
      marks.place(single.cell, single.piece);
      return { type: "single", ...single };
    }
    if (!marks.placed.includes(0)) return undefined;
    for (let looked = 0; looked < rules.length; looked++) {
      const clue = this.nextClue++ % rules.length;
      const findings = rules[clue].apply(marks);
      if (findings.length > 0) return { type: "clue", clue, findings };
    }
    const choices = this.wrongChoices();
    for (const { cell, piece } of choices.slice(0, MAX_TRIALS)) {
      const refutation = this.refute(cell, piece);
      if (!refutation) continue;
      marks.strike(cell, only(piece));
      return { type: "trial", cell, piece, ...refutation };
    }
    const cell = marks.placed.indexOf(0);
    marks.place(cell, this.solution[cell]);
    return { type: "guess", cell, piece: this.solution[cell] };
  }

  /** The marks that are not the solution's. Those whose cell or piece has the fewest options come first. */
  private wrongChoices(): { cell: number; piece: number }[] {
    const { marks, solution } = this;
    const cellCounts = solution.map((_, piece) => marks.cellsFor(piece).length);
    const choices = solution.flatMap((right, cell) => {
      const pieces = marks.piecesAt(cell);
      return pieces
        .filter((piece) => piece !== right)
        .map((piece) => ({ cell, piece, options: Math.min(pieces.length, cellCounts[piece]) }));
    });
    return choices.sort((a, b) => a.options - b.options);
  }

  /** Follows a choice by simple steps alone, and tells where it fails, if it does. */
  private refute(cell: number, piece: number): { clues: number[]; end: DeadEnd } | undefined {
    const marks = this.marks.copy();
    const used = new Set<number>();
    marks.place(cell, piece);
    const end = follow(marks, this.rules, used);
    return end && { clues: [...used].sort((a, b) => a - b), end };
  }
}
