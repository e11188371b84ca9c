import { grouped, InputError, MAX_CASES, readCases, type Scanner } from "@gridwright/io-core";
import { distanceBound } from "../model/bounds.js";
import { MAX_SIDE } from "../model/moves.js";
import type { Puzzle } from "../model/puzzle.js";

const MAX_TOTAL_BOUND = 200e6;

/** Reads contest input, with sides of up to `maxSide`. `onBoard` gets each board and its first line. */
export function readBoards(
  text: string,
  maxCases: number,
  maxSide: number,
  onBoard: (puzzle: Puzzle, line: number) => void,
): Puzzle[] {
  // The case in which each tile was last seen, so that nothing needs clearing between cases.
  const seenIn = new Int32Array(maxSide * maxSide + 1);
  return readCases(text, maxCases, (scanner) => {
    const { line } = scanner;
    const rows = scanner.integer("the number of rows", 2, maxSide);
    const cols = scanner.integer("the number of columns", 2, maxSide);
    scanner.endLine("the rows and the columns");
    const puzzle = { rows, cols, tiles: readTiles(scanner, rows, cols, seenIn) };
    onBoard(puzzle, line);
    return puzzle;
  });
}

function readTile(scanner: Scanner, cells: number): number {
  try {
    return scanner.integer("a tile", 1, cells);
  } catch (error) {
    const typed = scanner.text.slice(scanner.wordStart, scanner.position);
    if (typed !== "0" || !(error instanceof InputError)) throw error;
    return scanner.fail(`${error.reason}: the contest counts tiles from 1, so add 1 to each`);
  }
}

function readTiles(scanner: Scanner, rows: number, cols: number, seenIn: Int32Array): number[] {
  const { caseNumber = 1 } = scanner;
  const tiles: number[] = new Array(rows * cols);
  const takeTile = (tile: number): boolean => {
    if (tile < 1 || tile > tiles.length || seenIn[tile] === caseNumber) return false;
    seenIn[tile] = caseNumber;
    return true;
  };
  const wholeRow = `the ${cols} tiles of a row`;
  for (let row = 0, cell = 0; row < rows; row++) {
    scanner.expectLine(`row ${row + 1} of ${rows}`);
    cell = scanner.plainIntegers(tiles, cell, cell + cols, takeTile);
    for (let col = cell - row * cols; col < cols; col++) {
      if (!scanner.hasWord()) scanner.fail(`expected ${cols} tiles in row ${row + 1}, found ${col}`);
      const tile = readTile(scanner, tiles.length);
      if (!takeTile(tile)) scanner.fail(`tile ${tile} is on the board twice`);
      tiles[cell++] = tile;
    }
    scanner.endLine(wholeRow);
  }
  return tiles;
}

/** Returns a function that takes a file's boards in turn, and throws once their solutions would be too long. */
export function limitTotalBound(): (puzzle: Puzzle, line: number) => void {
  let total = 0;
  let caseNumber = 0;
  // Most files are far below the limit, so boards are measured only once the most that they could need is past it.
  let unmeasured: Puzzle[] = [];
  let most = 0;
  return (puzzle, line) => {
    caseNumber++;
    unmeasured.push(puzzle);
    most += (puzzle.tiles.length * Math.max(puzzle.rows, puzzle.cols)) / 4;
    if (total + most <= MAX_TOTAL_BOUND) return;
    for (const { rows, cols, tiles } of unmeasured)
      total += distanceBound({ rows, cols, homes: new Int32Array(tiles).map((tile) => tile - 1) });
    unmeasured = [];
    most = 0;
    if (total <= MAX_TOTAL_BOUND) return;
    const reason = `the boards so far need more than ${grouped(MAX_TOTAL_BOUND)} moves, the limit for one file`;
    throw new InputError(reason, { line, column: 1, caseNumber });
  };
}

/** Reads contest input, up to gridwright's own limits. Throws an `InputError` for anything else. */
export function parseContest(text: string): Puzzle[] {
  return readBoards(text, MAX_CASES, MAX_SIDE, limitTotalBound());
}
