import type { Pausable } from "../pausable.js";
import type { Candidates } from "./candidates.js";
import { type Inference, replay } from "./inference.js";

/** Whether `inference` only puts down the piece that the one before it has cornered. */
export const repeats = (inference: Inference, before: Inference | undefined): boolean =>
  inference.type === "single" &&
  inference.lastFor === "piece" &&
  before?.type === "fit" &&
  before.demand.piece === inference.piece;

/** About the sentences that an argument takes. What one clue shows at one look is one sentence. */
export function lengthOf(argument: readonly Inference[]): number {
  return argument.reduce((sum, inference, index) => {
    const before: Inference | undefined = argument[index - 1];
    if (inference.type === "trial") return sum + 2 + lengthOf(inference.inferences);
    const goesOn = "clue" in inference && before && "clue" in before && before.clue === inference.clue;
    return sum + (goesOn || repeats(inference, before) ? 0.01 : 1);
  }, 0);
}

/** Drops each inference but the last that the rest can do without, as `isWhole` judges. */
function* pare(
  argument: readonly Inference[],
  isWhole: (argument: Inference[]) => boolean,
): Pausable<Inference[]> {
  let kept = [...argument];
  // From the end, so that nothing is kept for the sake of what is dropped later.
  for (let index = kept.length - 2; index >= 0; index--) {
    const shorter = kept.toSpliced(index, 1);
    if (isWhole(shorter)) kept = shorter;
    yield;
  }
  return kept;
}

/** The argument from `marks` without all that it can spare, inside its trials too. */
export function* shorten(argument: readonly Inference[], marks: Candidates): Pausable<Inference[]> {
  const isWhole = (candidate: Inference[]): boolean => replay(candidate, marks.copy());
  const outline = yield* pare(argument, isWhole);
  const before = marks.copy();
  for (const [index, inference] of outline.entries()) {
    if (inference.type === "trial") {
      const stillFails = (inferences: Inference[]): boolean =>
        replay([{ ...inference, inferences }], before.copy());
      outline[index] = { ...inference, inferences: yield* pare(inference.inferences, stillFails) };
    }
    replay([inference], before);
  }
  return yield* pare(outline, isWhole);
}
