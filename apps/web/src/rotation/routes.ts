// The shortest way that is known from any position, out of the solutions that searches have found.
import { type Answer, MoveList, type Solution } from "@gridwright/rotation";

/** A solution from the start, of which the first `from` moves were given. After those, at least `lowerBound` are needed. */
export interface Line {
  readonly moves: Uint32Array;
  readonly from: number;
  readonly lowerBound: number;
}

export const NO_MOVES: MoveList = MoveList.from([]);

export const solutionOf = (moves: MoveList, lowerBound: number): Solution => ({
  status: "solved",
  moves,
  lowerBound: Math.min(moves.length, lowerBound),
  shortest: moves.length <= lowerBound,
});

/** The shorter of the two, with the higher bound. Of two as long, it is the one that was `kept`. */
export function better(kept: Answer | undefined, found: Answer): Answer {
  if (found.status !== "solved") return kept ?? found;
  // An answer from the worker is a copy, which has lost its methods.
  const moves = new MoveList(found.moves.packed);
  if (kept?.status !== "solved") return solutionOf(moves, found.lowerBound);
  if (moves.length >= kept.moves.length && found.lowerBound <= kept.lowerBound) return kept;
  return solutionOf(
    moves.length < kept.moves.length ? moves : kept.moves,
    Math.max(kept.lowerBound, found.lowerBound),
  );
}

/** The line as a solution from the start. Its given moves can only have brought the goal nearer by their number. */
export const fromStart = (line: Line): Solution => routeAlong(NO_MOVES, line);

/** From the position after `own`: back to where that left the line, and on along it. */
function routeAlong(own: MoveList, { moves, from, lowerBound }: Line): Solution {
  let shared = 0;
  while (shared < own.length && own.packed[shared] === moves[shared]) shared++;
  const back = own.slice(shared).inverse();
  const away = back.length + Math.abs(shared - from);
  return solutionOf(back.concat(new MoveList(moves).slice(shared)), Math.max(0, lowerBound - away));
}

function linesOf(line: Line | undefined, best: Answer | undefined): Line[] {
  const whole =
    best?.status === "solved" ? [{ moves: best.moves.packed, from: 0, lowerBound: best.lowerBound }] : [];
  return line ? [...whole, line] : whole;
}

/** The shortest way that is known from the position after `own`, with the highest bound. */
export function routeFrom(
  own: MoveList,
  line: Line | undefined,
  best: Answer | undefined,
): Solution | undefined {
  const routes = linesOf(line, best).map((known) => routeAlong(own, known));
  return routes.reduce<Answer | undefined>(better, undefined) as Solution | undefined;
}

/** Whether `own` is on a way that a search has found, so that one hint leads on to the next with no new search. */
export const followsLine = (own: MoveList, line: Line | undefined, best: Answer | undefined): boolean =>
  linesOf(line, best).some(
    ({ moves, from }) => own.length >= from && own.packed.every((move, index) => move === moves[index]),
  );
