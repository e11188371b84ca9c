import { InputError, openText, requireInteger } from "@gridwright/io-core";
import { MAX_SIDE } from "../model/moves.js";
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

/** A file of contest input that is longer than this is not read a second time, so that its refusal comes at once. */
const MAX_REREAD_LENGTH = 2 ** 20;

/** Reads contest input, or else pasted boards. If both fail, the `InputError` is about the one that the text looks like. */
export function readGrids<T>(text: string, asContest: (text: string) => T, asPasted: () => T): T {
  try {
    return asContest(text);
  } catch (contestError) {
    if (!(contestError instanceof InputError)) throw contestError;
    if (!startsAsContest(text)) return asPasted();
    if (text.length > MAX_REREAD_LENGTH) throw contestError;
    try {
      return asPasted();
    } catch (error) {
      throw error instanceof InputError ? contestError : error;
    }
  }
}

/** Whether a count, if there is one, is followed by a line that is more likely a size than the first row of two columns. */
function startsAsContest(text: string): boolean {
  const [scanner, lines] = [openText(text), [] as string[][]];
  while (lines.length < MAX_SIDE + 3 && scanner.nextLine())
    lines.push(
      scanner
        .restOfLine()
        .split(/[\s,;]+/, 4)
        .filter(Boolean),
    );
  // The contest's reader knows what NUL characters mean.
  if (lines[0].join().includes("\0")) return true;
  const hasCount = lines[0].length === 1 && /^-?\d{1,7}$/.test(lines[0][0]);
  const [size, row] = lines.slice(+hasCount);
  if (!size) return true;
  if (size.length !== 2 || !size.every((word) => /^-?\d+$/.test(word))) return false;
  const [rows, cols] = size.map(Number);
  if (row?.length !== 2 || (hasCount && lines[0][0] !== "2")) return true;
  const isSwapped = rows === 2 && cols === lines.length - 1 - +hasCount;
  return isSwapped || (rows > 1 && cols === 2);
}
