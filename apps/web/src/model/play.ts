import type { AnyAnswer, Problem } from "@gridwright/io-core";

/** What the model needs to know of one kind of puzzle. A game and an answer are plain data, and are never changed. */
export interface Play<Puzzle = unknown, Game = unknown, Answer extends AnyAnswer = AnyAnswer> {
  readonly problem: Problem<Puzzle, Answer>;
  newGame(puzzle: Puzzle): Game;
  /** These two take what the store holds, which may be anything. They throw unless it suits the puzzle. */
  reviveGame(puzzle: Puzzle, stored: unknown): Game;
  reviveAnswer(puzzle: Puzzle, stored: unknown): Answer;
  /** The answer to keep, if any is worth it. */
  better(kept: Answer | undefined, found: Answer): Answer | undefined;
  /** Tells how valid input was read, where its writer may have meant something else. */
  notesOn?(text: string, onNote: (note: string) => void): void;
  /** The time for a batch of so many cases, where a search would use all that it is given. */
  secondsFor?(cases: number): number;
}

/** Undefined if `revive` throws. */
export function revived<T>(revive: () => T): T | undefined {
  try {
    return revive();
  } catch {
    return undefined;
  }
}
