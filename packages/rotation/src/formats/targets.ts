import { counted, InputError } from "@gridwright/io-core";
import type { Puzzle, Target } from "../model/puzzle.js";
import { parseContest } from "./contest-input.js";
import { byLabel, countEach, type Label, labelOf, typedTiles } from "./labels.js";
import { type ParseOptions, readGrids } from "./parse.js";
import { faultAt } from "./pasted/lines.js";
import { readParagraphs } from "./pasted/paragraphs.js";
import { gridsOf } from "./pasted/read-grids.js";
import { noteTitles } from "./pasted/read-pasted.js";
import { facingOf } from "./pasted/tiles.js";
import { parseTwiddle } from "./twiddle/read-ids.js";

const ANY_TILE = "*";

/** A target as it was typed. */
interface Typed {
  readonly rows: number;
  readonly cols: number;
  readonly labels: readonly Label[];
  readonly isTurned?: boolean;
}

/**
 * Reads the arrangement that each puzzle is to reach, for the `target` option. `text` holds one board, or one for each
 * puzzle, in any form that `parse` reads. In a grid, `*` marks a cell where any tile may end that is not named.
 * Throws an `InputError` unless each has its puzzle's shape and tiles, all upright.
 *
 * @example parseTargets(parse("1 2 3\n4 5 6"), "4 1 3\n5 2 6") // [[4, 1, 3, 5, 2, 6]]
 */
export function parseTargets(puzzles: readonly Puzzle[], text: string, options: ParseOptions = {}): Target[] {
  const targets =
    parseTwiddle(text, options.block, options.onNote)?.map(typedOf) ??
    readGrids(
      text,
      (bare) => parseContest(bare).map(typedOf),
      () => readPastedTargets(puzzles, text, options),
    );
  if (targets.length !== 1 && targets.length !== puzzles.length)
    throw new InputError(
      `expected one target, or one for each of ${counted(puzzles.length, "case")}, found ${targets.length}`,
    );
  return puzzles.map((puzzle, index) => {
    const target = targets[index] ?? targets[0];
    const onBoard = typedTiles(puzzle);
    const fault = mismatch(puzzle, onBoard, target);
    if (fault) throw new InputError(fault, { caseNumber: index + 1 });
    const tileOf = new Map(onBoard.map((label, cell) => [label, puzzle.tiles[cell]]));
    return target.labels.map((label) => tileOf.get(label) ?? null);
  });
}

const typedOf = (target: Puzzle): Typed => ({
  rows: target.rows,
  cols: target.cols,
  labels: typedTiles(target),
  isTurned: target.facings?.some(Boolean),
});

/** A target need not be a board by itself. It only needs the shape of a puzzle. */
function readPastedTargets(puzzles: readonly Puzzle[], text: string, { onNote }: ParseOptions): Typed[] {
  const shapes = new Set(puzzles.map(shapeOf));
  const pasted = readParagraphs(text);
  const grids = gridsOf(pasted, (grid) => {
    if (!shapes.has(shapeOf(grid))) throw faultAt(otherShape(puzzles[0], grid), grid.words[0]);
  });
  noteTitles(pasted.titles, onNote);
  return grids.map(({ rows, cols, words }) => ({
    rows,
    cols,
    labels: words.map((word) => labelOf(word.text)),
    isTurned: words.some((word) => facingOf(word) > 0),
  }));
}

type Shape = Pick<Puzzle, "rows" | "cols">;

const shapeOf = ({ rows, cols }: Shape): string => `${rows}×${cols}`;

const otherShape = (puzzle: Shape, target: Shape): string =>
  `the target is ${shapeOf(target)}, but the board is ${shapeOf(puzzle)}`;

function mismatch(puzzle: Puzzle, onBoard: readonly Label[], target: Typed): string | undefined {
  if (target.isTurned) return "a target's tiles must all face up";
  if (shapeOf(target) !== shapeOf(puzzle)) return otherShape(puzzle, target);
  const had = countEach(onBoard);
  const wanted = countEach(target.labels);
  const isPartial = wanted.delete(ANY_TILE);
  const [odd] = [...wanted.keys(), ...(isPartial ? [] : had.keys())]
    .filter((label) => had.get(label) !== wanted.get(label))
    .sort(byLabel);
  if (odd === undefined) return undefined;
  const tiles = `${counted(wanted.get(odd) ?? 0, "tile")} ${typeof odd === "number" ? "numbered" : "lettered"} ${odd}`;
  const rule = isPartial ? "all or none of each of the board's tiles" : "the same tiles as the board";
  return `the target needs ${rule}, but has ${tiles} where the board has ${had.get(odd) ?? 0}`;
}
