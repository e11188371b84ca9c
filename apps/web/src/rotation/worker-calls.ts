import * as rotation from "@gridwright/rotation";
import { type Deal, fileCalls } from "../model/common-calls.js";
import { randomSeed } from "../model/random-seed.js";
import { boardFor } from "./lessons.js";
import { type Line, lineOf, NO_MOVES, solutionOf } from "./lines.js";
import { type Level, solves } from "./rules.js";

/** The longest wait for a board with a par. */
const DEAL_SECONDS = 8;
/** The longest wait for one proof on the way to it. */
const PROOF_SECONDS = 3;
const MAX_DEALS = 200;

interface SearchRequest {
  readonly puzzle: rotation.Puzzle;
  /** The moves so far, and the way on that is known already. */
  readonly path: Uint32Array;
  readonly route?: Uint32Array;
  readonly seconds: number;
}

function search(
  { puzzle, path, route, seconds }: SearchRequest,
  report: (line: Line) => void,
): Line | rotation.Impossible {
  const given = new rotation.MoveList(path);
  const position = rotation.applyMoves(puzzle, given);
  const options = {
    seconds,
    // Another search of the same board should try other ways.
    seed: randomSeed(),
    onImprove: (solution: rotation.Solution): void => report(lineOf(given, solution)),
  };
  const found = route
    ? rotation.shorten(position, new rotation.MoveList(route), options)
    : rotation.solve(position, options);
  return found.status === "solved" ? lineOf(given, found) : found;
}

/** Random moves can cancel, so it draws again until the board is not sorted. */
function unsorted(options: rotation.GenerateOptions, seed: number): rotation.Puzzle {
  for (let round = 0; ; round++) {
    const [puzzle] = rotation.generate({ ...options, seed: (seed + round) >>> 0 });
    if (!solves(puzzle, NO_MOVES)) return puzzle;
  }
}

/**
 * With a `par`, a board whose shortest solution has just that many moves: the end of a proven one is shortest too. Where
 * no board is so far from sorted, or none can be proven so in time, it is the farthest that was.
 */
function deal(level: Level, seed: number): Deal<rotation.Puzzle, rotation.Solution, Level> {
  const { rows, cols, par, scramble, lesson, ...modes } = level;
  if (lesson) return { puzzle: boardFor(lesson, seed) };
  const options = { ...modes, size: [rows, cols] as const };
  if (!par)
    return { puzzle: unsorted({ ...options, ...(scramble ? { scramble } : { shuffle: true }) }, seed) };
  const end = performance.now() + 1000 * DEAL_SECONDS;
  let farthest: { puzzle: rotation.Puzzle; best: rotation.Solution } | undefined;
  let length = par;
  for (
    let round = 0;
    round < MAX_DEALS && performance.now() < end && farthest?.best.moves.length !== par;
    round++
  ) {
    const [puzzle] = rotation.generate({ ...options, scramble: length, seed: (seed + round) >>> 0 });
    const answer = rotation.solve(puzzle, { optimal: true, seconds: PROOF_SECONDS });
    const isProven = answer.status === "solved" && answer.shortest;
    length = isProven ? length + 1 : Math.ceil(length / 2);
    if (!isProven || answer.moves.length <= (farthest?.best.moves.length ?? 0)) continue;
    const cut = Math.max(0, answer.moves.length - par);
    const rest = answer.moves.slice(cut);
    farthest = {
      puzzle: rotation.applyMoves(puzzle, answer.moves.slice(0, cut)),
      best: solutionOf(rest, rest.length),
    };
  }
  if (farthest?.best.moves.length === par) return farthest;
  const note = `No board of this kind could be proven to need ${par} moves.`;
  if (farthest)
    return { ...farthest, instead: { level: { ...level, par: farthest.best.moves.length }, note } };
  return {
    puzzle: unsorted({ ...options, scramble: par }, seed),
    instead: { level: { ...level, par: undefined, scramble: par }, note },
  };
}

export const calls = { ...fileCalls(rotation.problem), deal, search };

export type RotationCalls = typeof calls;
