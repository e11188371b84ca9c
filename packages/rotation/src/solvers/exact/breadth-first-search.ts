import { Random } from "@gridwright/io-core";
import { type PermutationGroup, turned, type Word } from "../../model/group/permutation-group.js";

/** A board by its cells, each `4 * kind + facing`. So equal tiles need no order. */
export type Position = Uint16Array;

/** A larger game has more moves than a byte can number. */
export const MAX_SEARCHED_CELLS = 100;
const FIRST_CAPACITY = 1024;
const MAX_BYTES = 96 << 20;
/** Beside its position, a board has a hash, a move and two slots. */
const BYTES_PER_BOARD = 13;

/** A board's hash is the sum over its tiles of the key at `kind * points + point`. */
export function hashKeys({ cells, points }: PermutationGroup): Int32Array {
  const random = new Random(0);
  return new Int32Array(cells * points).map(() => random.bits());
}

export function positionOf(points: ArrayLike<number>, kinds: ArrayLike<number>): Position {
  const position = new Uint16Array(kinds.length);
  for (let tile = 0; tile < kinds.length; tile++)
    position[points[tile] >> 2] = 4 * kinds[tile] + (points[tile] & 3);
  return position;
}

/** The boards within some moves of a centre, found breadth first. */
export class BreadthFirstSearch {
  count = 0;
  /** Every board within this many moves is here. */
  radius = 0;
  /** The next board to expand. */
  private next = 0;
  /** By distance, the end of its level. */
  private readonly levelEnds = [1];
  private positions: Uint16Array;
  private hashes = new Int32Array(FIRST_CAPACITY);
  private lastMoves = new Uint8Array(FIRST_CAPACITY);
  /** Open addressing, with each board's index plus 1. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);
  private readonly scratch: Position;
  private readonly touched: number[][];

  constructor(
    private readonly group: PermutationGroup,
    private readonly keys: Int32Array,
    centre: Position,
    /** If it is given, only the moves whose lowest bit is this are made. */
    private readonly direction?: number,
  ) {
    this.positions = new Uint16Array(FIRST_CAPACITY * group.cells);
    this.scratch = new Uint16Array(group.cells);
    this.touched = Array.from({ length: group.moves }, (_, move) =>
      [...centre.keys()].filter((cell) => group.movesAt[cell].includes(move)),
    );
    this.add(centre, this.hashOf(centre), 0);
  }

  /** Whether no other board can be reached. */
  get isWhole(): boolean {
    return this.next === this.count;
  }

  get isFull(): boolean {
    const isAtCapacity = this.count + this.group.moves > this.hashes.length;
    return isAtCapacity && 2 * this.hashes.length * (2 * this.group.cells + BYTES_PER_BOARD) > MAX_BYTES;
  }

  /** The boards that are left to expand before the radius grows. */
  get pending(): number {
    return this.levelEnds[this.radius] - this.next;
  }

  private keyOf(tile: number, cell: number): number {
    return this.keys[(tile >> 2) * this.group.points + 4 * cell + (tile & 3)];
  }

  private hashOf(position: Position): number {
    let hash = 0;
    for (let cell = 0; cell < position.length; cell++) hash = (hash + this.keyOf(position[cell], cell)) | 0;
    return hash;
  }

  /** Whether a board is at most `moves` from the centre, which must be no more than the radius. */
  isWithin(position: Position, moves: number): boolean {
    const index = this.find(position, this.hashOf(position));
    return index >= 0 && index < this.levelEnds[moves];
  }

  /** Whether some board has this hash, which is much quicker to ask than `find`. */
  mayHave(hash: number): boolean {
    const { slots, hashes } = this;
    for (let slot = hash & (slots.length - 1); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1))
      if (hashes[slots[slot] - 1] === hash) return true;
    return false;
  }

  /** The board's index, or -1. */
  find(position: Position, hash: number): number {
    const { slots, hashes, positions } = this;
    for (let slot = hash & (slots.length - 1); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const index = slots[slot] - 1;
      if (hashes[index] !== hash) continue;
      let cell = 0;
      while (cell < position.length && positions[index * position.length + cell] === position[cell]) cell++;
      if (cell === position.length) return index;
    }
    return -1;
  }

  private add(position: Position, hash: number, move: number): void {
    if (this.count === this.hashes.length) this.enlarge();
    for (let cell = 0, at = this.count * position.length; cell < position.length; cell++)
      this.positions[at++] = position[cell];
    this.hashes[this.count] = hash;
    this.lastMoves[this.count] = move;
    this.enter(this.count++);
  }

  private enter(index: number): void {
    const { slots } = this;
    let slot = this.hashes[index] & (slots.length - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = index + 1;
  }

  private enlarge(): void {
    const { positions, hashes, lastMoves, count } = this;
    this.positions = new Uint16Array(2 * positions.length);
    this.hashes = new Int32Array(2 * count);
    this.lastMoves = new Uint8Array(2 * count);
    this.slots = new Int32Array(4 * count);
    this.positions.set(positions);
    this.hashes.set(hashes);
    this.lastMoves.set(lastMoves);
    for (let index = 0; index < count; index++) this.enter(index);
  }

  /** Puts in `scratch` the board one move from another, and returns its hash. */
  private step(index: number, move: number): number {
    const { scratch, positions, group } = this;
    const start = index * scratch.length;
    let hash = this.hashes[index];
    for (let cell = 0; cell < scratch.length; cell++) scratch[cell] = positions[start + cell];
    for (const cell of this.touched[move]) {
      const point = group.images[move * group.points + 4 * cell];
      const tile = turned(positions[start + cell], point);
      scratch[point >> 2] = tile;
      hash = (hash - this.keyOf(positions[start + cell], cell) + this.keyOf(tile, point >> 2)) | 0;
    }
    return hash;
  }

  /** A shortest word from a board to the centre. */
  wayIn(board: number): Word {
    const word: Word = [];
    for (let index = board; index > 0; ) {
      word.push(this.lastMoves[index] ^ 1);
      index = this.find(this.scratch, this.step(index, this.lastMoves[index] ^ 1));
    }
    return word;
  }

  positionAt(index: number): Position {
    return this.positions.subarray(index * this.group.cells, (index + 1) * this.group.cells);
  }

  /** Expands one board. If that finds one which is in `other` too, returns its index in each. */
  expand(other?: BreadthFirstSearch): [here: number, there: number] | undefined {
    const index = this.next++;
    let met: [number, number] | undefined;
    for (
      let move = this.direction ?? 0;
      move < this.group.moves;
      move += this.direction === undefined ? 1 : 2
    ) {
      if (index > 0 && move === (this.lastMoves[index] ^ 1)) continue;
      const hash = this.step(index, move);
      if (this.find(this.scratch, hash) >= 0) continue;
      this.add(this.scratch, hash, move);
      const there = other?.find(this.scratch, hash) ?? -1;
      if (there >= 0 && there < (met?.[1] ?? Number.POSITIVE_INFINITY)) met = [this.count - 1, there];
    }
    if (this.pending === 0) {
      this.radius++;
      this.levelEnds.push(this.count);
    }
    return met;
  }
}
