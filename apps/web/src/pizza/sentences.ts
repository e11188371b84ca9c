// What the page says of flawed puzzles, and of changes to a set.
import type { Rating } from "@gridwright/pizza";
import { listed } from "../listed.js";

const numbersOf = (indexes: readonly number[]): string => listed(indexes.map((index) => String(index + 1)));

export const describeConflict = (conflict: readonly number[]): string =>
  conflict.length === 1
    ? `No board meets clue ${numbersOf(conflict)}.`
    : `Clues ${numbersOf(conflict)} conflict: no board meets them all.`;

/** Why a teacher would not want to hand a puzzle out, if there is a reason. */
export function flawOf(rating: Rating | undefined): string | undefined {
  if (rating?.status === "impossible") return "no solution";
  if (rating?.status === "unknown") return "no answer yet, since the search ran out of time";
  return rating?.unique === false ? "several solutions" : undefined;
}

/** Which puzzles a teacher would not want to hand out, in words. It is empty if there are none. */
export function describeFlaws(ratings: readonly (Rating | undefined)[]): string {
  const flaws = ratings.map(flawOf);
  const sentences = [...new Set(flaws)].filter(Boolean).map((flaw) => {
    const indexes = [...flaws.keys()].filter((index) => flaws[index] === flaw);
    return indexes.length === 1
      ? `Puzzle ${numbersOf(indexes)} has ${flaw}.`
      : `Puzzles ${numbersOf(indexes)} have ${flaw}.`;
  });
  return sentences.join(" ");
}

/** Where two lists first differ. */
export function firstDifference(one: readonly string[], other: readonly string[]): number {
  const index = one.findIndex((each, at) => each !== other[at]);
  return index < 0 ? one.length : index;
}

/** One change of a set's puzzles, which starts at the index `at`. */
export function describeChange(
  before: readonly string[],
  after: readonly string[],
  at: number,
  isUndo = false,
): string {
  const count = Math.abs(after.length - before.length);
  const subject = count > 1 ? `Puzzles ${at + 1} to ${at + count} are` : `Puzzle ${at + 1} is`;
  if (after.length > before.length) return `${subject} ${isUndo ? "back" : "added"}.`;
  if (after.length < before.length) return `${subject} removed.`;
  const isExchange = before[at] === after[at + 1] && before[at + 1] === after[at];
  return isExchange
    ? `Puzzles ${at + 1} and ${at + 2} have changed places.`
    : `${subject} ${isUndo ? "as it was" : "edited"}.`;
}
