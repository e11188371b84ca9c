import type { Board } from "../../model/board.js";
import type { Clock } from "../clock.js";
import {
  ALL_OUTSIDERS,
  buildTime,
  OUTSIDER,
  type PatternDatabase,
  patternDatabase,
  STRIP_CELLS,
} from "./pattern-database.js";

/** A way to share out the gaps between a board's columns, or between its rows: a strip at each edge, and the rest. */
interface Split {
  readonly byColumns: boolean;
  /** The cells in a line, and the lines in the first strip and in the last. */
  readonly length: number;
  readonly strips: readonly [number, number];
}

function splitsOf({ rows, cols }: Board): Split[] {
  return [true, false].flatMap((byColumns) => {
    const [length, gaps] = byColumns ? [rows, cols - 1] : [cols, rows - 1];
    const most = Math.floor(STRIP_CELLS / length);
    const more = Math.min(most, Math.ceil(gaps / 2));
    const fewer = Math.min(most, Math.floor(gaps / 2));
    const ways: [number, number][] =
      more === fewer
        ? [[more, more]]
        : [
            [more, fewer],
            [fewer, more],
          ];
    return most === 0 ? [] : ways.map((strips) => ({ byColumns, length, strips }));
  });
}

/** About how long the tables for a board take to build, in microseconds. 0 if its lines are too long for any. */
export function tablesTime(board: Board): number {
  const shapes = new Map(
    splitsOf(board).flatMap(({ length, strips }) =>
      strips.map((lines) => [`${lines}×${length}`, lines * length]),
    ),
  );
  return [...shapes.values()].reduce((time, cells) => time + buildTime(cells), 0);
}

/** The heuristics for a board, with their tables built. Those that the clock stopped are left out. */
export function additiveHeuristics(board: Board, clock: Clock): AdditiveHeuristic[] {
  return splitsOf(board).flatMap((split) => {
    const tables = split.strips.flatMap((lines) => patternDatabase(lines, split.length, clock) ?? []);
    return tables.length === 2 ? new AdditiveHeuristic(board, split, tables) : [];
  });
}

/** Each depth has a record, which starts with the bound. */
const BOUND = 0;
/** Where it has the word of each of the two strips. */
const WORDS = 1;
/** Where it has their distances. */
const DISTANCES = 3;
/** The length of a record. */
const FIELDS = 5;

/**
 * An admissible heuristic from additive pattern databases, updated move by move as IDA* goes down. Every move lies in
 * one gap between two lines, so it counts for one part of a split only, and the parts can be added up. A strip's moves
 * come from its database. Any other gap needs one move for each tile that must cross it one way.
 */
export class AdditiveHeuristic {
  readonly byColumns: boolean;
  private readonly cols: number;
  private readonly cells: number;
  /** By strip and cell: what a tile whose home is there counts as, and the factor of the cell's four bits. */
  private readonly values: Int32Array;
  private readonly factors: Int32Array;
  /** The strip that the block at each cell touches, or -1. */
  private readonly stripAt: Int32Array;
  private readonly start = new Int32Array(FIELDS);
  private stack = this.start;

  constructor(
    { rows, cols, homes }: Board,
    { byColumns, length, strips }: Split,
    private readonly tables: readonly PatternDatabase[],
  ) {
    const cells = homes.length;
    const lineOf = (cell: number): number => (byColumns ? cell % cols : Math.floor(cell / cols));
    const lastLine = (byColumns ? cols : rows) - 1;
    this.byColumns = byColumns;
    this.cols = cols;
    this.cells = cells;
    this.values = new Int32Array(2 * cells).fill(OUTSIDER);
    this.factors = new Int32Array(2 * cells);
    this.stripAt = homes.map((_, cell) => {
      if (lineOf(cell) < strips[0]) return 0;
      return lineOf(cell) >= lastLine - strips[1] ? 1 : -1;
    });
    for (const [strip, lines] of strips.entries()) {
      for (let cell = 0; cell < cells; cell++) {
        const line = strip === 0 ? lineOf(cell) : lastLine - lineOf(cell);
        if (line >= lines) continue;
        this.values[strip * cells + cell] =
          line * length + (byColumns ? Math.floor(cell / cols) : cell % cols);
        this.factors[strip * cells + cell] = 1 << (4 * this.values[strip * cells + cell]);
      }
      const word = homes.reduce(
        (sum, home, cell) =>
          sum ^ Math.imul(this.values[strip * cells + home] ^ OUTSIDER, this.factors[strip * cells + cell]),
        ALL_OUTSIDERS,
      );
      this.start[WORDS + strip] = word;
      this.start[DISTANCES + strip] = tables[strip].distance(word);
      this.start[BOUND] += tables[strip].distance(word);
    }
    for (const [cell, home] of homes.entries())
      this.start[BOUND] += Math.max(
        0,
        Math.min(lineOf(home), lastLine - strips[1]) - Math.max(lineOf(cell), strips[0]),
      );
  }

  /** Goes back to the board itself, with room for `depth` moves. Returns its bound. */
  reset(depth: number): number {
    this.stack = new Int32Array(FIELDS * (depth + 1));
    this.stack.set(this.start);
    return this.start[BOUND];
  }

  /**
   * The bound after turning the block at `at` of `homes`, which is the board at `depth`. `crossingChange` is what
   * that adds to the tiles that must cross its gap.
   */
  afterMove(depth: number, homes: Int32Array, at: number, clockwise: number, crossingChange: number): number {
    const { stack, values, factors, cols } = this;
    const from = FIELDS * depth;
    const to = from + FIELDS;
    for (let field = 0; field < FIELDS; field++) stack[to + field] = stack[from + field];
    const strip = this.stripAt[at];
    if (strip < 0) {
      stack[to + BOUND] += crossingChange;
      return stack[to + BOUND];
    }
    const base = strip * this.cells;
    const a = values[base + homes[at]];
    const b = values[base + homes[at + 1]];
    const c = values[base + homes[at + cols]];
    const d = values[base + homes[at + cols + 1]];
    const word =
      stack[from + WORDS + strip] ^
      Math.imul(a ^ (clockwise ? c : b), factors[base + at]) ^
      Math.imul(b ^ (clockwise ? a : d), factors[base + at + 1]) ^
      Math.imul(c ^ (clockwise ? d : a), factors[base + at + cols]) ^
      Math.imul(d ^ (clockwise ? b : c), factors[base + at + cols + 1]);
    const distance = this.tables[strip].distance(word);
    stack[to + WORDS + strip] = word;
    stack[to + DISTANCES + strip] = distance;
    stack[to + BOUND] += distance - stack[from + DISTANCES + strip];
    return stack[to + BOUND];
  }
}
