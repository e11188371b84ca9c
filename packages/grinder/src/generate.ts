import { InputError, MAX_CASES, Random, requireInteger, requireSize } from "@gridwright/io-core";
import { CONTEST_MAX_CELLS, MAX_CELLS, type Puzzle } from "./puzzle.js";

const KINDS = ["feasible", "impossible", "border"] as const;
type Kind = (typeof KINDS)[number];

/** What to generate. */
export interface GenerateOptions {
  /** The default is 0. */
  readonly seed?: number;
  /** The default is 20, or 1 if a size is given. */
  readonly count?: number;
  /** One side, or rows and columns. By default they vary, and the file keeps to the contest's limit. */
  readonly size?: number | readonly [number, number];
  /** A `border` case has just enough `U` or `R`, or one too few. By default the three kinds take turns. */
  readonly kind?: Kind;
}

/**
 * Makes floors. The same options give the same floors. Throws an `InputError` for a bad option.
 *
 * @example generate({ count: 5, seed: 1 }).length // 5
 */
export function generate(options: GenerateOptions = {}): Puzzle[] {
  const { seed = 0, size, count = size === undefined ? 20 : 1, kind } = options;
  const shape = size === undefined || size === null ? undefined : requireSize(size, 1, MAX_CELLS);
  requireInteger("the number of cases", count, 1, MAX_CASES);
  if (kind !== undefined && !KINDS.includes(kind))
    throw new InputError(`expected a kind: ${KINDS.join(", ")}`);
  if (shape && count * shape[0] * shape[1] > MAX_CELLS)
    throw new InputError("that is more than 100 million cells, the limit for one file");
  if (kind === "impossible" && shape && shape[0] * shape[1] === 1)
    throw new InputError("a 1×1 floor is never impossible");
  const random = new Random(seed);
  const fewestCells = kind === "impossible" ? 2 : 1;
  const mostCells = Math.max(fewestCells, Math.floor(CONTEST_MAX_CELLS / count));
  return Array.from({ length: count }, (_, index) => {
    const [rows, cols] = shape ?? randomShape(fewestCells, mostCells, random);
    return randomBelts(rows, cols, kind ?? KINDS[index % KINDS.length], random);
  });
}

/** Sizes are even on a logarithmic scale, so that tiny, thin and large floors all turn up. */
function randomShape(fewestCells: number, mostCells: number, random: Random): [number, number] {
  const cells = Math.max(fewestCells, Math.floor((mostCells + 1) ** random.fraction()));
  const rows = Math.floor((cells + 1) ** random.fraction());
  return [rows, Math.max(Math.floor(cells / rows), Math.ceil(fewestCells / rows))];
}

function randomBelts(rows: number, cols: number, kind: Kind, random: Random): Puzzle {
  const needs = [rows - 1, cols - 1];
  const belts = [...needs, 0, 0];
  let takers = [0, 1, 2, 3];
  if (kind !== "feasible" && rows * cols > 1) {
    const scarce = random.pick([0, 1].filter((belt) => needs[belt] > 0));
    belts[scarce] -= kind === "border" ? random.between(0, 1) : random.between(1, needs[scarce]);
    takers = takers.filter((belt) => belt !== scarce);
  }
  const spare = rows * cols - 1 - belts[0] - belts[1];
  const cuts = [0, ...takers.slice(1).map(() => random.between(0, spare)), spare].sort((a, b) => a - b);
  for (const [index, belt] of takers.entries()) belts[belt] += cuts[index + 1] - cuts[index];
  const [up, right, down, left] = belts;
  return { rows, cols, up, right, down, left };
}
