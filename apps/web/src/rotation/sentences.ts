// What Play says of a game of rotation.
import { counted, grouped } from "@gridwright/io-core";
import type { Answer, Move } from "@gridwright/rotation";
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
  return [counted(path.length, "move"), new Intl.ListFormat("en-GB").format(helped)]
    .filter(Boolean)
    .join(", ");
}

export const describeStanding = (made: Path, best: Answer | undefined): string =>
  `${describeMoves(made)}. ${describeBest(best)}`;

export const hadHelp = ({ solvers, hinted, taught }: Path): boolean => solvers + hinted + taught > 0;

export const parOf = (best: Answer | undefined): number | undefined =>
  best?.status === "solved" && best.shortest ? best.moves.length : undefined;

export function describeSorted(made: Path, best: Answer | undefined): string {
  if (made.path.length === 0) return "This board is sorted already.";
  if (!hadHelp(made) && made.path.length === parOf(best))
    return `Sorted in ${describeMoves(made)}, which is par.`;
  return `Sorted in ${describeStanding(made, best)}`;
}
