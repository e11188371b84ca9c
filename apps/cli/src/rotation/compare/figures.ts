// The arithmetic of comparing outputs.
import type { Summary } from "@gridwright/rotation";

/** With no more shapes than this, each is a class of its own. */
const FEW_SHAPES = 10;
/** Otherwise the classes end at these numbers of cells. */
const CLASS_ENDS = [9, 25, 50, 100, 200, 400, 800, 1600, 10_000, 40_000];

export interface Board {
  readonly rows: number;
  readonly cols: number;
  readonly bound: number;
}

export interface Entrant {
  readonly name: string;
  /** For each case: the moves, or why it was rejected. A board that is rightly called unreachable has neither. */
  readonly results: readonly (number | string | undefined)[];
  readonly summary: Summary;
  /** For a program: its processor time, and how its run failed if it did. */
  readonly seconds?: number;
  readonly failure?: string;
}

export interface SizeClass {
  readonly name: string;
  /** The mean of its boards. */
  readonly cells: number;
  readonly cases: readonly number[];
}

export const cellsOf = ({ rows, cols }: Board): number => rows * cols;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function sizeClasses(boards: readonly Board[]): SizeClass[] {
  const shapeOf = ({ rows, cols }: Board): string => `${rows}×${cols}`;
  const rangeOf = (board: Board): string => {
    const at = CLASS_ENDS.findIndex((end) => cellsOf(board) <= end);
    return `${(CLASS_ENDS[at - 1] ?? 3) + 1} to ${CLASS_ENDS[at]} cells`;
  };
  const nameOf = new Set(boards.map(shapeOf)).size <= FEW_SHAPES ? shapeOf : rangeOf;
  const classes = new Map<string, number[]>();
  for (const [index, board] of boards.entries()) {
    const cases = classes.get(nameOf(board)) ?? [];
    classes.set(nameOf(board), cases);
    cases.push(index);
  }
  return Array.from(classes, ([name, cases]) => ({
    name,
    cases,
    cells: mean(cases.map((index) => cellsOf(boards[index]))),
  })).sort((a, b) => a.cells - b.cells);
}

/** The logarithm of (moves + 1) / (other + 1), for each of these cases where both are numbers. The 1 keeps a sorted board in. */
export function logRatios(
  { results }: Entrant,
  other: (index: number) => unknown,
  cases: readonly number[],
): number[] {
  return cases.flatMap((index) => {
    const own = results[index];
    const against = other(index);
    return typeof own === "number" && typeof against === "number" ? Math.log((own + 1) / (against + 1)) : [];
  });
}

export const asPercent = (logRatio: number): number => 100 * Math.expm1(logRatio);

/** Student's t for a two-sided 95% interval, by degrees of freedom. Past the table, the formula is within 1%. */
const studentT = (freedom: number): number =>
  [12.71, 4.3, 3.18, 2.78, 2.57, 2.45][freedom - 1] ?? 1.96 + 2.7 / freedom;

/** The geometric mean of the ratios, and the ends of its 95% confidence interval, as changes in percent. */
export function changeOf(logs: readonly number[]): { change: number; low: number; high: number } {
  const middle = mean(logs);
  const variance = mean(logs.map((value) => (value - middle) ** 2));
  const margin =
    logs.length < 2
      ? Number.POSITIVE_INFINITY
      : studentT(logs.length - 1) * Math.sqrt(variance / (logs.length - 1));
  return { change: asPercent(middle), low: asPercent(middle - margin), high: asPercent(middle + margin) };
}

/** How much worse `own` is than `other` on one case: above 0 if it is. A rejection is worse than any solution. */
export function lossOf(own: Entrant["results"][number], other: Entrant["results"][number]): number {
  if (typeof own === "number" && typeof other === "number") return Math.log((own + 1) / (other + 1));
  if (typeof own === typeof other) return 0;
  return typeof own === "string" ? Number.MAX_VALUE : -Number.MAX_VALUE;
}

export function tally(
  { results }: Entrant,
  first: Entrant,
): { accepted: number; better: number; worse: number } {
  const losses = results.map((own, index) => lossOf(own, first.results[index]));
  return {
    accepted: results.filter((own) => typeof own !== "string").length,
    better: losses.filter((loss) => loss < 0).length,
    worse: losses.filter((loss) => loss > 0).length,
  };
}

/**
 * Those of `cases` that every entrant solves. Figures that stand side by side are over these, or else giving up on a hard board
 * would look like a gain. An entrant that solves none of them has no figure, and takes none from the others.
 */
export function solvedByAll(entrants: readonly Entrant[], cases: readonly number[]): number[] {
  const solves = ({ results }: Entrant, index: number): boolean => typeof results[index] === "number";
  const counted = entrants.filter((each) => cases.some((index) => solves(each, index)));
  return counted.length === 0 ? [] : cases.filter((index) => counted.every((each) => solves(each, index)));
}
