import * as pizza from "@gridwright/pizza";

export const solve = (puzzle: pizza.Puzzle): pizza.Answer => pizza.solve(puzzle);

export const hint = ({ puzzle, board }: { puzzle: pizza.Puzzle; board: pizza.PartialBoard }): pizza.Hint =>
  pizza.hint(puzzle, board);

export const make = (options: pizza.GenerateOptions): pizza.Puzzle => pizza.generate(options)[0];
