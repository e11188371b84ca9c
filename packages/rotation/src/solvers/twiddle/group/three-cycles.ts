import {
  type PermutationGroup,
  turned,
  undoWord,
  type Word,
} from "../../../model/group/permutation-group.js";
import type { Clock } from "../../clock.js";

/** Three points. The first goes to the second, that to the third, and the third to the first. */
export type Triple = readonly [number, number, number];

const MAX_BYTES = 32 << 20;
/** Microseconds to look at a neighbour of a triple. */
const TIME_PER_LOOKUP = 0.04;
/** Microseconds to store one move of a word. */
const TIME_PER_MOVE = 0.03;
/** Before a word's moves stand two bytes of its length. */
const HEADER = 2;

/** A short word for each triple. A few are given, and the others follow from them by set-up moves, the shortest first. */
export class ThreeCycles {
  /** The words, one after another. */
  pool: Uint8Array = new Uint8Array(1 << 16);
  private used = HEADER;
  /** By key, where the moves of a triple's word start in the pool, or 0. */
  private readonly starts: Int32Array;
  /** By the length of their words, the triples that are still to be spread, three points each. */
  private readonly waiting: number[][] = [];
  private nextLength = 0;
  /** For each orbit, the first triple that was given. */
  private readonly given: Triple[] = [];

  constructor(private readonly group: PermutationGroup) {
    this.starts = new Int32Array(group.cells * group.largestOrbit ** 2);
  }

  /** The same for all the ways to write one cycle: from any of its points, and with all three turned alike. */
  private keyOf(first: number, second: number, third: number): number {
    if (second < first && second < third) return this.keyFrom(second, third, first);
    return third < first ? this.keyFrom(third, first, second) : this.keyFrom(first, second, third);
  }

  private keyFrom(least: number, second: number, third: number): number {
    const { rankOf, largestOrbit } = this.group;
    return (
      ((least >> 2) * largestOrbit + rankOf[turned(second, -least)]) * largestOrbit +
      rankOf[turned(third, -least)]
    );
  }

  /** Where the triple's word starts in the pool, or 0 if it has none yet. */
  find(first: number, second: number, third: number): number {
    return this.starts[this.keyOf(first, second, third)];
  }

  lengthAt(start: number): number {
    return (this.pool[start - 2] << 8) | this.pool[start - 1];
  }

  wordAt(start: number): Word {
    const word: Word = [];
    for (let at = start, end = start + this.lengthAt(start); at < end; at++) word.push(this.pool[at]);
    return word;
  }

  /** Takes a word that cycles three tiles, with its mirror images and its undoing. */
  add(word: Word): void {
    for (const symmetry of this.group.symmetries) {
      const image = word.map((move) => symmetry[move]);
      const element = this.group.elementOf(image);
      const first = 4 * element.findIndex((point, cell) => point !== 4 * cell);
      const second = element[first >> 2];
      const third = turned(element[second >> 2], second);
      const known = this.find(first, second, third);
      if (known > 0 && this.lengthAt(known) <= word.length) return;
      if (!this.given.some(([point]) => this.group.orbitOf[point] === this.group.orbitOf[first]))
        this.given.push([first, second, third]);
      this.store(first, second, third, image);
      this.store(first, third, second, undoWord(image));
    }
  }

  private store(first: number, second: number, third: number, word: Word): void {
    const key = this.keyOf(first, second, third);
    if (this.starts[key] > 0 && this.lengthAt(this.starts[key]) <= word.length) return;
    if (this.used + HEADER + word.length > this.pool.length) {
      const { pool } = this;
      this.pool = new Uint8Array(2 * pool.length);
      this.pool.set(pool);
    }
    this.pool[this.used++] = word.length >> 8;
    this.pool[this.used++] = word.length;
    this.starts[key] = this.used;
    for (const move of word) this.pool[this.used++] = move;
    this.waiting[word.length] ??= [];
    this.waiting[word.length].push(first, second, third);
    this.nextLength = Math.min(this.nextLength, word.length);
  }

  spreadUntil(end: number, clock: Clock): void {
    while (
      this.nextLength < this.waiting.length &&
      this.used < MAX_BYTES &&
      clock.now() < end &&
      !clock.stopped()
    ) {
      const triples = this.waiting[this.nextLength];
      if (!triples?.length) {
        this.nextLength++;
        continue;
      }
      const before = this.used;
      const length = this.nextLength;
      const [first, second, third] = triples.splice(-3);
      if (this.lengthAt(this.find(first, second, third)) === length) this.spread(first, second, third);
      clock.spend(TIME_PER_LOOKUP * this.group.moves + TIME_PER_MOVE * (length + this.used - before));
    }
  }

  private spread(first: number, second: number, third: number): void {
    const { group } = this;
    const word = this.wordAt(this.find(first, second, third));
    for (let move = 0; move < group.moves; move++) {
      const row = move * group.points;
      const one = group.images[row + first];
      const two = group.images[row + second];
      const three = group.images[row + third];
      const known = this.find(one, two, three);
      const mayCancel = word[0] >> 1 === move >> 1 || word[word.length - 1] >> 1 === move >> 1;
      if (known === 0 || this.lengthAt(known) > word.length + (mayCancel ? -2 : 2))
        this.store(one, two, three, group.join([move ^ 1], word, [move]));
    }
  }

  /** A word for any triple. Set-up moves steer it towards one that was given, until it meets any that is known. */
  wordFor(triple: Triple): Word | undefined {
    const { group } = this;
    const { images, orbitOf, rankOf } = group;
    const aim = this.given
      .flatMap((points) => [0, 1, 2, 3].map((turn) => points.map((point) => turned(point, turn))))
      .find(([point]) => orbitOf[point] === orbitOf[triple[0]]);
    if (!aim) return undefined;
    const distances = aim.map((point) => group.distancesTo([point]));
    /** By the sum of its points' distances from their aims. */
    const open: SetUp[][] = [[{ points: triple }]];
    const seen = new Set<number>();
    for (let nearest = 0; nearest < open.length; ) {
      const from = open[nearest]?.pop();
      if (!from) {
        nearest++;
        continue;
      }
      for (let move = 0; move < group.moves; move++) {
        const row = move * group.points;
        const points: Triple = [
          images[row + from.points[0]],
          images[row + from.points[1]],
          images[row + from.points[2]],
        ];
        const key = this.keyOf(...points);
        if (this.starts[key] > 0) {
          const setUp = movesOf({ points, from, move });
          return group.join(setUp, this.wordAt(this.starts[key]), undoWord(setUp));
        }
        if (seen.size === seen.add(key).size) continue;
        const distance = points.reduce((sum, point, index) => sum + distances[index][rankOf[point]], 0);
        open[distance] ??= [];
        open[distance].push({ points, from, move });
        nearest = Math.min(nearest, distance);
      }
    }
    return undefined;
  }
}

interface SetUp {
  readonly points: Triple;
  readonly from?: SetUp;
  readonly move?: number;
}

function movesOf(last: SetUp): Word {
  const word: Word = [];
  for (let step = last; step.from; step = step.from) word.push(step.move ?? 0);
  return word.reverse();
}
