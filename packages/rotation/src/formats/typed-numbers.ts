// Some formats take any numbers, and the reader numbers the tiles afresh from 1. A target must have the same numbers as its
// board as they were typed, so those are remembered here. They stay out of the puzzle, which is the same whatever they were.
import type { Puzzle } from "../model/puzzle.js";

const typed = new WeakMap<Puzzle, ArrayLike<number>>();

/** `numbers` has what was typed for tile 1, tile 2 and so on. */
export function typedAs(puzzle: Puzzle, numbers: ArrayLike<number> | undefined): Puzzle {
  const isRenumbered = numbers && (numbers[0] !== 1 || numbers[numbers.length - 1] !== numbers.length);
  if (isRenumbered) typed.set(puzzle, numbers);
  return puzzle;
}

/** Undefined if the tiles have kept their numbers. */
export const typedNumbers = (puzzle: Puzzle): ArrayLike<number> | undefined => typed.get(puzzle);
