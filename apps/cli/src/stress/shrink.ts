/** A file on which a program failed. */
interface Fault<Puzzle> {
  readonly puzzles: readonly Puzzle[];
  /** The index of the case to blame, if the verdict names one. */
  readonly culprit?: number;
}

/** A file of more cases than this is thinned in this many parts, and only its ends are made smaller. */
const FEW = 8;

export interface Shrinking<Puzzle, Found> {
  /** The fault that a file shows, if it is valid input and does. */
  attempt(puzzles: readonly Puzzle[]): Promise<Found | undefined>;
  smaller(puzzle: Puzzle): Iterable<Puzzle>;
  hasTime(): boolean;
}

/** Drops cases, then makes those that are left smaller, for as long as the program still fails. */
export async function shrink<Puzzle, Found extends Fault<Puzzle>>(
  first: Found,
  { attempt, smaller, hasTime }: Shrinking<Puzzle, Found>,
): Promise<Found> {
  let best = first;
  const adopt = async (puzzles: readonly Puzzle[]): Promise<boolean> => {
    const found = hasTime() && puzzles.length > 0 && (await attempt(puzzles));
    if (found) best = found;
    return Boolean(found);
  };
  const adoptFirst = async (files: Iterable<readonly Puzzle[]>): Promise<boolean> => {
    for (const file of files) {
      if (!hasTime()) break;
      if (await adopt(file)) return true;
    }
    return false;
  };
  /** Goes on from each file that still fails, until none of the next ones does. */
  const descend = async (nextFiles: () => Iterable<readonly Puzzle[]>): Promise<void> => {
    if (await adoptFirst(nextFiles())) await descend(nextFiles);
  };
  /** Finds by bisection the fewest cases at one end that still fail. */
  const trim = async (keep: (count: number) => readonly Puzzle[]): Promise<void> => {
    for (let tooFew = 0; best.puzzles.length - tooFew > 1 && hasTime(); ) {
      const count = (tooFew + best.puzzles.length) >> 1;
      if (!(await adopt(keep(count)))) tooFew = count;
    }
  };

  await adoptFirst(likelyFiles(best));
  await trim((count) => best.puzzles.slice(0, count));
  await trim((count) => best.puzzles.slice(-count));
  await descend(() => withoutEachPart(best.puzzles));
  await descend(() => withSmallerCase(best.puzzles, smaller));
  return best;
}

/** The case to blame alone, then after the one before it, from which a program may have kept something. */
function likelyFiles<Puzzle>({ puzzles, culprit = 0 }: Fault<Puzzle>): (readonly Puzzle[])[] {
  const files = [1, 2].map((count) => puzzles.slice(Math.max(0, culprit + 1 - count), culprit + 1));
  return files.filter(({ length }) => length < puzzles.length);
}

function* withoutEachPart<Puzzle>(puzzles: readonly Puzzle[]): Iterable<readonly Puzzle[]> {
  const size = Math.ceil(puzzles.length / FEW);
  for (let start = 0; start < puzzles.length; start += size) yield puzzles.toSpliced(start, size);
}

function* withSmallerCase<Puzzle>(
  puzzles: readonly Puzzle[],
  smaller: (puzzle: Puzzle) => Iterable<Puzzle>,
): Iterable<readonly Puzzle[]> {
  for (const index of puzzles.length > FEW ? [0, puzzles.length - 1] : puzzles.keys()) {
    for (const simpler of smaller(puzzles[index])) yield puzzles.with(index, simpler);
  }
}
