import * as pizza from "@gridwright/pizza";
import { type Deal, fileCalls } from "../model/common-calls.js";
import type { Level } from "./rules.js";

/** For each puzzle of a set, so that a hard one does not hold up the rest. */
const RATING_SECONDS = 10;

const deal = (level: Level, seed: number): Deal<pizza.Puzzle, pizza.Answer> => ({
  puzzle: pizza.generate({ ...level, seed })[0],
});

export type Rated = (readonly [text: string, rating: pizza.Rating])[];

/** Reports each puzzle's rating as it is found. The result has them all, since it can overtake a report. */
function rate(texts: readonly string[], report?: (rated: Rated) => void): Rated {
  return texts.map((text) => {
    const rated = [text, pizza.rate(pizza.parse(text)[0], { seconds: RATING_SECONDS })] as const;
    report?.([rated]);
    return rated;
  });
}

/** The booklet, and the ratings of its puzzles. */
async function booklet({
  texts,
  ...options
}: pizza.BookletOptions & { texts: readonly string[] }): Promise<{ html: string; ratings: pizza.Rating[] }> {
  const puzzles = texts.flatMap((text) => pizza.parse(text));
  // A set that cannot be drawn is refused before the search.
  pizza.renderBooklet(puzzles);
  const ratings = await pizza.rateAll(puzzles);
  const hasSteps = options.part !== "puzzles" && options.part !== "answers";
  const steps = hasSteps ? await pizza.explainAll(puzzles) : [];
  const results = ratings.map((rating, index) => (steps[index]?.status === "solved" ? steps[index] : rating));
  return { html: pizza.renderBooklet(puzzles, results, options), ratings };
}

export const calls = {
  ...fileCalls(pizza.problem),
  deal,
  hint: pizza.hint,
  generate: pizza.generate,
  rate,
  booklet,
};

export type PizzaCalls = typeof calls;
