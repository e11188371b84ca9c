import { counted, InputError } from "@gridwright/io-core";
import type { Puzzle, Target } from "../model/puzzle.js";
import { type ParseOptions, parse } from "./parse.js";
import { readPartialTargets } from "./partial-targets.js";
import { typedNumbers } from "./typed-numbers.js";

/**
 * Reads the arrangement that each puzzle is to reach, for the `target` option. `text` holds one board, or one for each
 * puzzle, in any form that `parse` reads. In a grid, `*` marks a cell where any tile may end that is not named.
 * Throws an `InputError` unless each has its puzzle's shape and tiles, all
 * upright.
 *
 * @example parseTargets(parse("1 2 3\n4 5 6"), "4 1 3\n5 2 6") // [[4, 1, 3, 5, 2, 6]]
 */
export function parseTargets(puzzles: readonly Puzzle[], text: string, options?: ParseOptions): Target[] {
  if (/(^|[\s,;])\*([\s,;]|$)/.test(text)) return readPartialTargets(puzzles, text);
  const targets = parse(text, options);
  if (targets.length !== 1 && targets.length !== puzzles.length)
    throw new InputError(
      `expected one target, or one for each of ${counted(puzzles.length, "case")}, found ${targets.length}`,
    );
  return puzzles.map((puzzle, index) => {
    const target = targets[index] ?? targets[0];
    const fault = mismatch(puzzle, target);
    if (fault) throw new InputError(fault, { caseNumber: index + 1 });
    return target.tiles;
  });
}

function mismatch(puzzle: Puzzle, target: Puzzle): string | undefined {
  if (target.facings?.some(Boolean)) return "a target's tiles must all face up";
  if (target.rows !== puzzle.rows || target.cols !== puzzle.cols)
    return `the target is ${target.rows}×${target.cols}, but the board is ${puzzle.rows}×${puzzle.cols}`;
  const [had, wanted] = [puzzle, target].map(sortedAsTyped);
  const at = had.findIndex((number, index) => number !== wanted[index]);
  if (at < 0) return undefined;
  const odd = Math.min(had[at], wanted[at]);
  const [onBoard, inTarget] = [had, wanted].map((tiles) => tiles.filter((number) => number === odd).length);
  return `the target needs the same tiles as the board, but has ${counted(inTarget, "tile")} numbered ${odd} where the board has ${onBoard}`;
}

function sortedAsTyped(puzzle: Puzzle): Float64Array {
  const numbers = typedNumbers(puzzle);
  return new Float64Array(puzzle.tiles).map((tile) => numbers?.[tile - 1] ?? tile).sort();
}
