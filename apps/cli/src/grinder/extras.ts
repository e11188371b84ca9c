import { type CheckOptions, checkText, generate, type Puzzle, type problem } from "@gridwright/grinder";
import { Option } from "commander";
import type { ExtrasFor } from "../extras.js";

export const extras: ExtrasFor<typeof problem, Puzzle, CheckOptions> = {
  solve: { description: "lay the belts of each floor", examples: ["floors.txt"] },
  check: {
    options: () => [new Option("--lenient", "accept any white space between rows and cases")],
    judgeOptions: ({ lenient }) => ({ lenient }),
    advise: ({ fault }, input, output) =>
      fault === "format" && checkText(input, output, { lenient: true }).ok && "--lenient accepts it",
  },
  generate: {
    examples: ["--seed 7 --count 100 --kind border"],
    defaultCount: "20, or 1 with --size",
    options: () => [
      new Option("--kind <kind>", "the kind of case (default: each in turn)").choices([
        "feasible",
        "impossible",
        "border",
      ]),
    ],
    make: generate,
  },
  show: {
    examples: ["floors.txt --case 1 --svg > floor.svg", "floors.txt wrong-output.txt"],
    judgeOptions: () => ({ lenient: true }),
  },
};
