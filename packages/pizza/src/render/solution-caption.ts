import { ANY } from "../model/pieces.js";
import { clueJudge } from "../model/rules.js";
import { countingEncoding } from "../solvers/search/neighbours.js";
import { hasRival } from "../solvers/search/smallest.js";
import type { Scene } from "./scene.js";

/** A picture does not wait for a longer search than this to say whether there is another solution. */
const MAX_CONFLICTS = 30_000;

export function solutionCaption({ size, patterns }: Scene, pieces: readonly number[]): string {
  if (pieces.includes(ANY)) return "A board that is partly filled";
  const broken = patterns.findIndex((pattern) => clueJudge(size, pattern)(pieces) === "broken");
  if (broken >= 0) return `This board breaks clue ${broken + 1}`;
  const encoding = countingEncoding(size, patterns);
  for (const search = hasRival(encoding, pieces); encoding.solver.conflicts < MAX_CONFLICTS; ) {
    const step = search.next();
    if (step.done) return step.value ? "One of several boards that meet every clue" : "The only solution";
  }
  return "A board that meets every clue";
}
