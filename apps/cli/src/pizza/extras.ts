import {
  formatCards,
  generate,
  type Puzzle,
  parseLazily,
  type problem,
  type SearchOptions,
  solveAll,
} from "@gridwright/pizza";
import { Option } from "commander";
import type { ExtrasFor } from "../extras.js";
import { elapsed } from "../io/long-run.js";
import { noteStats, reportUnknown, type SearchFlags, search, timeOption } from "./search.js";
import { addVerbs } from "./verbs.js";

const withinTime = ({ time }: SearchFlags): SearchOptions => ({
  seconds: time,
  shouldStop: () => elapsed() > time,
});

export const extras: ExtrasFor<typeof problem, Puzzle, SearchFlags> = {
  parse: parseLazily,
  search: {
    options: () => [timeOption()],
    async run(puzzles, flags, { first }) {
      const answers = await search(puzzles, flags, solveAll);
      reportUnknown(answers, first);
      return answers;
    },
  },
  solve: {
    description: "find the smallest board of each case",
    examples: ["clues.txt"],
    summarize: (puzzles, _answers, flags) => noteStats(puzzles.length, flags),
  },
  check: {
    fileOptions: () => [timeOption("fail if the true answers take longer than this to find")],
    judgeOptions: (flags) => withinTime(flags),
  },
  generate: {
    examples: ["--seed 7", "--size 4 --difficulty hard --format cards"],
    defaultCount: "20, or 1 with --unique",
    options: () => [
      new Option("--kind <kind>", "the kind of case (default: every third is impossible)").choices([
        "satisfiable",
        "impossible",
      ]),
      new Option("--unique", "exactly one solution, and no spare clue"),
      new Option("--difficulty <level>", "the reasoning that it takes; implies --unique").choices([
        "beginner",
        "easy",
        "medium",
        "hard",
      ]),
    ],
    make: generate,
    formats: { cards: { write: formatCards } },
  },
  show: {
    examples: ["clues.txt", "clues.txt --no-solution --svg > sheet.svg", "clues.txt wrong-output.txt"],
    judgeOptions: (_puzzles, flags) => withinTime(flags),
  },
  addVerbs,
};
