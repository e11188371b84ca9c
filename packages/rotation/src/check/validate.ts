import { InputError, type Verdict, validateExactly } from "@gridwright/io-core";
import { readBoards } from "../formats/contest-input.js";
import { formatInput } from "../formats/format.js";
import { CONTEST_MAX_CASES, CONTEST_MAX_SIDE, type Puzzle, toBoard } from "../model/puzzle.js";
import { isReachable } from "../model/tiny-boards.js";

function readContest(text: string): Puzzle[] {
  let caseNumber = 0;
  return readBoards(text, CONTEST_MAX_CASES, CONTEST_MAX_SIDE, (puzzle, line) => {
    caseNumber++;
    if (!isReachable(toBoard(puzzle)))
      throw new InputError("the board is unreachable: no moves can sort it", { line, caseNumber });
  });
}

/**
 * Holds input to the contest's exact format and limits. The empty line before each case may be missing. It never throws.
 *
 * @example validate("1\n2 3\n1 5 2\n4 6 3\n").ok // true
 */
export function validate(text: string): Verdict {
  // Archived copies of the contest's sample have one after the count too.
  return validateExactly(text, readContest, (puzzles) => formatInput(puzzles).replace("\n", "\n\n"), true);
}
