import type { Pattern } from "../../model/pattern.js";
import { ANY, cellName, pieceName } from "../../model/pieces.js";
import { clueJudge } from "../../model/rules.js";
import type { Pausable } from "../pausable.js";
import type { Literal } from "../sat/propagator.js";
import { minimalConflict } from "../search/minimal-conflict.js";
import { switchedEncoding } from "../search/neighbours.js";
import { type Placement, placementOf } from "./steps.js";
import { list, numbered } from "./words.js";

/** No board has all of `pieces` and meets all of `clues`. None of either can be left out. */
export interface Mistake {
  readonly status: "mistake";
  readonly pieces: readonly Placement[];
  readonly clues: readonly number[];
  /** Those of the pieces to take off. They are not in a solution that keeps as much of the board as it can. */
  readonly remove: readonly Placement[];
  readonly text: string;
}

/** What is wrong with pieces that no board completes. Undefined if the clues have no board anyway. */
export function* findMistake(
  size: number,
  patterns: readonly Pattern[],
  given: readonly number[],
): Pausable<Mistake | undefined> {
  const { encoding, switches } = switchedEncoding(size, patterns);
  const { solver } = encoding;
  if (!(yield* solver.solve(switches))) return undefined;
  const filled = [...given.keys()].filter((cell) => given[cell] !== ANY);
  const literalOf = (cell: number): Literal => encoding.piece(cell, given[cell]);
  const kept: Literal[] = [];
  for (const cell of filled)
    if (yield* solver.solve([...switches, ...kept, literalOf(cell)])) kept.push(literalOf(cell));

  // A clue that is plainly broken is the best one to name.
  const broken = patterns.findIndex((pattern) => clueJudge(size, pattern)(given) === "broken");
  const suspects = broken < 0 ? switches : [switches[broken]];
  const conflict = yield* minimalConflict(solver, [...suspects, ...filled.map(literalOf)]);
  const clues = [...switches.keys()].filter((clue) => conflict.includes(switches[clue]));
  const cells = filled.filter((cell) => conflict.includes(literalOf(cell)));
  const wrong = cells.filter((cell) => !kept.includes(literalOf(cell)));

  const name = (cell: number): string => pieceName(size, given[cell]);
  const standing = list(
    cells.map((cell) => `${name(cell)} at ${cellName(size, cell)}`),
    "and",
  );
  const verdict = clues.length === 1 ? "is broken" : `cannot ${clues.length === 2 ? "both" : "all"} be met`;
  const place = (cell: number): Placement => placementOf(size, cell, given[cell]);
  return {
    status: "mistake",
    pieces: cells.map(place),
    clues,
    remove: wrong.map(place),
    text: `With ${standing}, ${numbered("clue", clues)} ${verdict}. Take off ${list(wrong.map(name), "and")}.`,
  };
}
