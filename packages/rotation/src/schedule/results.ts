import { counted } from "@gridwright/io-core";
import { type Answer, solution } from "../model/puzzle.js";
import { kernelFault } from "../solvers/grid/engine/engine.js";
import type { Outcome } from "../solvers/solver.js";

/** How far a batch has got. */
export interface Progress {
  /** Boards whose search has ended. */
  readonly finished: number;
  /** The moves of all the best solutions so far, and the sum of their proven bounds. */
  readonly moves: number;
  readonly lowerBound: number;
}

/** News of one board, as plain data. */
export interface Report {
  readonly index: number;
  /** Undefined if the board is unreachable. */
  readonly outcome: Outcome | undefined;
  /** Whether the board's own job has ended. */
  readonly finished: boolean;
}

export const isProven = (outcome: Outcome | undefined): boolean =>
  !outcome || outcome.moves.length <= outcome.lowerBound;

/** The shorter solution, with the higher bound. A tie goes to the later, as it does within one search. */
export function better(earlier: Outcome | undefined, later: Outcome): Outcome {
  if (!earlier) return later;
  const shorter = earlier.moves.length < later.moves.length ? earlier : later;
  return { ...shorter, lowerBound: Math.max(earlier.lowerBound, later.lowerBound) };
}

/** The best outcome for each board, from all the reports about it. */
export class Results {
  private readonly outcomes: (Outcome | undefined)[];
  private readonly finished = new Set<number>();
  private moves = 0;
  private lowerBound = 0;

  constructor(count: number) {
    this.outcomes = new Array(count).fill(undefined);
  }

  add({ index, outcome, finished }: Report): void {
    if (finished) this.finished.add(index);
    if (!outcome) return;
    const before = this.outcomes[index];
    const best = better(before, outcome);
    this.outcomes[index] = best;
    this.moves += best.moves.length - (before?.moves.length ?? 0);
    this.lowerBound += best.lowerBound - (before?.lowerBound ?? 0);
  }

  get progress(): Progress {
    return { finished: this.finished.size, moves: this.moves, lowerBound: this.lowerBound };
  }

  /** Whether no answer can get any better. Every board must have had its report. */
  get isSettled(): boolean {
    return this.outcomes.every(isProven);
  }

  /** The answers, in the order of the input. `onWarning` hears of whatever has made them poorer than they should be. */
  conclude(onWarning?: (message: string) => void): Answer[] {
    const open = this.outcomes.filter((outcome) => !isProven(outcome));
    const fault = onWarning && open.length > 0 && kernelFault();
    if (fault) onWarning(`WebAssembly cannot start, so the search is several times slower: ${fault}`);
    const isTileByTile = open.filter((outcome) => outcome?.isTileByTile).length;
    if (isTileByTile > 0)
      onWarning?.(
        `the time ran out, so ${counted(isTileByTile, "board")} had tiles placed by tileByTile, in far more moves than a search takes`,
      );
    return this.outcomes.map((outcome) =>
      outcome ? solution(outcome.moves, outcome.lowerBound) : { status: "impossible" },
    );
  }
}
