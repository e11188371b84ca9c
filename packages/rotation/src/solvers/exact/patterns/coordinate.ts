import { colourOf } from "../../../model/solvability.js";
import { cellsOf, movesOf, type Strip, type StripMove } from "./strip.js";

/** Where a tile stands, as a *digit*. Any other digit is 1 plus its cell, plus the strip's cells if it is upside down. */
const OUTSIDE = 0;

/** Reads a set's bits as digits in base 3. */
const inBaseThree = (set: number): number => Number.parseInt(set.toString(2), 3);

/**
 * A coordinate, as solvers of Rubik's cube call it: a number for each way in which a few tiles can stand in a strip or
 * outside it, and a table of what each move makes of that number.
 *
 * Each move both turns a tile and changes its chessboard colour. So where facings count, a tile's cell leaves it just two,
 * which differ by a half turn.
 */
export class Coordinate {
  /** The sets of cells that the tiles can stand on, as bits. */
  readonly sets: number[] = [];
  /** By set, the first of the consecutive numbers whose tiles stand on just those cells. */
  readonly firstOn: Int32Array;
  /** By number: its set of cells `inBaseThree`, and how many numbers come before it on that set. */
  readonly cells: Uint16Array;
  readonly ranks: Uint16Array;
  /** By number, a bit for each `arrivalOf` a tile that is outside. */
  readonly awaited: Uint16Array;
  /** By `number * width + slots[move]`, the number after the move. For one that takes a tile in, add its `arrivalOf`. */
  readonly after: Uint16Array;
  readonly width: number;
  readonly slots: Int32Array;
  private readonly size: number;
  private readonly facings: number;
  /** A *key* has a digit for each tile, in this base. */
  private readonly base: number;
  private readonly numberOfKey: Uint16Array;
  /** By `tile * size + number`. */
  private readonly digits: Uint8Array;

  /** The tiles count from 0. If the strip has facings, they are its first own tiles. */
  constructor(
    private readonly strip: Strip,
    private readonly tiles: number,
  ) {
    const moves = movesOf(strip);
    this.facings = strip.hasFacings ? 2 : 1;
    this.base = 1 + this.facings * cellsOf(strip);
    this.slots = new Int32Array(moves.length);
    this.width = 0;
    for (const [index, { intake }] of moves.entries()) {
      this.slots[index] = this.width;
      this.width += intake ? 1 + tiles * this.facings : 1;
    }

    const keysOn = Array.from({ length: 1 << cellsOf(strip) }, (): number[] => []);
    this.listKeys(keysOn, 0, 0, 0);
    this.size = keysOn.reduce((size, keys) => size + keys.length, 0);
    this.firstOn = new Int32Array(keysOn.length + 1);
    this.cells = new Uint16Array(this.size);
    this.ranks = new Uint16Array(this.size);
    this.awaited = new Uint16Array(this.size);
    this.digits = new Uint8Array(tiles * this.size);
    this.numberOfKey = new Uint16Array(this.base ** tiles);
    for (const [set, keys] of keysOn.entries()) this.numberAll(set, keys);

    this.after = new Uint16Array(this.size * this.width);
    for (const [index, move] of moves.entries()) this.tabulate(move, this.slots[index]);
  }

  /** Files every key under its set of cells, given the digits and the cells of the tiles before `tile`. */
  private listKeys(keysOn: number[][], tile: number, key: number, taken: number): void {
    if (tile === this.tiles) {
      keysOn[taken].push(key);
      return;
    }
    const weight = this.base ** tile;
    const cells = cellsOf(this.strip);
    for (let digit = 0; digit < this.base; digit++) {
      const cell = digit === OUTSIDE ? 0 : 1 << ((digit - 1) % cells);
      if (!(taken & cell)) this.listKeys(keysOn, tile + 1, key + digit * weight, taken | cell);
    }
  }

  private numberAll(set: number, keys: readonly number[]): void {
    const { base, size, facings } = this;
    const first = this.firstOn[set];
    this.firstOn[set + 1] = first + keys.length;
    if (keys.length > 0) this.sets.push(set);
    this.cells.fill(inBaseThree(set), first, first + keys.length);
    for (let rank = 0; rank < keys.length; rank++) {
      const number = first + rank;
      this.numberOfKey[keys[rank]] = number;
      this.ranks[number] = rank;
      for (let tile = 0, rest = keys[rank]; tile < this.tiles; tile++, rest = (rest / base) | 0) {
        this.digits[tile * size + number] = rest % base;
        if (rest % base === OUTSIDE) this.awaited[number] |= ((1 << facings) - 1) << this.arrivalOf(tile, 0);
      }
    }
  }

  /** The digit of a tile in a cell, which may be outside. */
  private digitOf(cell: number, facing: number): number {
    const cells = cellsOf(this.strip);
    if (cell >= cells) return OUTSIDE;
    const isUpsideDown = this.strip.hasFacings && facing >= 2;
    return 1 + cell + (isUpsideDown ? cells : 0);
  }

  /** What a tile adds to the key once the move has been made. */
  private partAfter({ images, turn }: StripMove, tile: number, cell: number, isUpsideDown: boolean): number {
    const board = { cols: this.strip.length };
    const facing = (isUpsideDown ? 2 : 0) + (colourOf(board, cell) ^ colourOf(board, tile));
    const image = images.get(cell);
    const digit = image === undefined ? this.digitOf(cell, facing) : this.digitOf(image, (facing + turn) & 3);
    return digit * this.base ** tile;
  }

  private tabulate(move: StripMove, slot: number): void {
    const { size, digits, after, awaited, numberOfKey, width } = this;
    const cells = cellsOf(this.strip);
    const keys = new Int32Array(size);
    const parts = new Int32Array(this.base);
    for (let tile = 0; tile < this.tiles; tile++) {
      for (let digit = 1; digit < parts.length; digit++)
        parts[digit] = this.partAfter(move, tile, (digit - 1) % cells, digit > cells);
      for (let number = 0; number < size; number++) keys[number] += parts[digits[tile * size + number]];
    }
    for (let number = 0; number < size; number++) after[number * width + slot] = numberOfKey[keys[number]];
    if (!move.intake) return;
    for (let tile = 0; tile < this.tiles; tile++) {
      for (const facing of this.strip.hasFacings ? [0, 2] : [0]) {
        const arrival = this.arrivalOf(tile, facing);
        const part = this.partAfter(move, tile, move.intake.from, facing === 2) | 0;
        for (let number = 0; number < size; number++)
          if (awaited[number] & (1 << arrival))
            after[number * width + slot + arrival] = numberOfKey[keys[number] + part];
      }
    }
  }

  /** Numbers from 1 the tiles that a move can take in, with their facings before it. Any other tile counts as 0. */
  arrivalOf(tile: number, facing: number): number {
    if (tile < 0 || tile >= this.tiles) return 0;
    return this.strip.hasFacings ? 1 + 2 * tile + (facing >> 1) : 1 + tile;
  }

  /** `points` has `4 * cell + facing` for each tile, with any larger cell for outside. */
  numberOf(points: readonly number[]): number {
    let key = 0;
    for (const [tile, point] of points.entries())
      key += this.digitOf(point >> 2, point & 3) * this.base ** tile;
    return this.numberOfKey[key];
  }
}
