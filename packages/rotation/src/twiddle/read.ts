import { grouped, InputError, MAX_CASES, openText, quote, type Scanner } from "@gridwright/io-core";
import type { Puzzle } from "../puzzle.js";
import { limitTotalBound } from "../read-boards.js";
import { type Params, readDescription, readParams } from "./game-id.js";
import { readSavedGame } from "./saved-game.js";
import { dealSeed, shuffleLength } from "./seed.js";

const STARTS_AS_ID = /^\d+(x\d+n|(x\d+)?[a-z\d]*[:#])/;
const STARTS_AS_LINK = /^<?([a-z]+:\/\/|www\.|[^\s#]*\.html)/i;
/** Dealing this many takes some seconds. */
const MAX_DEALT_MOVES = 5e6;

/** A line of a file: a game's type, then its board or its seed. */
interface Id {
  readonly params: Params;
  readonly isSeed: boolean;
  readonly rest: string;
}

/** The boards of Twiddle game IDs, seeds or links, one a line, or of a saved game. Undefined if the text is none of those. */
export function parseTwiddle(text: string, onNote?: (message: string) => void): Puzzle[] | undefined {
  const first = openText(text).lineText().trim().slice(0, 200);
  if (first.startsWith("SAVEFILE:")) return [scan(text, readSavedGame)];
  if (!STARTS_AS_ID.test(first) && !STARTS_AS_LINK.test(first)) return undefined;
  // The seeds are added up before any is dealt, so that a refusal comes at once.
  if (text.includes("#")) scan(text, limitSeeds);
  return scan(text, (scanner) => readBoards(scanner, onNote));
}

/** An error that names no line gets the one at which the scanner stands. */
function scan<T>(text: string, read: (scanner: Scanner) => T): T {
  const scanner = openText(text);
  try {
    return read(scanner);
  } catch (error) {
    if (error instanceof InputError && error.line === undefined) scanner.fail(error.reason);
    throw error;
  }
}

function* idsIn(scanner: Scanner): Generator<Id> {
  for (let number = 1; scanner.nextLine(); number++) {
    scanner.caseNumber = number;
    const line = scanner.restOfLine();
    if (number > MAX_CASES) scanner.fail(`a file holds at most ${grouped(MAX_CASES)} cases`);
    const id = STARTS_AS_LINK.test(line.slice(0, 200)) ? idInLink(line) : line;
    const [, type, mark, rest] =
      /^(\d[^:#]*)([:#])(.*)$/.exec(id) ??
      scanner.fail(`expected a game ID such as 3x2n2:5,6,2,1,4,3, found ${quote(id)}`);
    yield { params: readParams(type), isSeed: mark === "#", rest };
  }
}

function limitSeeds(scanner: Scanner): void {
  let moves = 0;
  for (const { params, isSeed } of idsIn(scanner)) {
    if (isSeed) moves += shuffleLength(params);
    if (moves > MAX_DEALT_MOVES)
      scanner.fail(
        `the seeds so far take more than ${grouped(MAX_DEALT_MOVES)} moves to deal, the limit for one file`,
      );
  }
}

function readBoards(scanner: Scanner, onNote?: (message: string) => void): Puzzle[] {
  const puzzles: Puzzle[] = [];
  const countMoves = limitTotalBound();
  let hasNoted = false;
  for (const { params, isSeed, rest } of idsIn(scanner)) {
    const puzzle = isSeed ? dealSeed(params, rest) : readDescription(params, rest);
    if (puzzle.repeats && !params.rowsOnly && !hasNoted) {
      onNote?.(
        `case ${scanner.caseNumber}: a number is on the board twice, and equal tiles can take each other's places`,
      );
      hasNoted = true;
    }
    countMoves(puzzle, scanner.line);
    puzzles.push(puzzle);
  }
  return puzzles;
}

function idInLink(link: string): string {
  const [, address, id] = /^<?([^#]*)#?(.*?)>?$/.exec(link) ?? [];
  // Fifteen and Sixteen have IDs that would read as ours.
  if (!/twiddle/i.test(address)) throw new InputError("this link is not to Twiddle's page, twiddle.html");
  if (!id) throw new InputError('this link holds no board: copy the link "by game ID" from under the game');
  try {
    return decodeURIComponent(id);
  } catch {
    throw new InputError(`the link is damaged: it has a stray "%" in ${quote(id)}`);
  }
}
