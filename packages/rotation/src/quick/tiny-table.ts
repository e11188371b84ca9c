import { afterMoves, type Board, sortedBoard, turn } from "../board.js";
import { type PackedMove, packMove } from "../moves.js";

/** Boards of up to this many cells are solved from a table of all their arrangements. */
export const TINY_CELLS = 9;

const BITS_SET = Uint8Array.from(
  { length: 1 << TINY_CELLS },
  (_, mask) => mask.toString(2).replaceAll("0", "").length,
);

/** The arrangement's place in dictionary order. */
function rank(homes: Int32Array): number {
  let place = 0;
  let used = 0;
  for (let cell = 0; cell < homes.length; cell++) {
    const home = homes[cell];
    place = place * (homes.length - cell) + home - BITS_SET[used & ((1 << home) - 1)];
    used |= 1 << home;
  }
  return place;
}

export function allMoves(rows: number, cols: number): PackedMove[] {
  const moves: PackedMove[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let col = 0; col < cols - 1; col++) moves.push(packMove(row, col, 0), packMove(row, col, 1));
  }
  return moves;
}

/** A breadth-first search from the sorted board, which goes only as far as it has been asked to. */
class TinyTable {
  /** For each rank, 1 + the move that leads towards the sorted board, or 0 while that is unknown. */
  private readonly wayHome: Uint16Array;
  /** Arrangements at four bits a cell, but for the first cell, which follows from the rest. */
  private readonly queue: Int32Array;
  private readonly moves: PackedMove[];
  private readonly scratch: Board;
  private head = 0;
  private tail = 0;

  constructor(rows: number, cols: number) {
    this.scratch = sortedBoard(rows, cols);
    this.moves = allMoves(rows, cols);
    const arrangements = this.scratch.homes.reduce((product, cell) => product * (cell + 1), 1);
    this.wayHome = new Uint16Array(arrangements);
    this.queue = new Int32Array(arrangements);
    this.discover(0);
  }

  private discover(wayHome: PackedMove): void {
    const { homes } = this.scratch;
    const place = rank(homes);
    if (this.wayHome[place]) return;
    this.wayHome[place] = wayHome + 1;
    let packed = 0;
    for (let cell = homes.length - 1; cell > 0; cell--) packed = (packed << 4) | homes[cell];
    this.queue[this.tail++] = packed;
  }

  private expand(): void {
    const { homes } = this.scratch;
    let packed = this.queue[this.head++];
    homes[0] = (homes.length * (homes.length - 1)) / 2;
    for (let cell = 1; cell < homes.length; cell++, packed >>>= 4) {
      homes[cell] = packed & 15;
      homes[0] -= homes[cell];
    }
    for (const move of this.moves) {
      turn(this.scratch, move);
      this.discover(move ^ 1);
      turn(this.scratch, move ^ 1);
    }
  }

  solve(start: Board): Uint32Array | undefined {
    let place = rank(start.homes);
    while (!this.wayHome[place] && this.head < this.tail) this.expand();
    if (!this.wayHome[place]) return undefined;
    const board = afterMoves(start, []);
    const moves: PackedMove[] = [];
    for (; place > 0; place = rank(board.homes)) {
      moves.push(this.wayHome[place] - 1);
      turn(board, this.wayHome[place] - 1);
    }
    return Uint32Array.from(moves);
  }
}

const tables = new Map<number, TinyTable>();

/** A shortest solution of a board of up to `TINY_CELLS` cells, or undefined if it has none. */
export function solveTiny(board: Board): Uint32Array | undefined {
  const shape = board.rows * 16 + board.cols;
  const table = tables.get(shape) ?? new TinyTable(board.rows, board.cols);
  tables.set(shape, table);
  return table.solve(board);
}

/** Whether moves can sort the board. Every board of more than six cells can be sorted. */
export function isReachable(board: Board): boolean {
  return board.homes.length > 6 || solveTiny(board) !== undefined;
}
