import { afterMoves, type Board } from "./board.js";
import { colOf, type PackedMove, rowOf } from "./moves.js";

/** A board in any of Twiddle's modes. With no `block`, `facings` or `goal` it is *plain*, as in the contest. */
export interface Game extends Board {
  /** The side of the block that turns, where that is more than 2. */
  readonly block?: number;
  /** For each cell, its tile's anticlockwise quarter turns, where those count. */
  readonly facings?: Uint8Array;
  /** Where tiles repeat, they share the first of their homes. This has that home for the tile that each cell is to hold. */
  readonly goal?: Int32Array;
  /** Only clockwise turns are moves. Three of those make the other turn, so the same boards can be solved. */
  readonly clockwise?: boolean;
  /** The tiles that a target does not name count as equal. This has the number on each cell's tile, for messages and pictures. */
  readonly numbers?: Int32Array;
}

export const isPlain = ({ block, facings, goal }: Game): boolean => !block && !facings && !goal;

export const blockOf = ({ block = 2 }: Pick<Game, "block">): number => block;

/** Whether the whole board is one block, so that it has just four positions. */
export const isOneBlock = (game: Game): boolean => game.rows + game.cols === 2 * blockOf(game);

export const goalAt = ({ goal }: Game, cell: number): number => goal?.[cell] ?? cell;

/** The number on the tile in a cell. */
export const numberAt = ({ homes, target, numbers }: Game, cell: number): number =>
  numbers?.[cell] ?? target?.[homes[cell]] ?? homes[cell] + 1;

/** Whether the cell holds what it should, upright. */
export const isSettled = (game: Game, cell: number): boolean =>
  game.homes[cell] === goalAt(game, cell) && !game.facings?.[cell];

export const isSolved = (game: Game): boolean => game.homes.every((_, cell) => isSettled(game, cell));

/** Calls `carry` for each cell of the move's block, with the cell where its tile goes. */
export function forEachCarried(
  game: Pick<Game, "cols" | "block">,
  move: PackedMove,
  carry: (from: number, to: number) => void,
): void {
  const { cols } = game;
  const last = blockOf(game) - 1;
  const corner = rowOf(move) * cols + colOf(move);
  for (let row = 0; row <= last; row++)
    for (let col = 0; col <= last; col++)
      carry(
        corner + row * cols + col,
        corner + (move & 1 ? col * cols + last - row : (last - col) * cols + row),
      );
}

/** The anticlockwise quarter turns that a move gives its tiles. */
export const turnOf = (move: PackedMove): number => (move & 1 ? 3 : 1);

/** A copy of `game` with `moves` made. */
export function play(game: Game, moves: ArrayLike<PackedMove>): Game {
  const { rows, cols, block, numbers } = game;
  if (numbers)
    return {
      ...play({ ...game, numbers: undefined }, moves),
      numbers: play({ rows, cols, block, homes: numbers }, moves).homes,
    };
  if (!game.block && !game.facings) return { ...game, homes: afterMoves(game, moves).homes };
  // Each is `4 * home + facing`.
  const tiles = game.homes.map((home, cell) => 4 * home + (game.facings?.[cell] ?? 0));
  // From a block's corner to each of its cells, and to where an anticlockwise turn takes that cell's tile.
  const ways: [number[], number[]] = [[], []];
  forEachCarried(game, 0, (from, to) => ways[0].push(from) && ways[1].push(to));
  const carried = new Int32Array(ways[0].length);
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    const corner = rowOf(move) * game.cols + colOf(move);
    const turn = turnOf(move);
    const from = ways[move & 1];
    const to = ways[~move & 1];
    for (let at = 0; at < carried.length; at++) carried[at] = tiles[corner + from[at]];
    for (let at = 0; at < carried.length; at++)
      tiles[corner + to[at]] = (carried[at] & ~3) | ((carried[at] + turn) & 3);
  }
  return {
    ...game,
    homes: tiles.map((tile) => tile >> 2),
    facings: game.facings?.map((_, cell) => tiles[cell] & 3),
  };
}

/** By home, the cells that hold its tiles and the cells that are to hold them, both in reading order. */
export function cellsByKind(game: Game): Map<number, { from: number[]; to: number[] }> {
  const kinds = new Map(
    Array.from(game.homes, (home) => [home, { from: [] as number[], to: [] as number[] }]),
  );
  for (const [cell, home] of game.homes.entries()) {
    kinds.get(home)?.from.push(cell);
    kinds.get(goalAt(game, cell))?.to.push(cell);
  }
  return kinds;
}
