import { InputError, openText, requireInteger, withoutQuotes } from "@gridwright/io-core";
import type { Puzzle } from "../model/puzzle.js";
import { MAX_BLOCK_GAME_SIDE, requireShape } from "../model/to-game.js";
import { parseContest } from "./contest-input.js";
import { labelsOf, withLabels } from "./labels.js";
import { readPasted } from "./pasted/read-pasted.js";
import { parseTwiddle } from "./twiddle/read-ids.js";

/** Options for reading input. */
export interface ParseOptions {
  /** The side of the block, for input that names none. The default is 2. */
  readonly block?: number;
  /** Gives puzzles in which only clockwise turns are moves. */
  readonly clockwise?: boolean;
  /** Hears how text was read where its writer may have meant something else. */
  readonly onNote?: (message: string) => void;
}

/**
 * Reads contest input, pasted boards, Twiddle's game IDs, seeds and links, or a saved game. Throws an `InputError` for
 * anything else.
 *
 * @example parse("3x3n2o#123")[0].facings.length // 9
 */
export function parse(text: string, { block = 2, clockwise, onNote }: ParseOptions = {}): Puzzle[] {
  requireInteger("the side of the block", block, 2, MAX_BLOCK_GAME_SIDE);
  const puzzles =
    parseTwiddle(text, block, onNote) ??
    withBlock(
      readGrids(text, parseContest, () => readPasted(text, onNote)),
      block,
    );
  return clockwise ? puzzles.map((puzzle) => changed(puzzle, { clockwise })) : puzzles;
}

const changed = (puzzle: Puzzle, rules: Partial<Puzzle>): Puzzle =>
  withLabels({ ...puzzle, ...rules }, labelsOf(puzzle));

function withBlock(puzzles: Puzzle[], block: number): Puzzle[] {
  if (block === 2) return puzzles;
  return puzzles.map((puzzle, index) => {
    try {
      requireShape({ ...puzzle, block });
    } catch (error) {
      throw new InputError((error as Error).message, { caseNumber: index + 1 });
    }
    return changed(puzzle, { block });
  });
}

const MAX_PASTED_MIB = 4;
/** A file of contest input that is longer than this is not read a second time, so that its refusal comes at once. */
const MAX_REREAD_LENGTH = 2 ** 20;

/** Reads contest input, or else pasted boards. If both fail, the `InputError` is the contest's where the text starts as that does. */
export function readGrids<T>(text: string, asContest: (text: string) => T, asPasted: () => T): T {
  const bare = withoutQuotes(text);
  try {
    return asContest(bare);
  } catch (contestError) {
    if (!(contestError instanceof InputError)) throw contestError;
    const isContest = hasContestHeader(bare);
    if (isContest && text.length > MAX_REREAD_LENGTH) throw contestError;
    if (text.length > MAX_PASTED_MIB * 2 ** 20) {
      const limit = `Other boards than contest input are read only up to ${MAX_PASTED_MIB} MiB`;
      throw new InputError(`${contestError.reason}. ${limit}`, contestError);
    }
    try {
      return asPasted();
    } catch (error) {
      throw isContest && error instanceof InputError ? contestError : error;
    }
  }
}

/** Whether a count is followed by a size, or the text has the NUL characters that the contest's reader explains. */
function hasContestHeader(text: string): boolean {
  const scanner = openText(text);
  const count = scanner.restOfLine();
  const size = scanner.nextLine() ? scanner.restOfLine() : "";
  return count.includes("\0") || (/^-?\d+[\s,;]*$/.test(count) && /^-?\d+[\s,;]+-?\d+[\s,;]*$/.test(size));
}
