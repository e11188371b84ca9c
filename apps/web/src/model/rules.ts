import type { AnyAnswer, CaseVerdict, Problem } from "@gridwright/io-core";
import type { UndoLog } from "./undo-log.js";

/** The moves of the solver's answer to a case, and how much more than the output it scores, from 0 to 1. */
export interface Comparison {
  readonly moves: number;
  readonly gain: number;
}

/**
 * What the model needs to know of one kind of puzzle. A `Move` is one action of the player's, and an `Aid` is what the
 * solver has shown them. A `Level` says what to deal. All three are plain data, and are never changed.
 */
export interface Rules<
  Puzzle = unknown,
  Move = unknown,
  Aid = unknown,
  Answer extends AnyAnswer = AnyAnswer,
  Level = unknown,
> {
  readonly problem: Problem<Puzzle, Answer>;
  /** The puzzle of a first visit, as input. */
  readonly first: string;
  readonly firstLevel: Level;
  /** These four take what the store holds, which may be anything. They throw unless it is sound. */
  reviveMoves(puzzle: Puzzle, stored: readonly unknown[]): void;
  reviveAid(puzzle: Puzzle, stored: unknown): Aid;
  reviveAnswer(puzzle: Puzzle, stored: unknown): Answer;
  reviveLevel(stored: unknown): Level;
  /** Takes out of a sound log what a release has stored in error. Every position that the player made stays. */
  mendLog?(log: UndoLog<Move>): UndoLog<Move>;
  isSolved(puzzle: Puzzle, moves: readonly Move[]): boolean;
  /** The answer to keep, if any is worth it. */
  better(kept: Answer | undefined, found: Answer): Answer | undefined;
  /** Its size and mode, such as "4×4, rows only". */
  describe(puzzle: Puzzle): string;
  /** What a level says beyond that, such as "par 5". */
  describeLevel?(level: Level): string;
  /** How far a game has come, such as "4 of 9 placed". */
  describeProgress(puzzle: Puzzle, moves: readonly Move[]): string;
  /** Tells how valid input was read, where its writer may have meant something else. */
  notesOn?(text: string, onNote: (note: string) => void): void;
  /** For a puzzle whose right answers get points. */
  readonly scoring?: {
    /** What the points are, in a sentence or two. */
    readonly meaning: string;
    compare(verdict: CaseVerdict, best: Answer): Comparison | undefined;
  };
  /** The time for a batch of so many cases, where a search would use all that it is given. */
  secondsFor?(cases: number): number;
}

/** The puzzle as input, which is how the model names it. */
export const textOf = <Puzzle>({ problem }: Pick<Rules<Puzzle>, "problem">, puzzle: Puzzle): string =>
  problem.formatInput([puzzle]);

/** Undefined if `revive` throws. */
export function revived<T>(revive: () => T): T | undefined {
  try {
    return revive();
  } catch {
    return undefined;
  }
}
