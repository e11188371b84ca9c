import { type Board, sortedBoard, turn } from "../board.js";
import type { Clock } from "../clock.js";
import { allMoves } from "../quick/tiny-table.js";
import { symmetries } from "../symmetry.js";

/** A cell fits four bits on boards of up to this many cells. */
export const DATABASE_CELLS = 16;
const TILES = 6;
/** Microseconds for each move tried while a table is built. */
const BUILD_TIME = 0.008;

/** The fewest moves that bring six tiles home, from anywhere. */
export class PatternDatabase {
  /** Moves + 1, by the six tiles' cells at four bits each. */
  readonly distances: Uint8Array = new Uint8Array(16 ** TILES);
  /** For each symmetry of the board, its six tiles. They use the same table, through `cellImages`. */
  readonly tiles: Uint8Array;
  /** For each symmetry, 16 entries: the cell that the table knows each cell as. */
  readonly cellImages: Uint8Array;
  private readonly pattern: number[];

  constructor(
    private readonly rows: number,
    private readonly cols: number,
  ) {
    // A corner's tiles travel far, and get in each other's way.
    const width = cols === 2 || (cols > rows && rows === 3) ? 2 : 3;
    this.pattern = Array.from(
      { length: TILES },
      (_, tile) => Math.floor(tile / width) * cols + (tile % width),
    );
    const images = symmetries(rows, cols);
    this.tiles = Uint8Array.from(images.flatMap((image) => this.pattern.map((tile) => image.indexOf(tile))));
    this.cellImages = new Uint8Array(16 * images.length);
    for (const [index, image] of images.entries()) this.cellImages.set(image, 16 * index);
  }

  /** Fills the table breadth first. Returns false if the clock stopped it. */
  build(clock: Clock): boolean {
    const { distances } = this;
    const moved = this.tripleMoves();
    const moveCount = moved.length / 4096;
    const queue = new Int32Array(placements(this.rows * this.cols));
    queue[0] = this.pattern.reduce((index, cell, tile) => index | (cell << (4 * tile)), 0);
    distances[queue[0]] = 1;
    for (let head = 0, tail = 1; tail < queue.length && head < tail; head++) {
      if ((head & 0xffff) === 0 && clock.stopped()) return false;
      const low = (queue[head] & 4095) * moveCount;
      const high = (queue[head] >> 12) * moveCount;
      const distance = distances[queue[head]] + 1;
      for (let move = 0; move < moveCount; move++) {
        const index = moved[low + move] | (moved[high + move] << 12);
        if (distances[index] !== 0) continue;
        distances[index] = distance;
        queue[tail++] = index;
      }
    }
    return true;
  }

  /** Where each move takes each triple of cells. */
  private tripleMoves(): Uint16Array {
    const moves = allMoves(this.rows, this.cols);
    const moved = new Uint16Array(4096 * moves.length);
    for (const [index, move] of moves.entries()) {
      const board = sortedBoard(this.rows, this.cols);
      turn(board, move);
      const to = new Uint8Array(16);
      to.set(board.homes);
      for (let triple = 0; triple < 4096; triple++) {
        moved[triple * moves.length + index] =
          to[triple & 15] | (to[(triple >> 4) & 15] << 4) | (to[triple >> 8] << 8);
      }
    }
    return moved;
  }

  /** Whether some six tiles need more than `moves`. `cells` gives each tile's cell, or each cell's tile. */
  exceeds(cells: Int32Array, moves: number): boolean {
    const { tiles, cellImages, distances } = this;
    for (let first = 0, image = 0; first < tiles.length; first += TILES, image += 16) {
      let index = 0;
      for (let tile = 0; tile < TILES; tile++)
        index |= cellImages[image + cells[tiles[first + tile]]] << (4 * tile);
      if (distances[index] > moves + 1) return true;
    }
    return false;
  }
}

function placements(cells: number): number {
  let count = 1;
  for (let tile = 0; tile < TILES; tile++) count *= cells - tile;
  return count;
}

/** About how long the table for this shape takes to build, in microseconds. */
export function buildTime({ rows, cols }: Board): number {
  return placements(rows * cols) * 2 * (rows - 1) * (cols - 1) * BUILD_TIME;
}

const built = new Map<number, PatternDatabase>();

/** This thread's table for the board's shape, built if need be. Undefined if the clock stopped that. */
export function patternDatabase({ rows, cols }: Board, clock: Clock): PatternDatabase | undefined {
  const shape = rows * 32 + cols;
  if (!built.has(shape)) {
    const database = new PatternDatabase(rows, cols);
    if (database.build(clock)) built.set(shape, database);
  }
  return built.get(shape);
}
