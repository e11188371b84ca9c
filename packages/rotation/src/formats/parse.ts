import { InputError } from "@gridwright/io-core";
import type { Puzzle } from "../model/puzzle.js";
import { readBareGrid } from "./bare-grid.js";
import { parseContest } from "./contest-input.js";
import { parseTwiddle } from "./twiddle/read-ids.js";

/** Options for reading input. */
export interface ParseOptions {
  /** Hears how text was read where its writer may have meant something else. */
  readonly onNote?: (message: string) => void;
}

/**
 * Reads contest input, a bare grid, Twiddle's game IDs, seeds and links, or a saved game. Throws an `InputError` for
 * anything else.
 *
 * @example parse("3x3n2o#123")[0].facings.length // 9
 */
export function parse(text: string, options?: ParseOptions): Puzzle[] {
  return parseTwiddle(text, options?.onNote) ?? parseGrids(text, options?.onNote);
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
