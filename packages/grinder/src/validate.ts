import { type Verdict, validateExactly } from "@gridwright/io-core";
import { formatInput } from "./format.js";
import { readFloors } from "./parse.js";
import { CONTEST_MAX_CASES, CONTEST_MAX_CELLS } from "./puzzle.js";

/**
 * Holds input to the contest's exact format and limits. It never throws.
 *
 * @example validate("1\n1 2 0 1 0 0\n").ok // true
 */
export function validate(text: string): Verdict {
  return validateExactly(
    text,
    () => readFloors(text, CONTEST_MAX_CASES, CONTEST_MAX_CELLS, (puzzle) => puzzle),
    formatInput,
  );
}
