import { type Answer, solution } from "../puzzle.js";

/** How far a batch has got. */
export interface Progress {
  /** Boards whose search has ended. */
  readonly finished: number;
  /** The moves of all the best solutions so far. */
  readonly moves: number;
}

/** News of one board, as plain data. It has no moves if the board is unreachable. */
export interface Report {
  readonly index: number;
  readonly moves: Uint32Array | undefined;
  readonly lowerBound: number;
  /** Whether the board's own job has ended. */
  readonly finished: boolean;
}

export function toReport(index: number, answer: Answer, finished: boolean): Report {
  if (answer.status === "impossible") return { index, moves: undefined, lowerBound: 0, finished };
  return { index, moves: answer.moves.packed, lowerBound: answer.lowerBound, finished };
}

/** The best answer for each board, from all the reports about it. */
export class Results {
  readonly answers: Answer[];
  private readonly finished = new Set<number>();
  private moves = 0;

  constructor(count: number) {
    this.answers = new Array(count);
  }

  add({ index, moves, lowerBound, finished }: Report): void {
    if (finished) this.finished.add(index);
    const before = this.answers[index];
    if (moves === undefined) this.answers[index] = { status: "impossible" };
    else if (before?.status === "solved") {
      const shorter = moves.length < before.moves.length ? moves : before.moves.packed;
      this.answers[index] = solution(shorter, Math.max(lowerBound, before.lowerBound));
      this.moves += shorter.length - before.moves.length;
    } else {
      this.answers[index] = solution(moves, lowerBound);
      this.moves += moves.length;
    }
  }

  get progress(): Progress {
    return { finished: this.finished.size, moves: this.moves };
  }

  /** Whether no answer can get any better. Every board must have one. */
  get isSettled(): boolean {
    return this.answers.every((answer) => answer.status === "impossible" || answer.shortest);
  }
}
