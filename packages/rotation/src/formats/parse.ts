import { InputError, requireInteger } from "@gridwright/io-core";
import type { Puzzle } from "../model/puzzle.js";
import { MAX_BLOCK_GAME_SIDE, requireShape } from "../model/to-game.js";
import { readBareGrid } from "./bare-grid.js";
import { parseContest } from "./contest-input.js";
import { parseTwiddle } from "./twiddle/read-ids.js";
import { typedAs, typedNumbers } from "./typed-numbers.js";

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
 * Reads contest input, a bare grid, Twiddle's game IDs, seeds and links, or a saved game. Throws an `InputError` for
 * anything else.
 *
 * @example parse("3x3n2o#123")[0].facings.length // 9
 */
export function parse(text: string, { block = 2, clockwise, onNote }: ParseOptions = {}): Puzzle[] {
  requireInteger("the side of the block", block, 2, MAX_BLOCK_GAME_SIDE);
  const puzzles = parseTwiddle(text, block, onNote) ?? withBlock(parseGrids(text, onNote), block);
  return clockwise ? puzzles.map((puzzle) => changed(puzzle, { clockwise })) : puzzles;
}

const changed = (puzzle: Puzzle, rules: Partial<Puzzle>): Puzzle =>
  typedAs({ ...puzzle, ...rules }, typedNumbers(puzzle));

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

function parseGrids(text: string, onNote?: (message: string) => void): Puzzle[] {
  try {
    return parseContest(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const grid = readBareGrid(text);
    if (!grid) throw withCause(error);
    const { rows, cols } = grid.puzzle;
    const shift = grid.isFromZero ? ", with 1 added to each tile" : "";
    onNote?.(`there is no size line, so this is read as one ${rows}×${cols} board${shift}`);
    return [grid.puzzle];
  }
}

function withCause(error: InputError): InputError {
  const size = /^\s*(\d{1,3})\s*[x×*]\s*(\d{1,3})\s*$/i.exec(error.lineText ?? "");
  if (size)
    return new InputError(
      `write the size as the rows, a space and the columns, such as "${size[1]} ${size[2]}"`,
      error,
    );
  return error;
}
