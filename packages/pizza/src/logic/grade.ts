import type { Pattern } from "../pattern.js";
import { Reasoner } from "./deduce.js";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** `easy` never has to try a choice. `medium` tries a few, each refuted by simple steps. `hard` takes more. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Grades a puzzle that has one solution. A medium one tries no more choices than the board has rows. */
export function grade(size: number, patterns: readonly Pattern[], solution: readonly number[]): Difficulty {
  const reasoner = new Reasoner(size, patterns, solution);
  let trials = 0;
  for (let step = reasoner.step(); step; step = reasoner.step()) {
    if (step.type === "guess" || (step.type === "trial" && ++trials > size)) return "hard";
  }
  return trials === 0 ? "easy" : "medium";
}
