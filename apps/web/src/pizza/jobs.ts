import * as pizza from "@gridwright/pizza";

export const rate = (puzzle: pizza.Puzzle): pizza.Rating => pizza.rate(puzzle);

export const hint = ({ puzzle, board }: { puzzle: pizza.Puzzle; board: pizza.PartialBoard }): pizza.Hint =>
  pizza.hint(puzzle, board);

export const make = (options: pizza.GenerateOptions): pizza.Puzzle[] => pizza.generate(options);

export async function booklet(puzzles: readonly pizza.Puzzle[]): Promise<string> {
  // A file that cannot be drawn is refused before the search.
  pizza.renderBooklet(puzzles);
  return pizza.renderBooklet(puzzles, await pizza.rateAll(puzzles));
}
