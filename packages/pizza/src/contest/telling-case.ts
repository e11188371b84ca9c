import type { Random } from "@gridwright/io-core";
import { compile } from "../model/compile.js";
import type { Clue, Puzzle } from "../model/puzzle.js";
import { smallestByBacktracking } from "../solvers/search/backtrack.js";
import { ClueMaker } from "./random-clue.js";

const MAX_TRIES = 12;

const smallest = (puzzle: Puzzle): string => String(smallestByBacktracking(puzzle.size, compile(puzzle)));

/**
 * A case round one clue that `feature` makes, among others that some board meets. Most random clues change nothing,
 * so that a program could misread them unseen. This one changes the answer, if any of a few tries does.
 */
export function tellingCase(size: number, feature: () => Clue, random: Random): Puzzle {
  const maker = new ClueMaker(size, random);
  for (let tries = 1; ; tries++) {
    const hidden = random.permutation(size * size);
    const others = Array.from({ length: random.between(0, 2 * size - 2) }, () => maker.make(hidden).clue);
    const puzzle = { size, clues: others.toSpliced(random.between(0, others.length), 0, feature()) };
    if (tries === MAX_TRIES || smallest(puzzle) !== smallest({ size, clues: others })) return puzzle;
  }
}
