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

/** The same change of the board, with each move cancelled against an inverse that comes right after it: a free reduction. */
export function reduced(moves: Uint32Array): Uint32Array {
  const kept = new Uint32Array(moves.length);
  let length = 0;
  for (const move of moves) {
    // A packed move's lowest bit is its direction.
    if (length > 0 && kept[length - 1] === (move ^ 1)) length--;
    else kept[length++] = move;
  }
  return kept.slice(0, length);
}

/**
 * The way between the positions that two lists of moves lead to: back along one, and out along the other. Since it is reduced,
 * making its first move leaves a way that is one shorter. So following any route comes to an end.
 */
const between = (from: MoveList, to: MoveList): MoveList =>
  new MoveList(reduced(from.inverse().concat(to).packed));

const givenOf = ({ moves, from }: Line): MoveList => new MoveList(moves).slice(0, from);

/** The line as a solution from the start. */
export const fromStart = (line: Line): Solution => routeAlong(NO_MOVES, line);

/** The solution that `route` makes from the position after `own`. */
export const lineOf = (own: MoveList, route: Solution): Line => ({
  moves: own.concat(route.moves).packed,
  from: own.length,
  lowerBound: route.lowerBound,
});

/** Each move away from where the line's bound was proven can only have brought the goal one nearer. */
function routeAlong(own: MoveList, line: Line): Solution {
  const away = between(givenOf(line), own).length;
  return solutionOf(between(own, new MoveList(line.moves)), Math.max(0, line.lowerBound - away));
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
    (known) =>
      between(givenOf(known), own).length + routeAlong(own, known).moves.length <=
      known.moves.length - known.from,
  );
