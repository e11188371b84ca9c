// The rules again, straight from the statement and sharing no code with the package.

export const SAMPLE = "2\n2 3\n1 5 2\n4 6 3\n\n2 3\n5 6 2\n1 4 3\n";
export const SAMPLE_ANSWER = "1\n0 1 2\n\n2\n1 1 1\n0 1 2\n\n";

export const sorted = (cells) => Array.from({ length: cells }, (_, cell) => cell + 1);
export const reversed = (side) => ({ rows: side, cols: side, tiles: sorted(side * side).reverse() });

export function replay({ cols, tiles }, moves) {
  const board = [...tiles];
  for (const { row, col, clockwise } of moves) {
    if (col < 0 || col >= cols - 1 || row < 0 || (row + 2) * cols > board.length)
      throw new Error("a move is off the board");
    const [a, b, c, d] = [
      row * cols + col,
      row * cols + col + 1,
      (row + 1) * cols + col + 1,
      (row + 1) * cols + col,
    ];
    if (clockwise) [board[b], board[c], board[d], board[a]] = [board[a], board[b], board[c], board[d]];
    else [board[a], board[b], board[c], board[d]] = [board[b], board[c], board[d], board[a]];
  }
  return board;
}

export const sorts = (puzzle, moves) => replay(puzzle, moves).every((tile, cell) => tile === cell + 1);

const keyOf = (tiles) => String.fromCharCode(...tiles);

const movesOf = (rows, cols) =>
  Array.from({ length: 2 * (rows - 1) * (cols - 1) }, (_, move) => ({
    row: Math.floor((move >> 1) / (cols - 1)),
    col: (move >> 1) % (cols - 1),
    clockwise: move % 2 === 1,
  }));

/** The boards at each distance from the sorted one, up to `maxDistance`. */
export function layers(rows, cols, maxDistance = Number.POSITIVE_INFINITY) {
  const moves = movesOf(rows, cols);
  const result = [[{ rows, cols, tiles: sorted(rows * cols) }]];
  const seen = new Set([keyOf(sorted(rows * cols))]);
  while (result.length <= maxDistance) {
    const next = result.at(-1).flatMap((puzzle) =>
      moves.flatMap((move) => {
        const tiles = replay(puzzle, [move]);
        return seen.size < seen.add(keyOf(tiles)).size ? { rows, cols, tiles } : [];
      }),
    );
    if (next.length === 0) break;
    result.push(next);
  }
  return result;
}

/** The fewest moves that sort a board, by breadth-first search from both ends. */
export function fewestMoves({ rows, cols, tiles }) {
  const moves = movesOf(rows, cols);
  const sides = [tiles, sorted(tiles.length)].map((start) => ({
    layer: [start],
    seen: new Set([keyOf(start)]),
  }));
  for (let distance = 0; ; distance++) {
    const [near, far] = distance % 2 ? sides.toReversed() : sides;
    if (near.layer.some((board) => far.seen.has(keyOf(board)))) return distance;
    far.layer = far.layer.flatMap((board) =>
      moves
        .map((move) => replay({ cols, tiles: board }, [move]))
        .filter((next) => far.seen.size < far.seen.add(keyOf(next)).size),
    );
  }
}
