import type { Contest } from "@gridwright/io-core";
import type { Answer, Puzzle } from "../model/puzzle.js";
import { solve } from "../solve.js";
import { smaller } from "./smaller.js";
import { STATEMENT } from "./statement.js";
import { randomFile, testSet } from "./test-set.js";

/** Pizza as a contest problem. The contest's time limit is lost, so it has the usual one. */
export const contest: Contest<Puzzle, Answer> = {
  title: "Pizza Hut",
  source: "NTU Online Judge, problem 1722",
  seconds: 5,
  statement: STATEMENT,
  testSet,
  randomFile,
  smaller,
  solve: (puzzles) => puzzles.map((puzzle) => solve(puzzle)),
};
