import * as rotation from "@gridwright/rotation";
import { type Line, solutionOf } from "./game.js";

/** The longest wait for a board with a par, and for one proof on the way. */
const [DEAL_SECONDS, PROOF_SECONDS] = [8, 3];
const MAX_DEALS = 200;

interface SolveRequest {
  readonly puzzle: rotation.Puzzle;
  readonly own: Uint32Array;
  /** What is known already, from here and from the start. */
  readonly route?: Uint32Array;
  readonly best?: Uint32Array;
  readonly seconds: number;
  /** The time for a second search, from the start. */
  readonly startSeconds: number;
  readonly seed: number;
}

export interface Finding {
  readonly line?: Line;
  readonly answer?: rotation.Answer;
}

export function search(
  { puzzle, own, route, best, seconds, startSeconds, seed }: SolveRequest,
  report: (finding: Finding) => void,
): Finding {
  const asLine = ({ moves, lowerBound }: rotation.Solution): Line => ({
    moves: new rotation.MoveList(own).concat(moves).packed,
    from: own.length,
    lowerBound,
  });
  const here = rotation.applyMoves(puzzle, new rotation.MoveList(own));
  const found = rotation.hint(here, {
    previous: route && { packed: route },
    seconds,
    seed,
    onImprove: (solution) => report({ line: asLine(solution) }),
  });
  if (found.status === "impossible") return { answer: rotation.solve(puzzle) };
  const line = asLine(found);
  if (own.length === 0 || startSeconds === 0) return { line };
  report({ line });
  const known = best && best.length < line.moves.length ? best : line.moves;
  return {
    line,
    answer: rotation.shorten(
      puzzle,
      { packed: known },
      {
        seconds: startSeconds,
        seed,
        onImprove: (answer) => report({ answer }),
      },
    ),
  };
}

export interface Deal {
  readonly puzzle: rotation.Puzzle;
  readonly best?: rotation.Solution;
}

/**
 * With a `par`, a board whose shortest solution has just that many moves: the end of a proven one is shortest too. Where
 * no board is so far from sorted, or none can be proven so in time, it is the farthest that was.
 */
export function deal({
  par,
  ...options
}: rotation.GenerateOptions & { readonly seed: number; readonly par?: number }): Deal {
  if (par === undefined) return { puzzle: rotation.generate(options)[0] };
  const end = performance.now() + 1000 * DEAL_SECONDS;
  let farthest: Required<Deal> | undefined;
  let scramble = par;
  for (
    let round = 0;
    round < MAX_DEALS && performance.now() < end && farthest?.best.moves.length !== par;
    round++
  ) {
    const [puzzle] = rotation.generate({ ...options, scramble, seed: (options.seed + round) >>> 0 });
    const answer = rotation.solve(puzzle, { optimal: true, seconds: PROOF_SECONDS });
    const isProven = answer.status === "solved" && answer.shortest;
    scramble = isProven ? scramble + 1 : Math.ceil(scramble / 2);
    if (!isProven || answer.moves.length <= (farthest?.best.moves.length ?? 0)) continue;
    const cut = Math.max(0, answer.moves.length - par);
    const rest = answer.moves.slice(cut);
    farthest = {
      puzzle: rotation.applyMoves(puzzle, answer.moves.slice(0, cut)),
      best: solutionOf(rest, rest.length),
    };
  }
  return farthest ?? { puzzle: rotation.generate({ ...options, scramble: par })[0] };
}
