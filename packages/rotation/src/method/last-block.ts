// The method's last stage. A turn keeps the order of four tiles round their block, so only a swap can change that.
import { type PackedMove, packMove } from "../model/moves.js";
import type { Lesson } from "./lesson.js";
import { lineUp, swapPair, turnHome } from "./sentences.js";
import { movesAt, swapFor } from "./sequences.js";

/** Where a swap exchanges two tiles, and the first of their places. It is on the right only with two columns. */
const BOTTOM = { place: 2, name: "at the bottom" };
const RIGHT = { place: 1, name: "on the right" };

/** The last block, as a ring of four *places* that goes clockwise from its top-left cell. */
class Ring {
  /** By place, the tile that belongs there. */
  readonly owners: number[];

  constructor(private readonly lesson: Lesson) {
    const { rows, cols } = lesson;
    const first = (rows - 1) * cols - 1;
    this.owners = [first, first + 1, first + cols + 1, first + cols];
  }

  placeOf(tile: number): number {
    return this.owners.indexOf(this.lesson.cellOf(tile) + 1);
  }

  tileAt(place: number): number {
    return this.lesson.tileAt(this.owners[place % 4] - 1);
  }

  /** The next two neighbours to exchange, the earlier round the ring first. Undefined if a turn can sort the block. */
  nextPair(): [number, number] | undefined {
    const [first, second, third, fourth] = this.owners;
    const afterFirst = this.tileAt(this.placeOf(first) + 1);
    if (afterFirst === second)
      return this.tileAt(this.placeOf(second) + 1) === third ? undefined : [fourth, third];
    const isAcross = this.tileAt(this.placeOf(first) + 2) === second;
    return isAcross ? [afterFirst, second] : [second, first];
  }

  /** The fewest turns that take a tile to a place. */
  turnsTo(tile: number, place: number): PackedMove[] {
    const { rows, cols } = this.lesson;
    const clockwise = (place - this.placeOf(tile)) & 3;
    if (clockwise === 3) return [packMove(rows - 2, cols - 2, 0)];
    return new Array(clockwise).fill(packMove(rows - 2, cols - 2, 1));
  }
}

const rising = (tiles: readonly number[]): number[] => [...tiles].sort((a, b) => a - b);

/** Sorts the last block of a board whose other tiles are placed, and which can be sorted. It takes at most two swaps. */
export function sortLastBlock(lesson: Lesson): void {
  const ring = new Ring(lesson);
  for (let pair = ring.nextPair(); pair; pair = ring.nextPair()) exchange(lesson, ring, pair);
  const tiles = rising(ring.owners);
  const turns = ring.turnsTo(ring.owners[0], 0);
  if (turns.length === 0) lesson.pass(...tiles);
  else lesson.take({ text: turnHome(tiles), tiles, placed: [...tiles] }, turns);
}

function exchange(lesson: Lesson, ring: Ring, pair: readonly [number, number]): void {
  const { rows, cols } = lesson;
  const tiles = rising(pair);
  const side = cols === 2 ? RIGHT : BOTTOM;
  const turns = ring.turnsTo(pair[0], side.place);
  if (turns.length > 0)
    lesson.take({ text: lineUp(ring.owners, tiles, side.name), tiles, placed: [] }, turns);
  const swap = swapFor(rows, cols);
  lesson.take(
    { text: swapPair(ring.owners, tiles, swap.name), tiles: [...tiles], placed: [], sequence: swap.name },
    movesAt(swap, rows - swap.rows, cols - swap.cols),
  );
}
