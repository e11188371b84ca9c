import { grouped, InputError, MAX_CASES, openText, quote, type Scanner } from "@gridwright/io-core";
import type { Puzzle } from "../../model/puzzle.js";
import { limitTotalBound } from "../contest-input.js";
import { type CaptionedBoard, withGoals } from "../goals.js";
import { type Params, readDescription, readParams } from "./game-id.js";
import { readSavedGame } from "./saved-game.js";
import { dealSeed, shuffleLength } from "./seed.js";
import { looksLikeId, unwrap } from "./unwrap.js";

/** A seed is a few bytes, whatever it deals. This many moves take some seconds. */
const MAX_DEALT_MOVES = 5e6;
/** This many tiles take about 200 MB. */
const MAX_DEALT_TILES = 20e6;

/** A line of a file: a game's type, then its board or its seed. */
interface Id {
  readonly params: Params;
  readonly isSeed: boolean;
  readonly rest: string;
  /** The words before it. */
  readonly leadIn: string;
}

/** The boards of Twiddle game IDs, seeds or links, one a line, or of a saved game. Undefined if the text is none of those. */
export function parseTwiddle(
  text: string,
  block?: number,
  onNote?: (message: string) => void,
): Puzzle[] | undefined {
  const first = openText(text).lineText().trim();
  if (first.startsWith("SAVEFILE:")) return [scan(text, readSavedGame)];
  if (!looksLikeId(first)) return undefined;
  // The limits are checked before any board is made, so that a refusal comes at once.
  scan(text, limitLines);
  if (text.includes("#")) scan(text, (scanner) => limitSeeds(scanner, block));
  return scan(text, (scanner) => readBoards(scanner, block, onNote));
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

function* idsIn(scanner: Scanner, block?: number): Generator<Id> {
  for (let number = 1; scanner.nextLine(); number++) {
    scanner.caseNumber = number;
    const { id, leadIn } = unwrap(scanner.restOfLine());
    const [, type, mark, rest] =
      /^(\d[^:#]*)([:#])(.*)$/.exec(id) ??
      scanner.fail(`expected a game ID such as 3x2n2:5,6,2,1,4,3, found ${quote(id)}`);
    yield { params: readParams(type, block), isSeed: mark === "#", rest, leadIn };
  }
}

function limitLines(scanner: Scanner): void {
  for (let number = 1; scanner.nextLine(); number++) {
    scanner.restOfLine();
    if (number > MAX_CASES) scanner.fail(`a file holds at most ${grouped(MAX_CASES)} cases`);
  }
}

function limitSeeds(scanner: Scanner, block?: number): void {
  let moves = 0;
  let tiles = 0;
  const refuse = (excess: string): never =>
    scanner.fail(`the seeds so far ${excess}, the limit for one file`);
  for (const { params, isSeed } of idsIn(scanner, block)) {
    if (!isSeed) continue;
    moves += shuffleLength(params);
    tiles += params.rows * params.cols;
    if (moves > MAX_DEALT_MOVES) refuse(`take more than ${grouped(MAX_DEALT_MOVES)} moves to deal`);
    if (tiles > MAX_DEALT_TILES) refuse(`deal more than ${grouped(MAX_DEALT_TILES)} tiles`);
  }
}

function readBoards(scanner: Scanner, block?: number, onNote?: (message: string) => void): Puzzle[] {
  const boards: CaptionedBoard[] = [];
  const countMoves = limitTotalBound();
  let hasNoted = false;
  for (const { params, isSeed, rest, leadIn } of idsIn(scanner, block)) {
    if (isSeed && !/^\d+$/.test(rest))
      onNote?.(`case ${scanner.caseNumber}: the seed is taken to be all of the text ${quote(rest)}`);
    const puzzle = isSeed ? dealSeed(params, rest) : readDescription(params, rest);
    if (puzzle.repeats && !params.rowsOnly && !hasNoted) {
      onNote?.(
        `case ${scanner.caseNumber}: a number is on the board twice, and equal tiles can take each other's places`,
      );
      hasNoted = true;
    }
    countMoves(puzzle, scanner.line);
    const line = { number: scanner.line, text: scanner.lineText() };
    boards.push({ puzzle, line, captions: leadIn ? [{ text: leadIn, line }] : [] });
  }
  return withGoals(boards);
}
