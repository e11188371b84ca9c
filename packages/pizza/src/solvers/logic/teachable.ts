import type { Pattern } from "../../model/pattern.js";
import type { Pausable } from "../pausable.js";
import { ClueRule } from "./clue-rule.js";
import { countTrials } from "./grade.js";
import { Walkthrough } from "./walkthrough.js";

/** A pupil cannot hold a longer try in mind. */
const MAX_TRY_PARTS = 25;
/** A puzzle that takes the grader more tries than this as a rule needs a search somewhere. */
const MAX_TRIALS_PER_ROW = 4;

/** Whether a puzzle with one solution is explained by reasoning throughout: with no search, and no try that is too long. */
export function* isTeachable(
  size: number,
  patterns: readonly Pattern[],
  solution: readonly number[],
): Pausable<boolean> {
  // This turns most of the others away, in far less time than it takes to write their steps.
  const rules = patterns.map((pattern) => new ClueRule(size, pattern));
  if ((yield* countTrials(size, rules, solution, MAX_TRIALS_PER_ROW * size)) === undefined) return false;
  const walkthrough = new Walkthrough(size, patterns, solution);
  while (yield* walkthrough.advance())
    if (walkthrough.hasSearched || walkthrough.steps.some(({ trial = [] }) => trial.length > MAX_TRY_PARTS))
      return false;
  return true;
}
