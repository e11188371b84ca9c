// Puzzles in any of Twiddle's modes, as the rules see them. The contest's small entry needs none of this.
import { InputError, requireInteger, requirePuzzleObject } from "@gridwright/io-core";
import { type Game, goalAt, numberAt } from "./game.js";
import { MAX_SIDE } from "./moves.js";
import { forEachTarget, isVariant, type Puzzle, type Target, type Targets, toBoard } from "./puzzle.js";

/** The longest side of a board whose blocks are larger than 2×2. */
export const MAX_BLOCK_GAME_SIDE = 10;

/** Validates the sides of a board and of its blocks. */
export function requireShape({ rows, cols, block = 2 }: Omit<Puzzle, "tiles">): void {
  requireInteger("the number of rows", rows, 2, MAX_SIDE);
  requireInteger("the number of columns", cols, 2, MAX_SIDE);
  requireInteger("the side of the block", block, 2, Math.min(rows, cols));
  if (block > 2 && Math.max(rows, cols) > MAX_BLOCK_GAME_SIDE)
    throw new InputError(
      `with blocks larger than 2×2, the limit is ${MAX_BLOCK_GAME_SIDE} a side, and this board is ${rows}×${cols}`,
    );
}

function requireList(
  name: string,
  list: ArrayLike<number> | undefined,
  cells: number,
  low: number,
  high: number,
): void {
  if (list?.length !== cells)
    throw new InputError(`the board needs ${cells} ${name}s, but has ${list?.length ?? 0}`);
  for (let cell = 0; cell < cells; cell++) requireInteger(`a ${name}`, list[cell], low, high);
}

/** Validates a puzzle. It is solved when its tiles stand upright as in `target`, by default in reading order. */
export function toGame(puzzle: Puzzle, target?: Target): Game {
  requirePuzzleObject(puzzle, "rows", "{ rows: 2, cols: 2, tiles: [3, 1, 4, 2] }");
  const isPartial = target?.includes?.(null);
  if (!isVariant(puzzle) && !puzzle.repeats && !isPartial) return toBoard(puzzle, target);
  requireShape(puzzle);
  const { rows, cols, tiles, block = 2, facings } = puzzle;
  if (facings) requireList("facing", facings, rows * cols, 0, 3);
  if (isPartial && !puzzle.repeats) toBoard({ rows, cols, tiles });
  return {
    ...(puzzle.repeats || isPartial
      ? withEqualTiles(puzzle, target)
      : toBoard({ rows, cols, tiles }, target)),
    ...(block > 2 && { block }),
    ...(facings && { facings: Uint8Array.from(facings) }),
    ...(puzzle.clockwise && { clockwise: true }),
  };
}

function withEqualTiles({ rows, cols, tiles }: Puzzle, given?: Target): Game {
  requireList("tile", tiles, rows * cols, 1, rows * cols);
  const sorted = (list: Target): number[] =>
    Array.from(list)
      .filter((tile) => tile !== null)
      .sort((a, b) => a - b);
  const target = given ?? sorted(tiles);
  const named = new Set(target);
  if (
    target.length !== tiles.length ||
    String(sorted(target)) !== String(sorted(tiles).filter((tile) => named.has(tile))) ||
    (!named.has(null) && tiles.some((tile) => !named.has(tile)))
  )
    throw new InputError(
      `the target needs the same tiles as the board${named.has(null) ? ", with all or none of each number" : ""}`,
    );
  const homeOf = new Int32Array(tiles.length + 1).fill(target.indexOf(null));
  for (let cell = tiles.length - 1; cell >= 0; cell--) homeOf[target[cell] ?? 0] = cell;
  const homesOf = (list: Target): Int32Array => Int32Array.from(list, (tile) => homeOf[tile ?? 0]);
  const homes = homesOf(tiles);
  const goal = homesOf(target);
  return {
    rows,
    cols,
    homes,
    target,
    ...(goal.some((home, cell) => home !== cell) && { goal }),
    ...(named.has(null) && { numbers: Int32Array.from(tiles) }),
  };
}

export const toGames = (puzzles: readonly Puzzle[], targets?: Targets): Game[] =>
  forEachTarget(puzzles, targets, toGame);

/** `puzzle`, with its tiles as they stand in `game`. */
export function asPuzzle(puzzle: Omit<Puzzle, "tiles">, game: Game): Puzzle {
  const { rows, cols, block, repeats, clockwise, shuffleMoves } = puzzle;
  // `Array.from` takes several times as long, and a file has millions of tiles.
  const tiles: number[] = new Array(game.homes.length);
  for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = numberAt(game, cell);
  return {
    rows,
    cols,
    tiles,
    ...(block && block > 2 && { block }),
    ...(game.facings && { facings: Array.from(game.facings) }),
    ...(repeats && { repeats }),
    ...(clockwise && { clockwise }),
    ...(shuffleMoves && { shuffleMoves }),
  };
}

/** The game with every tile at home. */
export const solvedGame = (game: Game): Game => ({
  ...game,
  homes: game.homes.map((_, cell) => goalAt(game, cell)),
  facings: game.facings?.map(() => 0),
  numbers: undefined,
});
