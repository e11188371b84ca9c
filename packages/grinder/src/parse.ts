import { grouped, MAX_CASES, readCases, withoutQuotes } from "@gridwright/io-core";
import { beltSumFault, MAX_CELLS, type Puzzle } from "./puzzle.js";

/**
 * Reads contest input. Throws an `InputError` for anything else.
 *
 * @example parse("1\n1 2 0 1 0 0\n")[0].right // 1
 */
export function parse(text: string): Puzzle[] {
  return readFloors(text, MAX_CASES, MAX_CELLS, (puzzle) => puzzle);
}

/** Gives what `take` makes of each valid puzzle, so a caller need not keep the puzzles. */
export function readFloors<T>(
  text: string,
  maxCases: number,
  maxCells: number,
  take: (puzzle: Puzzle) => T,
): T[] {
  let cells = 0;
  return readCases(withoutQuotes(text), maxCases, (scanner) => {
    const rows = scanner.integer("the number of rows", 1, maxCells);
    const sizeStart = scanner.wordStart;
    const cols = scanner.integer("the number of columns", 1, maxCells);
    cells += rows * cols;
    if (cells > maxCells) {
      scanner.fail(
        `this floor brings the file to ${grouped(cells)} cells, past the limit of ${grouped(maxCells)}`,
        sizeStart,
      );
    }
    const up = scanner.integer("the number of U belts", 0, maxCells);
    const beltsStart = scanner.wordStart;
    const right = scanner.integer("the number of R belts", 0, maxCells);
    const down = scanner.integer("the number of D belts", 0, maxCells);
    const left = scanner.integer("the number of L belts", 0, maxCells);
    scanner.endLine("six numbers");
    const puzzle = { rows, cols, up, right, down, left };
    const fault = beltSumFault(puzzle);
    if (fault) scanner.fail(fault, beltsStart);
    return take(puzzle);
  });
}
