import * as grinder from "@gridwright/grinder";
import { reject } from "@gridwright/io-core";
import { type Checker, checkerOf } from "../judge/checker.js";
import type { Context, Verb } from "../verb.js";
import { bundleVerb } from "../verbs/bundle.js";
import { checkVerb } from "../verbs/check.js";
import { type Checking, markVerb, packageVerb, statementVerb, stressVerb } from "../verbs/contest.js";
import { type Generating, generateVerb } from "../verbs/generate.js";
import { showVerb } from "../verbs/show.js";
import { solveVerb } from "../verbs/solve.js";
import { validateVerb } from "../verbs/validate.js";

const lenientChecker = checkerOf(grinder.problem, { lenient: true });

/** Says so where only the white space is wrong. */
const strictChecker: Checker = {
  ...checkerOf(grinder.problem),
  checkText(input, output) {
    const verdict = grinder.checkText(input, output);
    if (verdict.ok || verdict.fault !== "format" || !lenientChecker.checkText(input, output).ok)
      return verdict;
    return reject("format", `${verdict.reason}: --lenient accepts it`, verdict);
  },
};

const checking: Checking<{ readonly lenient?: boolean }> = {
  flags: { lenient: { usage: "--lenient", help: "accept any white space between rows and cases" } },
  checkerFor: ({ lenient }) => (lenient ? lenientChecker : strictChecker),
};

const generating: Generating<Pick<grinder.GenerateOptions, "kind">> = {
  examples: ["--seed 7 --count 100 --kind border"],
  defaultCount: "20, or 1 with --size",
  flags: {
    kind: {
      usage: "--kind <kind>",
      help: "the kind of case (default: each in turn)",
      choices: ["feasible", "impossible", "border"],
    },
  },
  write: (options, { kind }) => grinder.formatInput(grinder.generate({ ...options, kind })),
};

export function verbs(context: Context): Verb[] {
  return [
    { ...solveVerb(context), summary: "lay the belts of each floor", examples: ["floors.txt"] },
    checkVerb(context, checking),
    validateVerb(context),
    generateVerb(context, generating),
    {
      ...showVerb(context, lenientChecker),
      examples: ["floors.txt --case 1 --svg > floor.svg", "floors.txt wrong-output.txt"],
    },
    stressVerb(context, checking),
    markVerb(context, checking),
    statementVerb(context),
    packageVerb(context),
    bundleVerb(context),
  ];
}
