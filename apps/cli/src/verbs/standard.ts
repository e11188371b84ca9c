import { checkerOf } from "../judge/checker.js";
import type { Context, Verb } from "../verb.js";
import { bundleVerb } from "./bundle.js";
import { checkVerb } from "./check.js";
import { markVerb, packageVerb, statementVerb, stressVerb } from "./contest.js";
import { generateVerb } from "./generate.js";
import { showVerb } from "./show.js";
import { solveVerb } from "./solve.js";
import { validateVerb } from "./validate.js";

/** The verbs of a problem that has no `verbs.ts` of its own. */
export function verbs(context: Context): Verb[] {
  const { problem } = context;
  const checking = { flags: {}, checkerFor: () => checkerOf(problem) };
  return [
    solveVerb(context),
    checkVerb(context, checking),
    validateVerb(context),
    generateVerb(context, { flags: {}, write: (options) => problem.formatInput(problem.generate(options)) }),
    showVerb(context),
    stressVerb(context, checking),
    markVerb(context, checking),
    statementVerb(context),
    packageVerb(context),
    bundleVerb(context),
  ];
}
