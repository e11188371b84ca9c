// The solutions that searches have found, and which of them the library's `rejoin` gives the shortest way back to.

import { type Answer, type Move, MoveList, type Solution } from "@gridwright/rotation";
import { reduced, rejoin } from "@gridwright/rotation/internal";

/** A solution from the start, of which the first `from` moves were given. After those, at least `lowerBound` are needed. */
export interface Line {
  readonly moves: Uint32Array;
  readonly from: number;
  readonly lowerBound: number;
}

export const NO_MOVES: MoveList = MoveList.from([]);

export const isSameMove = (one: Move, other: Move | undefined): boolean =>
  one.row === other?.row && one.col === other.col && one.clockwise === other.clockwise;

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

/** The moves from where the line's search began, to the position after `own`. */
const madeSince = ({ moves, from }: Line, own: MoveList): MoveList =>
  new MoveList(moves).slice(0, from).inverse().concat(own);

const routeAlong = (own: MoveList, line: Line): Solution =>
  rejoin(
    { moves: new MoveList(line.moves).slice(line.from), lowerBound: line.lowerBound },
    madeSince(line, own),
  );

/** The line as a solution from the start. */
export const fromStart = (line: Line): Solution => routeAlong(NO_MOVES, line);

/** The solution that `route` makes from the position after `own`. */
export const lineOf = (own: MoveList, route: Solution): Line => ({
  moves: own.concat(route.moves).packed,
  from: own.length,
  lowerBound: route.lowerBound,
});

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
export function followsLine(own: MoveList, line: Line | undefined, best: Answer | undefined): boolean {
  return linesOf(line, best).some((known) => {
    const behind = reduced(madeSince(known, own).packed).length;
    const ahead = routeAlong(own, known).moves.length;
    return behind + ahead <= known.moves.length - known.from;
  });
}
