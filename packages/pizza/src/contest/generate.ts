import { complete, InputError, MAX_CASES, Random, requireInteger, requireSize } from "@gridwright/io-core";
import { CONTEST_MAX_CASES, CONTEST_MAX_SIZE, MAX_SIZE, type Puzzle } from "../model/puzzle.js";
import { DIFFICULTIES, type Difficulty } from "../solvers/logic/grade.js";
import { encodingOf } from "../solvers/search/encoding.js";
import { ClueMaker } from "./random-clue.js";
import { uniquePuzzle } from "./unique.js";

/** The contest's sizes, with the interesting one most often. */
const CONTEST_SIZES = [1, 2, 2, 3, 3, 3, 3, 3, 3, 3];
/** Larger boards get direct clues, so that no test case turns out too hard to answer. */
const LARGE_DIRECTNESS = 0.4;

const RISING_COUNT = 12;
/** In a rising set, crossed cards come in after this share of the puzzles. */
const FIRST_CROSSED = 1 / 3;

/** What to generate. */
export interface GenerateOptions {
  /** The default is 0. */
  readonly seed?: number;
  /** The default is 20. With `unique` it is 1, or 12 for a set that rises or grows. */
  readonly count?: number;
  /** One side from 1 to 8, or the same twice. By default the contest's sizes are mixed, and a `unique` puzzle is 3×3. */
  readonly size?: number | readonly [number, number];
  /** In place of `size`: the first and the last side of a set that grows evenly. */
  readonly sides?: readonly [number, number];
  /** By default every third case is impossible. */
  readonly kind?: "satisfiable" | "impossible";
  /** Exactly one solution, and no clue that could be dropped. */
  readonly unique?: boolean;
  /** The reasoning that a puzzle takes. It implies `unique`. Two grades give a set that rises evenly from one to the other. */
  readonly difficulty?: Difficulty | readonly [Difficulty, Difficulty];
}

/**
 * Makes puzzles that keep the contest's promises about clues. The same options give the same puzzles. Throws an
 * `InputError` for a bad option.
 *
 * @example generate({ count: 5, size: 3, difficulty: "easy", seed: 1 }).length // 5
 */
export function generate(options: GenerateOptions = {}): Puzzle[] {
  const { seed = 0, kind, difficulty } = options;
  const unique = options.unique === true || difficulty !== undefined;
  const isRising = Array.isArray(difficulty) || options.sides !== undefined;
  const uniqueCount = isRising ? RISING_COUNT : 1;
  const { count = unique ? uniqueCount : CONTEST_MAX_CASES } = options;
  requireInteger("the number of cases", count, 1, MAX_CASES);
  const [size, cols] = options.size === undefined ? [] : requireSize(options.size, 1, MAX_SIZE);
  if (size !== cols) throw new InputError("a pizza board is square: give one side, such as 4");
  if (size && options.sides) throw new InputError("ask for a size or a range of sides, not both");
  const sides = options.sides ? requireSize(options.sides, 1, MAX_SIZE) : size && [size, size];
  const grades = [difficulty ?? []].flat().map((grade) => DIFFICULTIES.indexOf(grade));
  if (grades.includes(-1) || grades.length > 2)
    throw new InputError(`expected a difficulty: ${DIFFICULTIES.join(", ")}`);
  if (grades[0] > grades[1] || (sides && sides[0] > sides[1]))
    throw new InputError("a range goes upwards, such as 3-5 or beginner-hard");
  if (kind !== undefined && kind !== "satisfiable" && kind !== "impossible")
    throw new InputError("expected a kind: satisfiable, impossible");
  if (unique && kind === "impossible") throw new InputError("a puzzle cannot be both unique and impossible");
  const random = new Random(seed);
  return Array.from({ length: count }, (_, index) => {
    const side = sides ? stepOf(index, count, sides[0], sides[1]) : undefined;
    const grade = DIFFICULTIES[stepOf(index, count, grades[0], grades[1] ?? grades[0])];
    const crossed = isRising ? index >= FIRST_CROSSED * count : undefined;
    if (unique) return uniquePuzzle(side ?? CONTEST_MAX_SIZE, grade, random, crossed);
    return testCase(
      side ?? random.pick(CONTEST_SIZES),
      kind === undefined ? index % 3 === 2 : kind === "impossible",
      random,
    );
  });
}

/** The value for item `index` of `count`, so that each from `low` to `high` gets an equal share. Too few items still reach both ends. */
function stepOf(index: number, count: number, low: number, high: number): number {
  const steps = high - low + 1;
  return (
    low +
    (count >= steps
      ? Math.floor((index * steps) / count)
      : Math.round((index * (steps - 1)) / Math.max(1, count - 1)))
  );
}

/** Clues that hold on a hidden board. In an impossible case, some that need not are swapped in until no board is left. */
function testCase(size: number, impossible: boolean, random: Random): Puzzle {
  const cells = size * size;
  const maker = new ClueMaker(size, random);
  maker.directness = size > CONTEST_MAX_SIZE ? LARGE_DIRECTNESS : 0;
  const hidden = random.permutation(cells);
  const made = Array.from({ length: random.between(impossible ? Math.ceil(cells / 2) : 0, cells) }, () =>
    maker.make(hidden),
  );
  while (impossible) {
    const encoding = encodingOf(
      size,
      made.map(({ pattern }) => pattern),
    );
    if (!complete(encoding.solver.solve())) break;
    made[random.between(0, made.length - 1)] = maker.make(undefined, encoding.pieces());
  }
  return { size, clues: made.map(({ clue }) => clue) };
}
