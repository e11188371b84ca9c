// A target that leaves cells free. Sorting the whole board meets it, but most of those moves only shuffle the free tiles.
import { type Board, inverse, turn } from "../../model/board.js";
import { type Game, goalAt } from "../../model/game.js";
import { colOf, type PackedMove, packMove, rowOf } from "../../model/moves.js";
import { swapNeighbours } from "../plain/index.js";

/** `moves` up to where the goal is first met, without those that turn four equal tiles and so change nothing. */
export function untilGoalIsMet(game: Game, moves: Uint32Array): Uint32Array {
  const { rows, cols } = game;
  const homes = game.homes.slice();
  const board = { rows, cols, homes };
  const goal = homes.map((_, cell) => goalAt(game, cell));
  // This runs on millions of moves, so it counts with no branch.
  const wrongIn = (at: number): number =>
    +(homes[at] !== goal[at]) +
    +(homes[at + 1] !== goal[at + 1]) +
    +(homes[at + cols] !== goal[at + cols]) +
    +(homes[at + cols + 1] !== goal[at + cols + 1]);
  let wrong = homes.filter((home, cell) => home !== goal[cell]).length;
  const kept = new Uint32Array(moves.length);
  let length = 0;
  for (let index = 0; index < moves.length && wrong > 0; index++) {
    const move = moves[index];
    const at = rowOf(move) * cols + colOf(move);
    const tile = homes[at];
    if (tile === homes[at + 1] && tile === homes[at + cols] && tile === homes[at + cols + 1]) continue;
    wrong -= wrongIn(at);
    turn(board, move);
    wrong += wrongIn(at);
    kept[length++] = move;
  }
  return kept.slice(0, length);
}

/**
 * Walks home only the tiles that belong in `cells`, which are in reading order, with no search. The board must have more than nine
 * cells. Undefined if that takes over `maxMoves`, as it can where placed tiles wall the others in.
 */
export function walkHome(board: Board, cells: readonly number[], maxMoves: number): Uint32Array | undefined {
  const walker = new Walker(board);
  for (const home of cells) {
    walker.place(home);
    if (walker.moves.length > maxMoves) return undefined;
  }
  return Uint32Array.from(walker.moves);
}

class Walker {
  readonly moves: PackedMove[] = [];
  private readonly board: Board;
  /** By its home, the cell where each tile is. */
  private readonly cellOf: Int32Array;
  private readonly isPlaced: Uint8Array;

  constructor({ rows, cols, homes }: Board) {
    this.board = { rows, cols, homes: homes.slice() };
    this.cellOf = inverse(this.board).homes;
    this.isPlaced = new Uint8Array(homes.length);
  }

  /** Every step brings the tile nearer, and leaves the placed tiles where they are. */
  place(home: number): void {
    for (let cell = this.cellOf[home]; cell !== home; cell = this.cellOf[home]) {
      const steps = this.stepsTowards(cell, home);
      if (!steps.some((next) => this.tryTurn(cell, next))) this.jump(cell, home);
    }
    this.isPlaced[home] = 1;
  }

  /** The neighbours of `cell` that are nearer to `home`. Sideways comes first, since placed tiles lie above. */
  private stepsTowards(cell: number, home: number): number[] {
    const { cols } = this.board;
    const across = Math.sign((home % cols) - (cell % cols));
    const down = Math.sign(Math.floor(home / cols) - Math.floor(cell / cols));
    return [cell + across, cell + down * cols].filter((next) => next !== cell);
  }

  /** Carries the tile to a neighbouring cell in one move, unless both blocks that could do so hold a placed tile. */
  private tryTurn(from: number, to: number): boolean {
    const { rows, cols } = this.board;
    const { isPlaced } = this;
    const isVertical = Math.abs(to - from) === cols;
    const row = Math.floor(Math.min(from, to) / cols);
    const col = Math.min(from, to) % cols;
    for (const isBefore of [false, true]) {
      const top = isBefore && !isVertical ? row - 1 : row;
      const left = isBefore && isVertical ? col - 1 : col;
      const at = top * cols + left;
      if (top < 0 || left < 0 || top > rows - 2 || left > cols - 2) continue;
      if (isPlaced[at] || isPlaced[at + 1] || isPlaced[at + cols] || isPlaced[at + cols + 1]) continue;
      // A clockwise turn goes right along a block's top and down its right side, and back along the other two.
      const isTopOrRight = isVertical === isBefore;
      this.make(packMove(top, left, to > from === isTopOrRight ? 1 : 0));
      return true;
    }
    return false;
  }

  /** Exchanges the tile with the next one on its way that is not placed: by swaps of neighbours there, and back. */
  private jump(from: number, home: number): void {
    const path = [from];
    do {
      const steps = this.stepsTowards(path[path.length - 1], home);
      path.push(steps.find((next) => !this.isPlaced[next]) ?? steps[0]);
    } while (this.isPlaced[path[path.length - 1]]);
    for (let at = 1; at < path.length; at++) this.swap(path[at - 1], path[at]);
    for (let at = path.length - 2; at > 0; at--) this.swap(path[at - 1], path[at]);
  }

  private swap(one: number, other: number): void {
    for (const move of swapNeighbours(this.board, one, other)) this.make(move);
  }

  private make(move: PackedMove): void {
    const { cols, homes } = this.board;
    turn(this.board, move);
    const at = rowOf(move) * cols + colOf(move);
    this.cellOf[homes[at]] = at;
    this.cellOf[homes[at + 1]] = at + 1;
    this.cellOf[homes[at + cols]] = at + cols;
    this.cellOf[homes[at + cols + 1]] = at + cols + 1;
    this.moves.push(move);
  }
}
