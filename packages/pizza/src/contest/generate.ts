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

/** What to generate. */
export interface GenerateOptions {
  /** The default is 0. */
  readonly seed?: number;
  /** The default is 20, or 1 with `unique`. */
  readonly count?: number;
  /** One side from 1 to 8, or the same twice. By default the contest's sizes are mixed, and a `unique` puzzle is 3×3. */
  readonly size?: number | readonly [number, number];
  /** By default every third case is impossible. */
  readonly kind?: "satisfiable" | "impossible";
  /** Exactly one solution, and no clue that could be dropped. */
  readonly unique?: boolean;
  /** The reasoning that a puzzle takes. It implies `unique`. */
  readonly difficulty?: Difficulty;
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
  const { count = unique ? 1 : CONTEST_MAX_CASES } = options;
  requireInteger("the number of cases", count, 1, MAX_CASES);
  const [size, cols] = options.size === undefined ? [] : requireSize(options.size, 1, MAX_SIZE);
  if (size !== cols) throw new InputError("a pizza board is square: give one side, such as 4");
  if (difficulty !== undefined && !DIFFICULTIES.includes(difficulty))
    throw new InputError(`expected a difficulty: ${DIFFICULTIES.join(", ")}`);
  if (kind !== undefined && kind !== "satisfiable" && kind !== "impossible")
    throw new InputError("expected a kind: satisfiable, impossible");
  if (unique && kind === "impossible") throw new InputError("a puzzle cannot be both unique and impossible");
  const random = new Random(seed);
  return Array.from({ length: count }, (_, index) => {
    if (unique) return uniquePuzzle(size ?? CONTEST_MAX_SIZE, difficulty, random);
    return testCase(
      size ?? random.pick(CONTEST_SIZES),
      kind === undefined ? index % 3 === 2 : kind === "impossible",
      random,
    );
  });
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
