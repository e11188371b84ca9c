/** Each puzzle's command, with its summary. */
export const PUZZLES = {
  pizza: "the smallest board that meets pattern clues (Chocolate Fix)",
  grinder: "conveyor belts that drain every cell to one corner",
  rotation: "sort a board by turning 2×2 blocks, in few moves (Twiddle)",
} as const;
