import type { Puzzle } from "./puzzle.js";
import { parseContest } from "./read-boards.js";
import { parseTwiddle } from "./twiddle/formats.js";

/** Reads contest input, Twiddle game IDs or a Twiddle saved game. Throws an `InputError` for anything else. */
export function parse(text: string): Puzzle[] {
  return parseTwiddle(text) ?? parseContest(text);
}
