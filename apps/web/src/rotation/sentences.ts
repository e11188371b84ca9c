// What Play says of a game of rotation.
import { counted, grouped } from "@gridwright/io-core";
import type { Answer, Move } from "@gridwright/rotation";
import { listed } from "../listed.js";
import type { Path } from "./rules.js";

export const describeTurn = ({ row, col, clockwise }: Move): string =>
  `Turn the block at row ${row + 1}, column ${col + 1} ${clockwise ? "clockwise" : "anticlockwise"}.`;

function describeBest(best: Answer | undefined): string {
  if (best?.status !== "solved") return "";
  return `${best.shortest ? "Par" : "The best known"} is ${grouped(best.moves.length)}.`;
}

/** Such as "5 moves, 2 from hints". */
function describeMoves({ path, solvers, hinted, taught }: Path): string {
  const sources: [number, string][] = [
    [hinted, "from hints"],
    [taught, "by the method"],
    [solvers, "from the solver"],
  ];
  const helped = sources.flatMap(([count, source]) => (count > 0 ? `${grouped(count)} ${source}` : []));
  return [counted(path.length, "move"), listed(helped)].filter(Boolean).join(", ");
}

export const describeStanding = (made: Path, best: Answer | undefined): string =>
  `${describeMoves(made)}. ${describeBest(best)}`;

const hadHelp = ({ solvers, hinted, taught }: Path): boolean => solvers + hinted + taught > 0;

const parOf = (best: Answer | undefined): number | undefined =>
  best?.status === "solved" && best.shortest ? best.moves.length : undefined;

export function describeSorted(made: Path, best: Answer | undefined): string {
  if (made.path.length === 0) return "This board is sorted already.";
  if (!hadHelp(made) && made.path.length === parOf(best))
    return `Sorted in ${describeMoves(made)}, which is par.`;
  return `Sorted in ${describeStanding(made, best)}`;
}

/** How the game ended. Stars are for a game without help, on a board whose par is known. */
export interface Ending {
  readonly title: string;
  readonly stars?: number;
  /** The words for a second try, unless there is nothing to better. */
  readonly retry?: string;
}

export function endingOf(made: Path, best: Answer | undefined): Ending {
  const { length } = made.path;
  const par = parOf(best);
  if (hadHelp(made)) return { title: "Sorted!", retry: "Try it alone" };
  if (length === par) return { title: "Perfect!", stars: 3 };
  if (par === undefined) return { title: "Sorted!", retry: "Try again" };
  return { title: "Sorted!", stars: length <= 2 * par ? 2 : 1, retry: "Try again" };
}
