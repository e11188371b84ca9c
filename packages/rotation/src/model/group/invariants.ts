// What moves cannot change. A tile keeps to its orbit of points. And the cells fall into regions, each with a parity and
// a sum of turns, which moves change only in certain ways. Where every three tiles of a region can be cycled,
// those are the only obstacles.
import { compose, invert, type PermutationGroup, type Scramble, type Word } from "./permutation-group.js";

/** The cells that can exchange tiles. */
export interface Region {
  readonly cells: readonly number[];
  /** The least turn that a tile can have when it is back in its cell: 1, 2, or 4 for none. */
  readonly leastTurn: number;
}

/** Three bits for each region: its parity, and its sum of turns. */
export type Signature = number;

/** All that a signature has room for. Overlapping blocks give at most two, but a lone block has one for each four cells. */
const MAX_REGIONS = 8;

export class Invariants {
  readonly regions: Region[] = [];
  readonly regionOf: Int8Array;
  private readonly ofMoves: Signature[];

  constructor(private readonly group: PermutationGroup) {
    const { orbits, orbitOf, cells } = group;
    this.regionOf = new Int8Array(cells).fill(-1);
    for (let cell = 0; cell < cells; cell++) {
      if (this.regionOf[cell] >= 0) continue;
      const orbit = orbits[orbitOf[4 * cell]];
      const own = [...new Set(orbit.map((point) => point >> 2))];
      for (const member of own) this.regionOf[member] = this.regions.length;
      this.regions.push({ cells: own, leastTurn: (4 * own.length) / orbit.length });
    }
    if (this.regions.length > MAX_REGIONS) throw new RangeError("too many regions for a signature");
    this.ofMoves = Array.from({ length: group.moves }, (_, move) =>
      this.signatureOf(group.elementOf([move])),
    );
  }

  /** Of an element that keeps each cell in its region. Those of two elements add up to that of their product. */
  signatureOf(element: ArrayLike<number>): Signature {
    const seen = new Uint8Array(element.length);
    let signature = 0;
    for (let first = 0; first < element.length; first++) {
      if (seen[first]) continue;
      let length = 0;
      let turns = 0;
      for (let cell = first; !seen[cell]; cell = element[cell] >> 2) {
        seen[cell] = 1;
        length++;
        turns += element[cell] & 3;
      }
      signature = add(signature, ((turns & 3) | ((~length & 1) << 2)) << (3 * this.regionOf[first]));
    }
    return signature;
  }

  /** About how many decimal digits the number of boards has, with these kinds of tile. */
  digitsOfBoards({ goal }: Scramble): number {
    let digits = 0;
    for (const { cells, leastTurn } of this.regions) {
      const counts = new Uint16Array(goal.length);
      for (const [index, cell] of cells.entries()) {
        // A multinomial coefficient, one factor at a time, times the ways that each tile can face.
        counts[goal[cell]]++;
        digits += Math.log10((4 * (index + 1)) / leastTurn / counts[goal[cell]]);
      }
    }
    return digits;
  }

  /** Whether moves can take a tile from one point to the other. */
  areLinked(one: number, other: number): boolean {
    return this.group.orbitOf[one] === this.group.orbitOf[other];
  }

  after(signature: Signature, move: number): Signature {
    return add(signature, this.ofMoves[move]);
  }

  /** A shortest word after which the signature is 0, apart from the bits of `free`. */
  wordToClear(signature: Signature, free: Signature): Word | undefined {
    const words = new Map<Signature, Word>([[signature, []]]);
    for (const [reached, word] of words) {
      if ((reached & ~free) === 0) return word;
      for (let move = 0; move < this.group.moves; move++)
        if (!words.has(this.after(reached, move))) words.set(this.after(reached, move), [...word, move]);
    }
    return undefined;
  }

  /** As `label`, for a board that is known to be solvable. */
  requireLabelling(scramble: Scramble): Labelling {
    const labelling = this.label(scramble);
    if ("misplaced" in labelling) throw new Error("a tile has no home");
    return labelling;
  }

  /** Gives each tile a home that it can reach, its own cell if it can. Or else a tile that has none. */
  label({ points, kinds, goal }: Scramble): Labelling | { readonly misplaced: number } {
    const { orbitOf } = this.group;
    const keyOf = (kind: number, point: number): number => kind * orbitOf.length + orbitOf[point];
    const homes = new Uint16Array(points.length);
    const isSettled = (tile: number): boolean =>
      (points[tile] & 3) === 0 && goal[points[tile] >> 2] === kinds[tile];
    const taken = new Set([...points.keys()].filter(isSettled).map((tile) => points[tile] >> 2));
    const vacant = new Map<number, number[]>();
    for (const [cell, kind] of goal.entries())
      if (!taken.has(cell))
        vacant.set(keyOf(kind, 4 * cell), [...(vacant.get(keyOf(kind, 4 * cell)) ?? []), cell]);
    const twins = new Map<number, [number, number]>();
    const lastOfKind = new Map<number, number>();
    // The unsettled tiles come last, so that twins are two of those if there are any.
    const tiles = [...points.keys()];
    for (const tile of [...tiles.filter(isSettled), ...tiles.filter((each) => !isSettled(each))]) {
      const key = keyOf(kinds[tile], points[tile]);
      const home = isSettled(tile) ? points[tile] >> 2 : vacant.get(key)?.pop();
      if (home === undefined) return { misplaced: tile };
      homes[tile] = 4 * home;
      const twin = lastOfKind.get(key);
      const region = this.regionOf[home];
      if (twin !== undefined && (!twins.has(region) || !isSettled(twin))) twins.set(region, [twin, tile]);
      lastOfKind.set(key, tile);
    }
    const signature = this.signatureOf(compose(invert(homes), points));
    let free = 0;
    for (const [region, [one, other]] of twins) {
      const parity = 4 << (3 * region);
      free |= parity;
      if (signature & parity) [homes[one], homes[other]] = [homes[other], homes[one]];
    }
    return { homes, signature: signature & ~free, free };
  }
}

export interface Labelling {
  /** The point that each tile is to reach. */
  readonly homes: Uint16Array;
  readonly signature: Signature;
  /** The parities that an exchange of two equal tiles can mend. */
  readonly free: Signature;
}

/** A signature has an octal digit for each region. Its low two bits count turns. */
const TURN_BITS = 0o33333333;
/** The high bit of each digit is a parity. */
const PARITY_BITS = 0o44444444;

function add(one: Signature, other: Signature): Signature {
  return (((one & TURN_BITS) + (other & TURN_BITS)) & TURN_BITS) | ((one ^ other) & PARITY_BITS);
}
