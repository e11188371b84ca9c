import type { Pattern } from "../../model/pattern.js";
import type { Pausable } from "../pausable.js";
import { Candidates, only } from "./candidates.js";
import { ClueRule } from "./clue-rule.js";
import { type Choice, failsBySimpleSteps, follow, wrongChoices } from "./follow.js";

export const DIFFICULTIES = ["beginner", "easy", "medium", "hard"] as const;

/**
 * `easy` never has to try a choice, and nor does `beginner`, where most cards show the whole board.
 * `medium` tries a few, each refuted by simple steps. `hard` takes more.
 */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Grades a puzzle that has one solution. A medium one tries no more choices than the board has rows. */
export function* grade(
  size: number,
  patterns: readonly Pattern[],
  solution: readonly number[],
): Pausable<Difficulty> {
  const rules = patterns.map((pattern) => new ClueRule(size, pattern));
  const trials = yield* countTrials(size, rules, solution, size);
  if (trials === undefined) return "hard";
  if (trials > 0) return "medium";
  return 2 * rules.filter((rule) => rule.coversBoard).length > rules.length ? "beginner" : "easy";
}

/** How many choices must be tried, and shown to fail by simple steps, to fill the board. Undefined if `most` of them cannot. */
export function* countTrials(
  size: number,
  rules: ClueRule[],
  solution: readonly number[],
  most: number,
): Pausable<number | undefined> {
  const marks = Candidates.empty(size);
  let trials = 0;
  for (follow(marks, rules); marks.placed.includes(0); follow(marks, rules)) {
    const wrong = ++trials <= most && (yield* firstRefuted(marks, rules, solution));
    if (!wrong) return undefined;
    marks.strike(wrong.cell, only(wrong.piece));
  }
  return trials;
}

function* firstRefuted(
  marks: Candidates,
  rules: ClueRule[],
  solution: readonly number[],
): Pausable<Choice | undefined> {
  for (const choice of wrongChoices(marks, solution)) {
    if (failsBySimpleSteps(marks, rules, choice)) return choice;
    yield;
  }
  return undefined;
}
