// Boards with a pattern.

/** The board whose cell holds the tile that belongs at `home(row, col)`. */
export function drawn(rows, cols, home) {
  const homes = Array.from({ length: rows * cols }, (_, cell) => home(Math.floor(cell / cols), cell % cols));
  return { rows, cols, tiles: homes.map(([row, col]) => row * cols + col + 1) };
}

/** Shifts by one cell each of the outermost `count` rings, or one in every `spacing` of them. */
export const rings = (rows, cols, count, spacing = 1) =>
  drawn(rows, cols, (row, col) => {
    const first = Math.min(row, col, rows - 1 - row, cols - 1 - col);
    const bottom = rows - 1 - first;
    const right = cols - 1 - first;
    if (first >= count || first % spacing > 0 || first === bottom || first === right) return [row, col];
    if (row === first && col < right) return [row, col + 1];
    if (col === right && row < bottom) return [row + 1, col];
    return row === bottom && col > first ? [row, col - 1] : [row - 1, col];
  });
