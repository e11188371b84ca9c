import { type Board, inverse, turn } from "../model/board.js";
import type { MethodStep } from "../model/explanation.js";
import { colOf, MoveList, type PackedMove, rowOf } from "../model/moves.js";
import { isHome } from "./sentences.js";

/** A board on its way to sorted, and the steps so far. Tiles go by their numbers, from 1. */
export class Lesson {
  private readonly steps: MethodStep[] = [];
  private readonly board: Board;
  /** By home. */
  private readonly cells: Int32Array;
  /** Tiles that were found at home since the last step. They share one. */
  private found: number[] = [];

  constructor({ rows, cols, homes }: Board) {
    this.board = { rows, cols, homes: homes.slice() };
    this.cells = inverse(this.board).homes;
  }

  get rows(): number {
    return this.board.rows;
  }

  get cols(): number {
    return this.board.cols;
  }

  cellOf(tile: number): number {
    return this.cells[tile - 1];
  }

  tileAt(cell: number): number {
    return this.board.homes[cell] + 1;
  }

  isHome(tile: number): boolean {
    return this.cellOf(tile) === tile - 1;
  }

  /** Counts tiles as placed that are home already. */
  pass(...tiles: number[]): void {
    this.found.push(...tiles);
  }

  /** Adds a step, and makes its moves. */
  take(step: Omit<MethodStep, "moves">, moves: readonly PackedMove[]): void {
    const { board, cells } = this;
    this.noteFound();
    const { text, ...rest } = step;
    this.steps.push({ text, moves: new MoveList(Uint32Array.from(moves)), ...rest });
    for (const move of moves) {
      turn(board, move);
      const corner = rowOf(move) * board.cols + colOf(move);
      for (const cell of [corner, corner + 1, corner + board.cols, corner + board.cols + 1])
        cells[board.homes[cell]] = cell;
    }
  }

  private noteFound(): void {
    const tiles = this.found.sort((a, b) => a - b);
    if (tiles.length > 0)
      this.steps.push({
        text: isHome(tiles),
        moves: new MoveList(new Uint32Array(0)),
        tiles,
        placed: [...tiles],
      });
    this.found = [];
  }

  /** All the steps, once the board is sorted. */
  finish(): MethodStep[] {
    this.noteFound();
    return this.steps;
  }
}
