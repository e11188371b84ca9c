import { readCases, type Verdict, validateExactly } from "@gridwright/io-core";
import { formatInput } from "../formats/format.js";
import { type Limits, readCase } from "../formats/read-paths.js";
import { isWild } from "../model/pieces.js";
import { CONTEST_MAX_CASES, CONTEST_MAX_SIZE } from "../model/puzzle.js";

const CONTEST: Limits = {
  size: CONTEST_MAX_SIZE,
  clues: (size) => size * size,
  patternFault({ positive, cells }) {
    const references = cells.filter((cell) => cell.role === "R");
    if (positive && references.length === 0) return "the contest promises at least one R in a positive clue";
    return references.filter((cell) => !isWild(cell)).length > 1
      ? "the contest promises at most one R with a letter"
      : undefined;
  },
};

/**
 * Holds input to the contest's exact format, limits and promises. It never throws.
 *
 * @example validate("1\n9 0\n").ok // false
 */
export function validate(text: string): Verdict {
  return validateExactly(
    text,
    () => readCases(text, CONTEST_MAX_CASES, (scanner) => readCase(scanner, CONTEST)),
    formatInput,
  );
}
