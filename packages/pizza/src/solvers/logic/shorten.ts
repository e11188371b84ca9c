import { ANY } from "../../model/pieces.js";
import type { Pausable } from "../pausable.js";
import type { Candidates } from "./candidates.js";
import type { ClueRule } from "./clue-rule.js";
import { type Inference, inferencesOf, isDeadEnd, replay, type Trial } from "./inference.js";
import { inSentences } from "./sentences.js";

/** Whether `inference` only puts down the piece that the one before it has cornered. */
const repeats = (inference: Inference, before: Inference | undefined): boolean =>
  inference.type === "single" &&
  inference.lastFor === "piece" &&
  before?.type === "fit" &&
  before.demand.piece === inference.piece;

/** About the sentences that an argument takes. */
export function lengthOf(argument: readonly Inference[]): number {
  return inSentences(argument).reduce((sum, [inference], index, runs) => {
    if (inference.type === "trial") return sum + 2 + lengthOf(inference.inferences);
    return sum + (repeats(inference, runs[index - 1]?.[0]) ? 0.01 : 1);
  }, 0);
}

/** A clue that has nowhere to go or is broken, or else a cell or a piece with no option. */
function deadEndOn(marks: Candidates, rules: readonly ClueRule[]): Inference | undefined {
  for (const [clue, rule] of rules.entries()) {
    const end = inferencesOf(clue, rule, marks).find(isDeadEnd);
    if (end) return end;
  }
  for (const index of marks.placed.keys()) {
    if (marks.piecesAt(index).length === 0)
      return { type: "single", cell: index, piece: ANY, lastFor: "cell" };
    if (marks.cellsFor(index).length === 0)
      return { type: "single", cell: ANY, piece: index, lastFor: "piece" };
  }
  return undefined;
}

/** The trial's inferences up to the first dead end that shows on `marks`, which may know more than when it was found. */
function untilDeadEnd(
  { cell, piece, inferences }: Trial,
  marks: Candidates,
  rules: readonly ClueRule[],
): readonly Inference[] {
  const tried = marks.copy();
  tried.place(cell, piece);
  const kept: Inference[] = [];
  for (const waiting = [...inferences]; waiting.length > 0; ) {
    const inference = waiting.shift() as Inference;
    const end = isDeadEnd(inference) ? inference : deadEndOn(tried, rules);
    if (end) return [...kept, end];
    kept.push(inference);
    replay([inference], tried);
    // A piece that a card has cornered takes its cell at once, or a later sentence could give that cell to another.
    const cornered = inference.type === "fit" ? inference.demand.piece : ANY;
    const cells = cornered === ANY ? [] : tried.cellsFor(cornered);
    if (cells.length === 1)
      waiting.unshift({ type: "single", cell: cells[0], piece: cornered, lastFor: "piece" });
  }
  return kept;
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
export function* shorten(
  argument: readonly Inference[],
  marks: Candidates,
  rules: readonly ClueRule[],
): Pausable<Inference[]> {
  const isWhole = (candidate: Inference[]): boolean => replay(candidate, marks.copy());
  const outline = yield* pare(argument, isWhole);
  const before = marks.copy();
  for (const [index, inference] of outline.entries()) {
    if (inference.type === "trial") {
      const stillFails = (inferences: Inference[]): boolean =>
        replay([{ ...inference, inferences }], before.copy());
      outline[index] = {
        ...inference,
        inferences: yield* pare(untilDeadEnd(inference, before, rules), stillFails),
      };
    }
    replay([inference], before);
  }
  return yield* pare(outline, isWhole);
}
