import type { Random } from "./random.js";

/** One input file of a test set. */
export interface TestFile<Puzzle = unknown> {
  /** Such as `sample` or `edge`. Groups and names have small letters, digits and hyphens. */
  readonly group: string;
  readonly name: string;
  readonly puzzles: readonly Puzzle[];
  /** Only on the file that stands for a scored contest: the options that make `checkCases` give its score. */
  readonly scoring?: object;
}

/** What it takes to hold a contest on a problem, and to find the fault in a contestant's program. */
export interface Contest<Puzzle = unknown, Answer = unknown> {
  readonly title: string;
  /** Where the problem was first set. */
  readonly source: string;
  /** The time limit for one file. */
  readonly seconds: number;
  /** In LaTeX, without the title and the samples. */
  readonly statement: string;
  /** The same files on every call, the smallest cases first. Each is made when it is reached, and is valid input. */
  testSet(): Iterable<TestFile<Puzzle>>;
  /** The cases of a valid file. */
  randomFile(random: Random): Puzzle[];
  /** Simpler cases like this one, the boldest step first. Not all need be valid, and no chain of them is endless. */
  smaller(puzzle: Puzzle): Iterable<Puzzle>;
  /** The jury's answers to a file: the same on every machine. */
  solve(puzzles: readonly Puzzle[]): Answer[];
}

/** Deals cases in order into numbered files, whose weights add up to `limit` at most. */
export function* inFiles<Puzzle>(
  group: string,
  name: string,
  puzzles: Iterable<Puzzle>,
  limit: number,
  weigh: (puzzle: Puzzle) => number = () => 1,
): Iterable<TestFile<Puzzle>> {
  let batch: Puzzle[] = [];
  let weight = 0;
  let number = 0;
  const close = (): TestFile<Puzzle> => ({
    group,
    name: `${name}-${String(++number).padStart(2, "0")}`,
    puzzles: batch,
  });
  for (const puzzle of puzzles) {
    if (batch.length > 0 && weight + weigh(puzzle) > limit) {
      yield close();
      batch = [];
      weight = 0;
    }
    batch.push(puzzle);
    weight += weigh(puzzle);
  }
  if (batch.length > 0) yield close();
}

/** Numbers from `least` up to `value - 1`, each half as far from `value` as the last. */
export function stepsBelow(value: number, least: number): number[] {
  const steps: number[] = [];
  for (let gap = value - least; gap > 0; gap >>= 1) steps.push(value - gap);
  return steps;
}
