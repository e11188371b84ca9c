import { counted, grouped } from "@gridwright/io-core";
import type { Answer, Move } from "@gridwright/rotation";

/** How a game stands. After the player's `own` moves, so many of the solver's moves `ahead` are being `watched`. */
export interface Standing {
  readonly own: number;
  readonly watched: number;
  readonly ahead: number;
  readonly strays: number;
  readonly best?: Answer;
  readonly hint?: Move;
  readonly isSearching: boolean;
}

const describeTurn = ({ row, col, clockwise }: Move): string =>
  `Turn the block at row ${row + 1}, column ${col + 1} ${clockwise ? "clockwise" : "anticlockwise"}.`;

function describeEnd(own: number, watched: number, best: Answer | undefined): string {
  if (watched > 0)
    return `Sorted by ${own > 0 ? `your ${counted(own, "move")} and ` : ""}the solver's ${counted(watched, "move")}.`;
  const over = best?.status === "solved" && best.shortest ? own - best.moves.length : undefined;
  return `Sorted in ${counted(own, "move")}${over === undefined ? "" : over === 0 ? ", which is par" : `, ${grouped(over)} over par`}.`;
}

export function headline({ own, watched, ahead, strays, best, hint, isSearching }: Standing): string {
  if (strays === 0) return describeEnd(own, watched, best);
  if (best?.status === "impossible")
    return `No moves can sort this board${best.reason ? `: ${best.reason}` : ""}.`;
  if (isSearching) return "Searching…";
  if (hint) return describeTurn(hint);
  const position = watched > 0 ? `The solver's move ${grouped(watched)} of ${grouped(ahead)}. ` : "";
  return `${position}${strays === 1 ? "1 tile is" : `${grouped(strays)} tiles are`} out of place.`;
}
