import type { Pattern } from "../pattern.js";
import { ANY, pieceName } from "../pieces.js";
import type { Puzzle } from "../puzzle.js";
import type { Search } from "../sat/solver.js";
import { modelOf } from "../search/model.js";
import { type Deduction, Reasoner } from "./deduce.js";
import { Narrator } from "./sentences.js";

/** A piece on a cell. Rows and columns count from 0. */
export interface Placement {
  readonly row: number;
  readonly col: number;
  readonly piece: string;
}

/** One sentence of a solution. */
export interface Step {
  readonly text: string;
  /** The clues that it uses, as indexes into the puzzle's. */
  readonly clues: readonly number[];
  /** Whether it has to try a choice. */
  readonly tries: boolean;
  /** The piece that it puts down, if any. */
  readonly place?: Placement;
}

/** A step, and the earlier ones that struck out the alternatives to its piece. */
export interface SupportedStep {
  readonly step: Step;
  readonly support: readonly Step[];
}

export const placementOf = (size: number, cell: number, piece: number): Placement => ({
  row: Math.floor(cell / size),
  col: cell % size,
  piece: pieceName(size, piece),
});

/** Writes out the steps from the `given` pieces to `solution`, one at a time. */
export class Walkthrough {
  private readonly reasoner: Reasoner;
  private readonly narrator: Narrator;
  /** By `cell * cells + piece`, the step that struck that mark by reasoning about clues. */
  private readonly struckBy = new Map<number, Step>();
  private readonly steps: Step[] = [];
  private readonly oracle: ReturnType<typeof modelOf>;

  constructor(
    private readonly puzzle: Puzzle,
    patterns: readonly Pattern[],
    solution: readonly number[],
    given: readonly number[] = [],
  ) {
    this.reasoner = new Reasoner(puzzle.size, patterns, solution, given);
    this.narrator = new Narrator(puzzle, this.reasoner.marks);
    this.oracle = modelOf(puzzle.size, patterns);
    for (const [cell, piece] of given.entries())
      if (piece !== ANY) this.oracle.solver.addClause([this.oracle.piece(cell, piece)]);
  }

  /** Undefined once the board is full. */
  *next(): Search<SupportedStep | undefined> {
    const { reasoner, oracle } = this;
    const { cells } = oracle;
    const before = reasoner.marks.copy();
    const deduction = reasoner.step();
    yield;
    if (!deduction) return undefined;
    const places = deduction.type === "single" || deduction.type === "guess";
    const literal = places ? oracle.piece(deduction.cell, deduction.piece) : 0;
    const isForced = deduction.type === "guess" && !(yield* oracle.solver.solve([literal ^ 1]));
    if (places) oracle.solver.addClause([literal]);

    const support = this.supportOf(deduction);
    const clues = [...new Set([...cluesOf(deduction), ...support.flatMap((earlier) => earlier.clues)])].sort(
      (a, b) => a - b,
    );
    const step: Step = {
      text: this.narrator.sentence(deduction, clues, isForced),
      clues,
      tries: deduction.type === "trial" || deduction.type === "guess",
      ...(places && { place: placementOf(this.puzzle.size, deduction.cell, deduction.piece) }),
    };
    this.steps.push(step);
    for (let cell = 0; cell < cells && !places; cell++) {
      for (const piece of before.piecesAt(cell))
        if (!reasoner.marks.allows(cell, piece)) this.struckBy.set(cell * cells + piece, step);
    }
    return { step, support };
  }

  private supportOf(deduction: Deduction): Step[] {
    if (deduction.type !== "single") return [];
    const { cells } = this.oracle;
    const { cell, piece, lastFor } = deduction;
    const strikers = Array.from({ length: cells }, (_, other) =>
      this.struckBy.get(lastFor === "cell" ? cell * cells + other : other * cells + piece),
    );
    return this.steps.filter((step) => strikers.includes(step));
  }
}

function cluesOf(deduction: Deduction): number[] {
  if (deduction.type === "clue") return [deduction.clue];
  if (deduction.type !== "trial") return [];
  return "clue" in deduction.end ? [...deduction.clues, deduction.end.clue] : deduction.clues;
}
