import type { Contest, Random } from "@gridwright/io-core";
import type { Answer } from "../model/answer.js";
import { CONTEST_MAX_SIDE, type Puzzle } from "../model/puzzle.js";
import { solve } from "../solve.js";
import { generate } from "./generate.js";
import { smaller } from "./smaller.js";
import { STATEMENT } from "./statement.js";
import { testSet } from "./test-set.js";

/** The boards in a random file. */
const RANDOM_BOARDS = 12;
/** The jury's answers only have to be right. */
const JURY_EFFORT = 1;

function randomFile(random: Random): Puzzle[] {
  const longestSide = random.pick([3, 5, 10, CONTEST_MAX_SIDE]);
  const side = (): number => random.between(2, longestSide);
  const scramble = [1, random.pick([5, 100, 10_000])] as const;
  return Array.from(
    { length: RANDOM_BOARDS },
    () => generate({ seed: random.bits() >>> 0, size: [side(), side()], scramble })[0],
  );
}

/** Rotation as a contest problem. */
export const contest: Contest<Puzzle, Answer> = {
  title: "Rotation Puzzle",
  source: "CodeChef, problem STORO",
  seconds: 7,
  statement: STATEMENT,
  testSet,
  randomFile,
  smaller,
  solve: (puzzles) => puzzles.map((puzzle) => solve(puzzle, { effort: JURY_EFFORT })),
};
