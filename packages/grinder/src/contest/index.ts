import type { Contest } from "@gridwright/io-core";
import { generate } from "../generate.js";
import type { Answer, Puzzle } from "../puzzle.js";
import { solve } from "../solve.js";
import { smaller } from "./smaller.js";
import { STATEMENT } from "./statement.js";
import { testSet } from "./test-set.js";

/** Grinder as a contest problem. */
export const contest: Contest<Puzzle, Answer> = {
  title: "Mob Grinder",
  source: "ICPC North America Championship 2025",
  seconds: 5,
  statement: STATEMENT,
  testSet,
  randomFile: (random) => generate({ seed: random.bits() >>> 0, count: random.pick([1, 3, 20, 200, 2000]) }),
  smaller,
  solve: (puzzles) => puzzles.map(solve),
};
