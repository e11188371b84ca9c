// Twiddle's rules once more, as plainly as they can be written, to test the package against.

export const gameOf = (type) => {
  const [, cols, rows, block, flags] = /(\d+)x(\d+)n(\d+)(\w*)/.exec(type);
  const cells = [...new Array(rows * cols).keys()];
  return {
    rows: Number(rows),
    cols: Number(cols),
    block: Number(block),
    tiles: cells.map((cell) => 1 + (flags.includes("r") ? Math.floor(cell / cols) : cell)),
    ...(flags.includes("r") && { repeats: true }),
    ...(flags.includes("o") && { facings: cells.map(() => 0) }),
  };
};

export function movesOf({ rows, cols, block = 2 }) {
  const moves = [];
  for (let row = 0; row + block <= rows; row++)
    for (let col = 0; col + block <= cols; col++)
      moves.push({ row, col, clockwise: false }, { row, col, clockwise: true });
  return moves;
}

export function turnedBy(puzzle, { row, col, clockwise }) {
  const { cols, block = 2 } = puzzle;
  const tiles = [...puzzle.tiles];
  const facings = puzzle.facings && [...puzzle.facings];
  for (let i = 0; i < block; i++) {
    for (let j = 0; j < block; j++) {
      const from = (row + i) * cols + col + j;
      const to = clockwise ? (row + j) * cols + col + block - 1 - i : (row + block - 1 - j) * cols + col + i;
      tiles[to] = puzzle.tiles[from];
      if (facings) facings[to] = (puzzle.facings[from] + (clockwise ? 3 : 1)) % 4;
    }
  }
  return { ...puzzle, tiles, ...(facings && { facings }) };
}

export function solves(puzzle, moves) {
  const { tiles, facings = [] } = [...moves].reduce(turnedBy, puzzle);
  return (
    tiles.every((tile, cell) => cell === 0 || tile >= tiles[cell - 1]) &&
    facings.every((facing) => facing === 0)
  );
}

export const keyOf = ({ tiles, facings }) => `${tiles}/${facings}`;

/** Boards with their distances from solved, breadth first, until there are no more or at least `most`. */
export function boardsNear(solved, most = Number.POSITIVE_INFINITY) {
  const found = new Map([[keyOf(solved), { puzzle: solved, distance: 0 }]]);
  for (const { puzzle, distance } of found.values()) {
    if (found.size >= most) break;
    // A board that is solved by clockwise turns is made by the other ones.
    for (const move of movesOf(solved).filter(({ clockwise }) => !(solved.clockwise && clockwise))) {
      const next = turnedBy(puzzle, move);
      if (!found.has(keyOf(next))) found.set(keyOf(next), { puzzle: next, distance: distance + 1 });
    }
  }
  return found;
}

/** Tiles and facings at random, but for each tile's colour and phase: many of these can be solved, and many cannot. */
export function plausible(solved, random) {
  const { cols, block, facings } = solved;
  const colour = (cell) => (Math.floor(cell / cols) + (cell % cols)) % 2;
  const order = random.permutation(solved.tiles.length);
  const byColour = [0, 1].map((own) => order.filter((cell) => colour(cell) === own));
  const from = block % 2 ? solved.tiles.map((_, cell) => byColour[colour(cell)].pop()) : order;
  const facingAt = (cell) =>
    block % 2 ? random.between(0, 3) : (colour(cell) ^ colour(from[cell])) + 2 * random.between(0, 1);
  return {
    ...solved,
    tiles: from.map((cell) => solved.tiles[cell]),
    ...(facings && { facings: from.map((_, cell) => facingAt(cell)) }),
  };
}
