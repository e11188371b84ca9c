import type { Clock } from "../clock.js";
import { type Board, sortedBoard, turn } from "../rules/board.js";
import { allMoves } from "../rules/moves.js";
import { symmetries } from "../rules/symmetry.js";

/** A cell fits four bits on boards of up to this many cells. */
export const DATABASE_CELLS = 16;
const TILES = 6;
/** Microseconds to set a table up, and for each move tried while it is built. */
const [SET_UP_TIME, BUILD_TIME] = [30_000, 0.01];

/** The fewest moves that bring six tiles home, from anywhere. */
export class PatternDatabase {
  /** Moves + 1, by the six tiles' cells at four bits each. */
  readonly distances: Uint8Array = new Uint8Array(16 ** TILES);
  /** For each symmetry of the board, its six tiles. They use the same table, through `cellImages`. */
  readonly tiles: Uint8Array;
  /** For each symmetry, 16 entries: the cell that the table knows each cell as. */
  readonly cellImages: Uint8Array;
  private readonly pattern: number[];
  /** The entries of a page that can be in use: three different cells of the board. */
  private readonly triples: Uint16Array;
  private readonly frontier = new Uint16Array(4096);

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
    this.triples = Uint16Array.from(this.frontier.keys()).filter((triple) => {
      const [a, b, c] = [triple & 15, (triple >> 4) & 15, triple >> 8];
      return a !== b && b !== c && a !== c && Math.max(a, b, c) < rows * cols;
    });
    const images = symmetries(rows, cols);
    this.tiles = Uint8Array.from(images.flatMap((image) => this.pattern.map((tile) => image.indexOf(tile))));
    this.cellImages = new Uint8Array(16 * images.length);
    for (const [index, image] of images.entries()) this.cellImages.set(image, 16 * index);
  }

  /**
   * Fills the table breadth first. Returns false if the clock stopped it. It goes page by page, a page being
   * the entries that share their last three cells: a queue would miss the cache at every step.
   */
  build(clock: Clock): boolean {
    const moved = this.tripleMoves();
    const start = this.pattern.reduce((index, cell, tile) => index | (cell << (4 * tile)), 0);
    this.distances[start] = 1;
    let pages = new Set([start >> 12]);
    for (let distance = 1; pages.size > 0; distance++) {
      const next = new Set<number>();
      for (const page of pages) {
        if (clock.stopped()) return false;
        this.expandPage(page, distance, moved, next);
      }
      pages = next;
    }
    return true;
  }

  /** Adds to `touched` the pages in which it finds new entries. */
  private expandPage(page: number, distance: number, moved: Uint16Array, touched: Set<number>): void {
    const { distances, frontier, triples } = this;
    let count = 0;
    for (let index = 0; index < triples.length; index++) {
      frontier[count] = triples[index];
      count += +(distances[(page << 12) | triples[index]] === distance);
    }
    for (let table = 0; table < moved.length; table += 4096) {
      const target = moved[table + page];
      let found = 0;
      for (let entry = 0; entry < count; entry++) {
        const index = (target << 12) | moved[table + frontier[entry]];
        const isNew = +(distances[index] === 0);
        distances[index] |= -isNew & (distance + 1);
        found |= isNew;
      }
      if (found) touched.add(target);
    }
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
        moved[index * 4096 + triple] =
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
  return SET_UP_TIME + placements(rows * cols) * 2 * (rows - 1) * (cols - 1) * BUILD_TIME;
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
