import { symmetries } from "../rules/symmetry.js";
import { WALL } from "./grid.js";
import { CODE_ROW, CODE_ZERO, CODES, KIND_ROW, KINDS, WALL_KIND } from "./layout.js";

/**
 * What the estimate looks at. Each tile has a feature for its distance from home. Each 2×2 window, the wall
 * included, has one for each of its six pairs of tiles and one for the directions of all four.
 * Mirrored and turned copies of a feature are the same feature.
 */

/** How far a kind tells that a tile is from home. A tile's *direction* is its kind cut to ±1, or the wall. */
const KIND_REACH = KIND_ROW >> 1;
const DIRECTIONS = 10;
/** The corners of a window are numbered in reading order. */
export const CORNER_PAIRS: readonly (readonly [number, number])[] = [
  [0, 1],
  [0, 2],
  [1, 2],
  [0, 3],
  [1, 3],
  [2, 3],
];

const offsetOf = (code: number): [number, number] => [
  (code % CODE_ROW) - CODE_ZERO,
  Math.floor(code / CODE_ROW) - CODE_ZERO,
];

/** Numbers the offsets of up to ±`limit` in reading order. The wall comes after them. */
function cutTo(limit: number, dx: number, dy: number): number {
  const cut = (offset: number): number => Math.max(-limit, Math.min(limit, offset)) + limit;
  return cut(dy) * (2 * limit + 1) + cut(dx);
}

export const KIND_OF_CODE: Uint8Array = Uint8Array.from({ length: CODES }, (_, code) =>
  code === WALL ? WALL_KIND : cutTo(KIND_REACH, ...offsetOf(code)),
);
const DIRECTION_OF_KIND = Uint8Array.from({ length: KINDS }, (_, kind) =>
  kind === WALL_KIND
    ? DIRECTIONS - 1
    : cutTo(1, (kind % KIND_ROW) - KIND_REACH, Math.floor(kind / KIND_ROW) - KIND_REACH),
);

/** Where each of the eight symmetries takes each square of a `side` × `side` grid. One more entry stays put. */
function images(side: number): number[][] {
  return symmetries(side, side).map((image) => [...image, side * side]);
}

/** Feature numbers. Feature 0 is for whatever is in place, and always weighs nothing. */
export class Features {
  count = 1;
  /** By `offsetCode`. */
  readonly ofTile = new Int16Array(CODES);
  /** By `pairKey`. */
  readonly ofPair = new Int16Array((4 * KINDS) ** 2);
  private readonly ofDirections = new Int16Array(DIRECTIONS ** 4);

  constructor() {
    this.numberTiles();
    this.numberPairs();
    this.numberDirections();
  }

  private numberTiles(): void {
    for (let code = 0; code < CODES; code++) {
      const [dx, dy] = offsetOf(code).map(Math.abs);
      const far = Math.max(dx, dy);
      if (far < CODE_ZERO) this.ofTile[code] = (far * (far + 1)) / 2 + Math.min(dx, dy);
    }
    this.count = 1 + Math.max(...this.ofTile);
  }

  private numberPairs(): void {
    const [corners, kinds] = [images(2), images(KIND_ROW)];
    const inPlace = (kind: number): boolean => kind === WALL_KIND || kind === cutTo(KIND_REACH, 0, 0);
    for (const [first, second] of CORNER_PAIRS) {
      for (let both = 0; both < KINDS * KINDS; both++) {
        const a = Math.floor(both / KINDS);
        const b = both % KINDS;
        if (this.ofPair[pairKey(first, a, second, b)] || (inPlace(a) && inPlace(b))) continue;
        for (let symmetry = 0; symmetry < 8; symmetry++) {
          const corner = corners[symmetry];
          const kind = kinds[symmetry];
          this.ofPair[pairKey(corner[first], kind[a], corner[second], kind[b])] = this.count;
          this.ofPair[pairKey(corner[second], kind[b], corner[first], kind[a])] = this.count;
        }
        this.count++;
      }
    }
  }

  private numberDirections(): void {
    const [corners, directions] = [images(2), images(3)];
    const digits = [1000, 100, 10, 1];
    for (let key = 0; key < this.ofDirections.length; key++) {
      if (this.ofDirections[key]) continue;
      const window = digits.map((digit) => Math.floor(key / digit) % DIRECTIONS);
      if (window.every((direction) => direction === DIRECTIONS - 1 || direction === cutTo(1, 0, 0))) continue;
      for (let symmetry = 0; symmetry < 8; symmetry++) {
        let image = 0;
        for (let corner = 0; corner < 4; corner++) {
          image += digits[corners[symmetry][corner]] * directions[symmetry][window[corner]];
        }
        this.ofDirections[image] = this.count;
      }
      this.count++;
    }
  }

  /** The feature for the directions of a window with these kinds at its corners. */
  ofWindow(a: number, b: number, c: number, d: number): number {
    const direction = DIRECTION_OF_KIND;
    return this.ofDirections[direction[a] * 1000 + direction[b] * 100 + direction[c] * 10 + direction[d]];
  }
}

export function pairKey(corner: number, kind: number, otherCorner: number, otherKind: number): number {
  return ((corner * KINDS + kind) * 4 + otherCorner) * KINDS + otherKind;
}

let windowImages: [number[][], number[][]] | undefined;

/** The indexes of a window's mirrored and turned copies, each once. An index is four kinds as digits. */
export function imagesOfWindow(window: number): Set<number> {
  windowImages ??= [images(2), images(KIND_ROW)];
  const [corners, kinds] = windowImages;
  const digits = [KINDS ** 3, KINDS ** 2, KINDS, 1];
  const found = new Set<number>();
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    let image = 0;
    for (let corner = 0; corner < 4; corner++)
      image +=
        digits[corners[symmetry][corner]] * kinds[symmetry][Math.floor(window / digits[corner]) % KINDS];
    found.add(image);
  }
  return found;
}
