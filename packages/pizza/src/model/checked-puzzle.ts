import type { Pattern } from "./pattern.js";
import type { Clue, Puzzle } from "./puzzle.js";

/** A puzzle fresh from its text, with its patterns if reading it has made them. */
export interface ReadPuzzle extends Puzzle {
  readonly patterns?: Pattern[];
}

/** Reads the case that starts at this offset and line of some text. */
export type Rereader = (start: number, line: number) => ReadPuzzle;

/** A puzzle whose text has been found valid. It keeps only its place there, and reads its clues when they are needed. */
export class CheckedPuzzle implements Puzzle {
  constructor(
    readonly size: number,
    private readonly read: Rereader,
    private readonly start: number,
    private readonly line: number,
  ) {}

  get clues(): readonly Clue[] {
    return this.read(this.start, this.line).clues;
  }

  get patterns(): Pattern[] | undefined {
    return this.read(this.start, this.line).patterns;
  }
}
