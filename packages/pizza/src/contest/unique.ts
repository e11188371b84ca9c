import { complete, InputError, type Random } from "@gridwright/io-core";
import { CONTEST_MAX_SIZE, type Puzzle } from "../model/puzzle.js";
import { DIFFICULTIES, type Difficulty, grade } from "../solvers/logic/grade.js";
import { isTeachable } from "../solvers/logic/teachable.js";
import type { Pausable } from "../solvers/pausable.js";
import type { Literal } from "../solvers/sat/propagator.js";
import { Encoding } from "../solvers/search/encoding.js";
import { minimalConflict } from "../solvers/search/minimal-conflict.js";
import { ClueMaker, type MadeClue } from "./random-clue.js";

/** Where the directness of the clues starts, and how far a miss moves it. */
const FIRST_DIRECTNESS: Readonly<Record<Difficulty, number>> = {
  beginner: 0.9,
  easy: 0.6,
  medium: 0.5,
  hard: 0.15,
};
/** The share of negative clues that are drawn where one is wanted. Most of them rule out too little to be kept. */
const CROSSED_SHARE = 0.6;
const DIRECTNESS_STEP = 0.05;
/** A puzzle that cannot be taught counts as too hard by this many grades. */
const UNTEACHABLE_EXCESS = 2;
/** A puzzle that takes more conflicts than this to prove is dropped for one with more direct clues. */
const MAX_CONFLICTS = 12_000;
const MAX_ATTEMPTS = 3000;

/**
 * A puzzle with exactly one solution and no spare clue, of the given difficulty if there is one. Then it `isTeachable`.
 * `hasCrossed` says whether it is to have a negative clue, and by default that is left to chance.
 */
export function uniquePuzzle(
  size: number,
  difficulty: Difficulty | undefined,
  random: Random,
  hasCrossed?: boolean,
): Puzzle {
  const maker = new ClueMaker(size, random);
  maker.directness = FIRST_DIRECTNESS[difficulty ?? "medium"];
  // A 1×1 board needs no clue.
  const needsCrossed = hasCrossed && size > 1;
  const takesTries = difficulty === "medium" || difficulty === "hard";
  if (hasCrossed !== undefined) maker.negativeShare = hasCrossed ? CROSSED_SHARE : 0;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const solution = random.permutation(size * size);
    const encoding = new Encoding(size, 6 * size * size);
    const made = withinConflicts(encoding, pinDown(encoding, solution, maker, random));
    const isTooLong = made !== undefined && size <= CONTEST_MAX_SIZE && made.length > size * size;
    let excess = 1;
    if (made && !isTooLong) {
      const patterns = made.map(({ pattern }) => pattern);
      excess = difficulty
        ? DIFFICULTIES.indexOf(complete(grade(size, patterns, solution))) - DIFFICULTIES.indexOf(difficulty)
        : 0;
      if (excess === 0 && (!needsCrossed || patterns.some(({ positive }) => !positive))) {
        if (!takesTries || complete(isTeachable(size, patterns, solution)))
          return { size, clues: made.map(({ clue }) => clue) };
        excess = UNTEACHABLE_EXCESS;
      }
    }
    maker.directness = Math.max(0, Math.min(0.98, maker.directness + excess * DIRECTNESS_STEP));
  }
  throw new InputError(`found no ${difficulty ?? "unique"} ${size}×${size} puzzle: try a larger size`);
}

function withinConflicts<T>(encoding: Encoding, search: Pausable<T>): T | undefined {
  while (encoding.solver.conflicts < MAX_CONFLICTS) {
    const step = search.next();
    if (step.done) return step.value;
  }
  return undefined;
}

/** Adds a clue against each other board that the solver finds, then drops every clue that it can. */
function* pinDown(
  encoding: Encoding,
  solution: number[],
  maker: ClueMaker,
  random: Random,
): Pausable<MadeClue[] | undefined> {
  const { solver } = encoding;
  const clues = new Map<Literal, MadeClue>();
  solver.addClause(solution.map((piece, cell) => encoding.piece(cell, piece) ^ 1));
  while (yield* solver.solve([...clues.keys()])) {
    if (clues.size === 6 * encoding.cells) return undefined;
    const made = maker.make(solution, encoding.pieces());
    clues.set(encoding.addSwitchedClue(made.pattern), made);
  }
  const switches = [...clues.keys()];
  const needed = yield* minimalConflict(
    solver,
    random.permutation(switches.length).map((index) => switches[index]),
  );
  return needed.flatMap((isOn) => clues.get(isOn) ?? []);
}
