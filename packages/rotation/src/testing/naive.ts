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
    const a = row * cols + col;
    const b = row * cols + col + 1;
    const c = (row + 1) * cols + col + 1;
    const d = (row + 1) * cols + col;
    if (clockwise) [board[b], board[c], board[d], board[a]] = [board[a], board[b], board[c], board[d]];
    else [board[a], board[b], board[c], board[d]] = [board[b], board[c], board[d], board[a]];
  }
  return board;
}

export const sorts = (puzzle, moves) => replay(puzzle, moves).every((tile, cell) => tile === cell + 1);

// The searches keep each board as a string, with a character for each tile.
const keyOf = (tiles) => String.fromCharCode.apply(null, tiles);
const tilesOf = (key) => Array.from(key, (tile) => tile.charCodeAt(0));
// A set finds a small number several times sooner than a string, and tiles of one digit spell one.
const idOf = (tiles) => (tiles.length > 9 ? keyOf(tiles) : tiles.reduce((id, tile) => 10 * id + tile, 0));

/** At most `count` of the items, evenly spread. */
function sample(items, count) {
  const step = Math.ceil(items.length / count);
  return items.filter((_, index) => index % step === 0);
}

/**
 * A breadth-first search from a board. `deepen` gives the boards that are one move further away, or those next to
 * `from`, a part of the last layer, which ends the search.
 */
function searchFrom({ rows, cols, tiles: start }) {
  const cells = start.map((_, cell) => cell);
  const moves = Array.from({ length: 2 * (rows - 1) * (cols - 1) }, (_, move) => ({
    row: Math.floor((move >> 1) / (cols - 1)),
    col: (move >> 1) % (cols - 1),
    clockwise: move % 2 === 1,
  }));
  // Most neighbours have been seen, so each is made in one scratch array, from where its tiles come from.
  const sourcesByMove = moves.map((move) => replay({ cols, tiles: cells }, [move]));
  const neighbour = [...start];
  let layer = [keyOf(start)];
  const seen = new Set([idOf(start)]);
  function deepen(from = layer) {
    const next = [];
    for (const key of from) {
      for (const sources of sourcesByMove) {
        for (let cell = 0; cell < cells.length; cell++) neighbour[cell] = key.charCodeAt(sources[cell]);
        if (seen.size < seen.add(idOf(neighbour)).size) next.push(keyOf(neighbour));
      }
    }
    layer = next;
    return layer;
  }
  return { deepen, hasSeen: (key) => seen.has(idOf(tilesOf(key))) };
}

/**
 * For each distance from the sorted board, how many boards were found and a `sample` of up to `count` of them.
 * The layer at `maxDistance` would outweigh all the others, so only a part of it is found.
 */
export function layers(rows, cols, count, maxDistance = Number.POSITIVE_INFINITY) {
  const tiles = sorted(rows * cols);
  const { deepen } = searchFrom({ rows, cols, tiles });
  const result = [];
  for (let layer = [keyOf(tiles)]; layer.length > 0; ) {
    const puzzles = sample(layer, count).map((key) => ({ rows, cols, tiles: tilesOf(key) }));
    result.push({ size: layer.length, sample: puzzles });
    if (result.length > maxDistance) break;
    layer = deepen(result.length === maxDistance ? sample(layer, 10 * count) : layer);
  }
  return result;
}

/** The fewest moves that sort a board, by breadth-first search from both ends. */
export function fewestMoves(puzzle) {
  if (sorts(puzzle, [])) return 0;
  const sides = [puzzle, { ...puzzle, tiles: sorted(puzzle.tiles.length) }].map(searchFrom);
  for (let distance = 1; ; distance++) {
    const [near, far] = distance % 2 ? sides : sides.toReversed();
    if (near.deepen().some(far.hasSeen)) return distance;
  }
}
