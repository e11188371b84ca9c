import { fatesOf, type Puzzle } from "@gridwright/grinder";
import { Random } from "@gridwright/io-core";
import { beltsLeft, cellsOf, EMPTY } from "./belts.js";

/** The cells that all the attempts at finishing a floor may look at together. */
const MAX_WORK = 2e6;

/** The belt to lay in one cell. */
export interface Hint {
  readonly cell: number;
  readonly belt: string;
  /** Whether all the player's belts can stay. If not, the hint changes one of them to the solver's. */
  readonly keepsBelts: boolean;
}

/** The cell that a belt leads to, or -1 off the floor. */
function nextCell({ rows, cols }: Puzzle, cell: number, belt: string): number {
  let row = Math.floor(cell / cols);
  let col = cell % cols;
  if (belt === "U") row--;
  if (belt === "D") row++;
  if (belt === "L") col--;
  if (belt === "R") col++;
  return row < 0 || col < 0 || row >= rows || col >= cols ? -1 : row * cols + col;
}

/** A randomised greedy attempt. It lays belts into cells that drain, and favours those of which most are left. */
function finish(puzzle: Puzzle, floor: string, random: Random): Hint | undefined {
  const cells = [...cellsOf(floor)];
  const stock = beltsLeft(puzzle, floor);
  const drains = fatesOf(floor).flatMap((row) => row.map((fate) => fate === "drains"));
  let first: Hint | undefined;
  while (cells.includes(EMPTY)) {
    const options = cells.flatMap((laid, cell) =>
      laid === EMPTY
        ? [..."URDL"]
            .filter((belt) => stock[belt] > 0 && drains[nextCell(puzzle, cell, belt)])
            .map((belt) => ({ cell, belt }))
        : [],
    );
    if (options.length === 0) return undefined;
    // The grinder is at the top right, so U and R can always be used later, and the other two cannot.
    const weights = options.map(
      ({ belt }) => random.fraction() * stock[belt] * ("DL".includes(belt) ? 3 : 1),
    );
    const { cell, belt } = options[weights.indexOf(Math.max(...weights))];
    first ??= { cell, belt, keepsBelts: true };
    cells[cell] = belt;
    stock[belt]--;
    for (const joined = [cell]; joined.length > 0; ) {
      const to = joined.pop() as number;
      drains[to] = true;
      for (const way of "URDL") {
        const from = nextCell(puzzle, to, way);
        if (from >= 0 && !drains[from] && cells[from] !== EMPTY && nextCell(puzzle, from, cells[from]) === to)
          joined.push(from);
      }
    }
  }
  return drains.every(Boolean) ? first : undefined;
}

/** A belt that goes on from the player's own, if some way to finish those is found. Otherwise one of `solution`'s. */
export function hintFor(puzzle: Puzzle, floor: string, solution: string): Hint | undefined {
  const own = cellsOf(floor);
  const solved = cellsOf(solution);
  const differing = [...solved].flatMap((belt, cell) => (own[cell] === belt ? [] : cell));
  const wrong = differing.filter((cell) => own[cell] !== EMPTY);
  const fates = fatesOf(floor).flat();
  const random = new Random(0);
  for (let work = own.length ** 2; wrong.length > 0 && work < MAX_WORK; work += own.length ** 2 + 2000) {
    const found = finish(puzzle, floor, random);
    if (found) return found;
  }
  const cell =
    wrong.find((at) => fates[at] === "loops" || fates[at] === "falls") ??
    wrong[0] ??
    differing.find((at) => fates[nextCell(puzzle, at, solved[at])] === "drains");
  return cell === undefined ? undefined : { cell, belt: solved[cell], keepsBelts: wrong.length === 0 };
}
