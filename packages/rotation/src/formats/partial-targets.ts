import { counted, InputError, openText, quote } from "@gridwright/io-core";
import type { Puzzle, Target } from "../model/puzzle.js";
import { toGame } from "../model/to-game.js";
import { typedNumbers } from "./typed-numbers.js";

interface Line {
  readonly words: readonly string[];
  readonly line: number;
}

/** Reads grids in which `*` stands for any tile: one for all the puzzles or one for each, with or without the lines of their sizes. */
export function readPartialTargets(puzzles: readonly Puzzle[], text: string): Target[] {
  const lines = linesOf(text);
  if (lines[0].words.length === 1) lines.shift();
  const allRows = puzzles.reduce((sum, { rows }) => sum + rows, 0);
  const isOneEach = [allRows, allRows + puzzles.length].includes(lines.length);
  const sizeLines = +(lines.length === (isOneEach ? allRows + puzzles.length : puzzles[0].rows + 1));
  let start = 0;
  return puzzles.map((puzzle, index) => {
    const end = isOneEach ? start + sizeLines + puzzle.rows : lines.length;
    const own = lines.slice(start, end);
    if (isOneEach) start = end;
    return readGrid(
      puzzle,
      own,
      sizeLines > 0 && String(own[0].words) === String([puzzle.rows, puzzle.cols]),
      index + 1,
    );
  });
}

function linesOf(text: string): Line[] {
  const [scanner, lines] = [openText(text), [] as Line[]];
  while (scanner.nextLine()) {
    const words: string[] = [];
    while (scanner.hasWord()) {
      words.push(scanner.word(""));
      if (!/^(\d+|\*)$/.test(words[words.length - 1]))
        scanner.fail(`expected a tile or *, found ${quote(words[words.length - 1])}`);
    }
    lines.push({ words, line: scanner.line });
  }
  return lines;
}

function readGrid(puzzle: Puzzle, lines: readonly Line[], hasSize: boolean, caseNumber: number): Target {
  const { rows, cols, tiles } = puzzle;
  const grid = lines.slice(+hasSize);
  const fail = (reason: string, line?: number): never => {
    throw new InputError(reason, { caseNumber, line, column: line && 1 });
  };
  if (grid.length !== rows)
    fail(`the target has ${counted(grid.length, "row")}, but the board is ${rows}×${cols}`);
  const typed = typedNumbers(puzzle);
  const tileOf = new Map(tiles.map((tile) => [typed?.[tile - 1] ?? tile, tile]));
  const target = grid.flatMap(({ words, line }) => {
    if (words.length !== cols)
      fail(
        `the target has ${counted(words.length, "cell")} in this row, but the board is ${rows}×${cols}`,
        line,
      );
    return words.map((word) =>
      word === "*" ? null : (tileOf.get(Number(word)) ?? fail(`the board has no tile ${quote(word)}`, line)),
    );
  });
  try {
    toGame(puzzle, target);
  } catch (error) {
    fail((error as Error).message);
  }
  return target;
}
