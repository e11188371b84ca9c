// This folder knows a game only as permutations of points. A point is `4 * cell + facing`.

/** Where each cell's tile goes, as the point that it reaches from facing 0. */
export type Element = Uint16Array;
/** Moves by their number. `move ^ 1` undoes `move`, and four of one make none. */
export type Word = number[];

/** A board to solve. Tiles are numbered by the cell where they start, and those of one kind are interchangeable. */
export interface Scramble {
  readonly points: Uint16Array;
  readonly kinds: Uint16Array;
  /** The kind that each cell must end with, at facing 0. Kinds are below the number of cells. */
  readonly goal: Uint16Array;
}

/** `point`, turned by the facing of `by`. */
export const turned = (point: number, by: number): number => (point & ~3) | ((point + by) & 3);

export const imageOf = (element: Element, point: number): number => turned(element[point >> 2], point);

export function compose(first: Element, second: Element): Element {
  const both = new Uint16Array(first.length);
  for (let cell = 0; cell < both.length; cell++) both[cell] = imageOf(second, first[cell]);
  return both;
}

export function invert(element: Element): Element {
  const inverse = new Uint16Array(element.length);
  for (let cell = 0; cell < inverse.length; cell++)
    inverse[element[cell] >> 2] = turned(4 * cell, -element[cell]);
  return inverse;
}

export const undoWord = (word: readonly number[]): Word => word.map((move) => move ^ 1).reverse();

/** The moves of a game, and what follows from them alone. */
export class PermutationGroup {
  readonly cells: number;
  readonly moves: number;
  readonly points: number;
  /** By `move * points + point`. */
  readonly images: Uint16Array;
  /** By cell, the moves that change its tile. */
  readonly movesAt: number[][];
  /** By point: its orbit, and its number within that. */
  readonly orbitOf: Int16Array;
  readonly rankOf: Uint16Array;
  readonly orbits: number[][] = [];
  readonly largestOrbit: number;
  private readonly overlaps: Uint8Array;

  /** Each of the `symmetries` maps moves to moves, so that what a word does is mirrored or turned. */
  constructor(
    elements: readonly Element[],
    readonly symmetries: readonly (readonly number[])[],
  ) {
    const cells = elements[0].length;
    const moves = elements.length;
    const points = 4 * cells;
    this.cells = cells;
    this.moves = moves;
    this.points = points;
    this.images = new Uint16Array(moves * points).map((_, at) =>
      imageOf(elements[Math.floor(at / points)], at % points),
    );
    this.movesAt = Array.from({ length: cells }, (_, cell) =>
      [...elements.keys()].filter((move) => elements[move][cell] !== 4 * cell),
    );
    this.overlaps = new Uint8Array(moves * moves);
    for (const here of this.movesAt)
      for (const one of here) for (const other of here) this.overlaps[one * moves + other] = 1;
    this.orbitOf = new Int16Array(points).fill(-1);
    this.rankOf = new Uint16Array(points);
    for (let point = 0; point < points; point++) if (this.orbitOf[point] < 0) this.addOrbit(point);
    this.largestOrbit = Math.max(...this.orbits.map((orbit) => orbit.length));
  }

  private addOrbit(first: number): void {
    const orbit = [first];
    this.orbitOf[first] = this.orbits.length;
    for (const [rank, point] of orbit.entries()) {
      this.rankOf[point] = rank;
      for (const move of this.movesAt[point >> 2]) {
        const next = this.images[move * this.points + point];
        if (this.orbitOf[next] < 0) orbit.push(next);
        this.orbitOf[next] = this.orbits.length;
      }
    }
    this.orbits.push(orbit);
  }

  /** About how many new boards each move more can reach, given that moves which do not overlap commute. */
  get branching(): number {
    return Math.max(2, this.overlaps.reduce((sum, overlap) => sum + overlap, 0) / this.moves - 1.5);
  }

  /** By rank in their orbit, the moves from each point to the nearest of `goals`. */
  distancesTo(goals: readonly number[]): Uint8Array {
    const { images, points, rankOf } = this;
    const distances = new Uint8Array(this.largestOrbit);
    const reached = new Set(goals);
    for (const point of reached) {
      for (const move of this.movesAt[point >> 2]) {
        const next = images[move * points + point];
        if (reached.size < reached.add(next).size) distances[rankOf[next]] = distances[rankOf[point]] + 1;
      }
    }
    return distances;
  }

  overlap(one: number, other: number): boolean {
    return this.overlaps[one * this.moves + other] === 1;
  }

  /** Makes a move on a list of points, in place. */
  move(points: Uint16Array, move: number): void {
    const { images } = this;
    const start = move * this.points;
    for (let index = 0; index < points.length; index++) points[index] = images[start + points[index]];
  }

  after(points: Uint16Array, word: readonly number[]): Uint16Array {
    const moved = points.slice();
    for (const move of word) this.move(moved, move);
    return moved;
  }

  elementOf(word: readonly number[]): Element {
    return this.after(
      new Uint16Array(this.cells).map((_, cell) => 4 * cell),
      word,
    );
  }

  /** The words one after another, less the turns that cancel across moves which do not overlap them. */
  join(...words: (readonly number[])[]): Word {
    const joined: Word = [];
    for (const word of words) for (const move of word) this.append(joined, move);
    return joined;
  }

  private append(word: Word, move: number): void {
    let at = word.length - 1;
    while (at >= 0 && !this.overlap(word[at], move)) at--;
    if (at < 0 || word[at] >> 1 !== move >> 1) word.push(move);
    else if (word[at] !== move) word.splice(at, 1);
    else if (word[at - 1] === move) word.splice(at - 1, 2, move ^ 1);
    else word.splice(at, 0, move);
  }
}
