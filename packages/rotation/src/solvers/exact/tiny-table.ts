import { afterMoves, type Board, sortedBoard, turn } from "../../model/board.js";
import type { Game } from "../../model/game.js";
import { allMoves, concatMoves, type PackedMove, undone } from "../../model/moves.js";

/** Boards of up to this many cells are solved exactly, from a table. */
export const TINY_CELLS = 9;

/** The largest patch of a board that is tiny. The board itself has more cells. */
export function tinyPatchOf({ rows, cols }: Pick<Board, "rows" | "cols">): Pick<Board, "rows" | "cols"> {
  if (rows === 2) return { rows: 2, cols: 4 };
  return cols === 2 ? { rows: 4, cols: 2 } : { rows: 3, cols: 3 };
}

const BITS_SET = Uint8Array.from(
  { length: 1 << TINY_CELLS },
  (_, mask) => mask.toString(2).replaceAll("0", "").length,
);

/** How many arrangements come before this one in dictionary order. */
function rank(homes: Int32Array): number {
  let ordinal = 0;
  let used = 0;
  for (let cell = 0; cell < homes.length; cell++) {
    const home = homes[cell];
    ordinal = ordinal * (homes.length - cell) + home - BITS_SET[used & ((1 << home) - 1)];
    used |= 1 << home;
  }
  return ordinal;
}

/**
 * How many arrangements the small table expands. It reaches distance 5 on 3×3 and 6 on 2×4, which is half way to all boards
 * but the furthest 3×3, at 11.
 */
const SMALL = 2400;
/** Only those furthest boards wait for a table of this many. */
const LARGE = 14_000;

/** The first part of a breadth-first search from the sorted board. With clockwise turns only, it is the whole search. */
class TinyTable {
  /** For each rank, 1 + the move that leads towards the sorted board, or 0 while that is unknown. */
  private readonly wayHome: Uint16Array;
  /** Arrangements at four bits a cell, but for the first cell, which follows from the rest. */
  private readonly queue: Int32Array;
  private readonly moves: PackedMove[];
  private readonly scratch: Board;
  private tail = 0;

  constructor({ rows, cols, clockwise }: Game, expanded: number) {
    this.scratch = sortedBoard(rows, cols);
    this.moves = allMoves(rows, cols).filter((move) => !(clockwise && move & 1));
    const arrangements = this.scratch.homes.reduce((product, cell) => product * (cell + 1), 1);
    this.wayHome = new Uint16Array(arrangements);
    this.queue = new Int32Array(arrangements);
    this.discover(0);
    for (let index = 0; index < (clockwise ? this.tail : Math.min(this.tail, expanded)); index++)
      this.expand(index);
  }

  private discover(wayHome: PackedMove): void {
    const { homes } = this.scratch;
    const ordinal = rank(homes);
    if (this.wayHome[ordinal]) return;
    this.wayHome[ordinal] = wayHome + 1;
    let packed = 0;
    for (let cell = homes.length - 1; cell > 0; cell--) packed = (packed << 4) | homes[cell];
    this.queue[this.tail++] = packed;
  }

  /** Puts a queued arrangement on the scratch board. */
  private load(index: number): void {
    const { homes } = this.scratch;
    let packed = this.queue[index];
    homes[0] = (homes.length * (homes.length - 1)) / 2;
    for (let cell = 1; cell < homes.length; cell++, packed >>>= 4) {
      homes[cell] = packed & 15;
      homes[0] -= homes[cell];
    }
  }

  private expand(index: number): void {
    this.load(index);
    for (const move of this.moves) {
      turn(this.scratch, move);
      this.discover(move ^ 1);
      turn(this.scratch, move ^ 1);
    }
  }

  /** The moves that sort a board which the table knows. */
  private walkHome(start: Board): Uint32Array {
    const board = afterMoves(start, []);
    const moves: PackedMove[] = [];
    for (let ordinal = rank(board.homes); ordinal > 0; ordinal = rank(board.homes)) {
      moves.push(this.wayHome[ordinal] - 1);
      turn(board, this.wayHome[ordinal] - 1);
    }
    return Uint32Array.from(moves);
  }

  /**
   * A meet-in-the-middle search: each known arrangement, nearest first, is tried as an opening. The table holds
   * all boards up to some distance and some that are one further, so by parity the first hit is shortest.
   */
  solve(start: Board): Uint32Array | undefined {
    const { scratch } = this;
    const opened = afterMoves(start, []);
    for (let index = 0; index < this.tail; index++) {
      this.load(index);
      for (let cell = 0; cell < opened.homes.length; cell++)
        opened.homes[cell] = start.homes[scratch.homes[cell]];
      if (this.wayHome[rank(opened.homes)])
        return concatMoves(undone(this.walkHome(scratch)), this.walkHome(opened));
    }
    return undefined;
  }
}

const tables = new Map<string, TinyTable>();

function tableFor(board: Game, expanded: number): TinyTable {
  const key = `${board.rows} ${board.cols} ${board.clockwise || expanded}`;
  const table = tables.get(key) ?? new TinyTable(board, expanded);
  tables.set(key, table);
  return table;
}

/** A shortest solution of a board of up to `TINY_CELLS` cells, or undefined if it has none. */
export function solveTiny(board: Game): Uint32Array | undefined {
  return tableFor(board, SMALL).solve(board) ?? tableFor(board, LARGE).solve(board);
}
