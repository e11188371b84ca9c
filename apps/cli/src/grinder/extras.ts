import { type Answer, type CheckOptions, checkText, generate, type Puzzle } from "@gridwright/grinder";
import { reject, type Verdict } from "@gridwright/io-core";
import { Option } from "commander";
import type { Extras } from "../extras.js";

function judge(input: string, output: string, { lenient }: CheckOptions): Verdict {
  const verdict = checkText(input, output, { lenient });
  if (verdict.ok || verdict.fault === "answer" || !checkText(input, output, { lenient: true }).ok)
    return verdict;
  return reject(verdict.fault, `${verdict.reason}: --lenient accepts it`, verdict);
}

export const extras: Extras<Puzzle, Answer> = {
  solve: { description: "lay the belts of each floor", examples: ["floors.txt"] },
  check: {
    options: () => [new Option("--lenient", "accept any white space between rows and cases")],
    makeJudge: (flags: CheckOptions) => (input, output) => judge(input, output, flags),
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
    marksFaults: true,
  },
};
