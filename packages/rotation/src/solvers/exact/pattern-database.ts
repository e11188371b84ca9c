import type { Clock } from "../clock.js";

/** A strip's cells fill one 32-bit *word*, at four bits each: the home of each tile within the strip, or `OUTSIDER`. */
export const STRIP_CELLS = 8;
export const OUTSIDER = 8;
export const ALL_OUTSIDERS = 0x88888888 | 0;
/** Microseconds to set a table up. */
const SET_UP_TIME = 2000;
/** Microseconds for each arrangement in it. */
const ARRANGEMENT_TIME = 0.25;
const ARRANGEMENTS_PER_REVIEW = 1 << 14;

/** Numbers the halves of a word in which no tile stands twice, so that a table is 11 MB and not 4 GB. */
function numberHalves(): { numbers: Uint16Array; count: number } {
  const numbers = new Uint16Array(1 << 16);
  let count = 0;
  const extend = (half: number, cells: number, used: number): void => {
    if (cells === STRIP_CELLS / 2) numbers[half] = count++;
    else {
      for (let tile = 0; tile <= OUTSIDER; tile++)
        if (tile === OUTSIDER || !((used >> tile) & 1))
          extend((half << 4) | tile, cells + 1, used | (1 << tile));
    }
  };
  extend(0, 0, 0);
  return { numbers, count };
}

/** How many ways there are to fill `cells` cells with some of their own tiles, and the rest with outsiders. */
function arrangements(cells: number): number {
  let ways = 1;
  let sum = 1;
  for (let own = 1; own <= cells; own++) {
    ways = (ways * (cells - own + 1) ** 2) / own;
    sum += ways;
  }
  return sum;
}

/** About how long the table for a strip of this many cells takes to build, in microseconds. */
export const buildTime = (cells: number): number => SET_UP_TIME + ARRANGEMENT_TIME * arrangements(cells);

/**
 * A pattern database for a strip of whole lines at one edge of a board: the fewest moves that sort the strip, counting
 * only the moves that touch it. A move on its inner edge may take in any tile from outside, so the count is admissible.
 * Cells count line by line from the outer edge.
 */
export class PatternDatabase {
  private readonly halves: Uint16Array;
  private readonly halfCount: number;
  /** Moves + 1. */
  private readonly distances: Uint8Array;

  constructor(
    private readonly lines: number,
    private readonly length: number,
  ) {
    ({ numbers: this.halves, count: this.halfCount } = numberHalves());
    this.distances = new Uint8Array(this.halfCount ** 2);
  }

  private indexOf(word: number): number {
    return this.halves[word >>> 16] * this.halfCount + this.halves[word & 0xffff];
  }

  distance(word: number): number {
    return this.distances[this.indexOf(word)] - 1;
  }

  /** Fills the table breadth first. Returns false if the clock stopped it. */
  build(clock: Clock): boolean {
    const { distances, length } = this;
    const cells = this.lines * length;
    // One entry more, since a word is written before it is known to be new.
    const queue = new Int32Array(arrangements(cells) + 1);
    let tail = 0;
    const discover = (word: number, entry: number): void => {
      const index = this.indexOf(word);
      const isNew = +(distances[index] === 0);
      distances[index] |= -isNew & entry;
      queue[tail] = word;
      tail += isNew;
    };
    let sorted = ALL_OUTSIDERS;
    for (let cell = 0; cell < cells; cell++) sorted ^= (OUTSIDER ^ cell) << (4 * cell);
    discover(sorted, 1);
    for (let head = 0; tail < queue.length - 1 && head < tail; head++) {
      if (head % ARRANGEMENTS_PER_REVIEW === 0 && clock.stopped()) return false;
      this.expand(queue[head], distances[this.indexOf(queue[head])] + 1, discover);
    }
    return true;
  }

  private expand(word: number, entry: number, discover: (word: number, entry: number) => void): void {
    const { lines, length } = this;
    const step = 4 * length;
    let outside = (1 << (lines * length)) - 1;
    for (let shift = 0; shift < 32; shift += 4) outside &= ~(1 << ((word >>> shift) & 15));
    outside |= 1 << OUTSIDER;
    for (let line = 0; line < lines; line++) {
      for (let shift = line * step, end = shift + step - 4; shift < end; shift += 4) {
        const a = (word >>> shift) & 15;
        const b = (word >>> (shift + 4)) & 15;
        const rest = word & ~(255 << shift);
        if (line < lines - 1) {
          const c = (word >>> (shift + step)) & 15;
          const d = (word >>> (shift + step + 4)) & 15;
          const others = rest & ~(255 << (shift + step));
          discover(others | ((c | (a << 4)) << shift) | ((d | (b << 4)) << (shift + step)), entry);
          discover(others | ((b | (d << 4)) << shift) | ((a | (c << 4)) << (shift + step)), entry);
          continue;
        }
        for (let tiles = outside; tiles !== 0; tiles &= tiles - 1) {
          const tile = 31 - Math.clz32(tiles & -tiles);
          discover(rest | ((tile | (a << 4)) << shift), entry);
          discover(rest | ((b | (tile << 4)) << shift), entry);
        }
      }
    }
  }
}

const built = new Map<number, PatternDatabase>();

/** This thread's table for a strip, built if need be. Undefined if the clock stopped that. */
export function patternDatabase(lines: number, length: number, clock: Clock): PatternDatabase | undefined {
  const shape = lines * 16 + length;
  if (!built.has(shape)) {
    const table = new PatternDatabase(lines, length);
    if (table.build(clock)) built.set(shape, table);
  }
  return built.get(shape);
}
