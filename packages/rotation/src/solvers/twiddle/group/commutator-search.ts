// Finds words that cycle three tiles and change nothing else. Two words that share few cells nearly commute, so their
// commutator changes few. Taking commutators and powers of the best so far soon comes down to three.
import { Random } from "@gridwright/io-core";
import type { Invariants } from "../../../model/group/invariants.js";
import {
  compose,
  type Element,
  imageOf,
  invert,
  type PermutationGroup,
  undoWord,
  type Word,
} from "../../../model/group/permutation-group.js";
import type { Clock } from "../../clock.js";

/** The words that are kept to make commutators of, for each number of tiles that they change. */
const WORDS_PER_NICHE = 4;
const MAX_LENGTH = 4000;
const MAX_EXPONENT = 12;
/** How many short words are kept. They serve as the other half of a commutator, and as set-up moves. */
const SHORT_WORDS = 1000;
/** The share of tries that draw a fresh short word, in place of an older one. */
const FRESH_SHARE = 0.05;
/** The most moves in a short word. */
const SHORT_LENGTH = 6;
/** By its quarter turns, how often a tile must turn so to come upright again. */
const ORDER_OF_TURN = [1, 4, 2, 4];
/** How often a parent is a short word. */
const SHORT_PARENT_SHARE = 0.2;
/** How often a word that only ties replaces an older one. */
const TIE_SHARE = 0.03;
/** A three-cycle this much longer than the shortest may still be the best for its own triple. */
const SLACK = 4;

/** The microseconds that the warm-up takes. */
const WARM_UP_TIME = 60_000;
/** It goes on until its three-cycles are fair, but for no more tries than this. */
const MAX_TRIES = 500_000;
export const FAIR_CYCLE = 150;
/** Microseconds for a try. */
const TRY_TIME_PER_CELL = 0.07;

const warmUps = new WeakMap<PermutationGroup, CommutatorSearch>();

interface Algorithm {
  readonly word: Word;
  readonly element: Element;
  readonly inverse: Element;
}

/** The shortest words that change so many tiles, in these regions (a bit for each). */
interface Niche {
  readonly changed: number;
  readonly regions: number;
  readonly algorithms: Algorithm[];
}

export class CommutatorSearch {
  private readonly niches = new Map<number, Niche>();
  /** The Pareto front: the niches that no other beats in both length and tiles changed. Undefined when it is out of date. */
  private front: Niche[] | undefined;
  private readonly singleMoves: Algorithm[];
  private readonly shortWords: Algorithm[] = [];
  /** By region, the length of its shortest three-cycle. */
  private readonly shortest: number[];
  private fresh: Word[] = [];
  private tries = 0;
  private readonly child: Element;
  private readonly seen: Uint8Array;

  constructor(
    private readonly group: PermutationGroup,
    private readonly invariants: Invariants,
    private readonly random: Random,
  ) {
    this.shortest = invariants.regions.map(() => MAX_LENGTH);
    this.singleMoves = Array.from({ length: group.moves }, (_, move) =>
      algorithmOf([move], group.elementOf([move])),
    );
    this.child = new Uint16Array(group.cells);
    this.seen = new Uint8Array(group.cells);
  }

  /**
   * A search that has found fair three-cycles already. They depend only on the group, and can take half a second to find, so
   * each thread finds them once, from a fixed seed. Undefined if the clock stops that.
   */
  static warmedUp(
    group: PermutationGroup,
    invariants: Invariants,
    random: Random,
    clock: Clock,
  ): CommutatorSearch | undefined {
    const warm = warmUps.get(group) ?? new CommutatorSearch(group, invariants, new Random(0));
    if (!warmUps.has(group)) warm.tryTouchingBlocks();
    warmUps.set(group, warm);
    const leastTries = WARM_UP_TIME / TRY_TIME_PER_CELL / group.cells;
    while (warm.tries < (warm.cycleLength > FAIR_CYCLE ? MAX_TRIES : leastTries)) {
      if (clock.stopped()) return undefined;
      warm.tryOnce();
    }
    const copy = new CommutatorSearch(group, invariants, random);
    for (const [key, niche] of warm.niches)
      copy.niches.set(key, { ...niche, algorithms: [...niche.algorithms] });
    copy.shortWords.push(...warm.shortWords);
    copy.shortest.splice(0, warm.shortest.length, ...warm.shortest);
    copy.fresh = [...warm.fresh];
    return copy;
  }

  searchUntil(end: number, clock: Clock): void {
    for (; clock.now() < end && !clock.stopped(); clock.spend(TRY_TIME_PER_CELL * this.group.cells))
      this.tryOnce();
  }

  /** The moves of the shortest three-cycle, in the region where that is longest. Infinite while some region has none. */
  get cycleLength(): number {
    const longest = Math.max(...this.shortest);
    return longest < MAX_LENGTH ? longest : Number.POSITIVE_INFINITY;
  }

  /** The three-cycles found since the last call, less those that have been outdone. */
  takeFresh(): Word[] {
    const words = this.fresh.filter(({ length }) => length <= this.cycleLength + SLACK);
    this.fresh = [];
    return words.sort((a, b) => a.length - b.length);
  }

  tryOnce(): void {
    this.tries++;
    const draw = this.shortWords.length === 0 ? 0 : this.random.fraction();
    if (draw < FRESH_SHARE) this.addShortWord();
    else if (draw < 2 * FRESH_SHARE) this.tryTwoMoves();
    else this.breed();
  }

  /** The commutator of two moves is the shortest that there is, and among longer words it is easily missed. */
  private tryTwoMoves(): void {
    const one = this.random.pick(this.singleMoves);
    const other = this.random.pick(this.singleMoves);
    this.offerPowers([one, other, undo(one), undo(other)]);
  }

  /** Two blocks that share one cell give a three-cycle at once. A large board has too many such pairs to find them all by chance. */
  private tryTouchingBlocks(): void {
    const { movesAt, moves } = this.group;
    const sharedCells = new Uint8Array(moves * moves);
    for (const here of movesAt)
      for (const one of here) for (const other of here) sharedCells[one * moves + other]++;
    const turnsOf = (move: number): Algorithm[][] => {
      const quarter = this.singleMoves[move];
      return move & 1 ? [[quarter], [quarter, quarter]] : [[quarter]];
    };
    for (const [pair, cells] of sharedCells.entries()) {
      if (cells !== 1) continue;
      for (const one of turnsOf(Math.floor(pair / moves)))
        for (const other of turnsOf(pair % moves))
          this.offerPowers([...one, ...other, ...one.map(undo), ...other.map(undo)]);
    }
  }

  private breed(): void {
    const { random, shortWords } = this;
    const parent = this.pickBreeder();
    const setUp = random.pick(shortWords);
    const way = random.between(0, 3);
    const mate = way < 2 ? [setUp] : [setUp, this.pickBreeder(), undo(setUp)];
    this.offerPowers(
      way & 1 ? [parent, ...mate] : [parent, ...mate, undo(parent), ...mate.map(undo).reverse()],
    );
  }

  private addShortWord(): void {
    const { random, group, shortWords } = this;
    const word = [random.between(0, group.moves - 1)];
    for (const length = random.between(1, SHORT_LENGTH); word.length < length; ) {
      const last = word[word.length - 1];
      const move = random.between(0, group.moves - 1);
      if (group.overlap(last, move) && move !== (last ^ 1)) word.push(move);
    }
    const algorithm = algorithmOf(word, group.elementOf(word));
    const place = shortWords.length < SHORT_WORDS ? shortWords.length : random.between(0, SHORT_WORDS - 1);
    shortWords[place] = algorithm;
    this.offerPowers([algorithm]);
  }

  private pickBreeder(): Algorithm {
    const { random } = this;
    this.front ??= this.findFront();
    const isShort = this.front.length === 0 || random.fraction() < SHORT_PARENT_SHARE;
    return random.pick(isShort ? this.shortWords : random.pick(this.front).algorithms);
  }

  private findFront(): Niche[] {
    const lengthOf = (niche: Niche): number => niche.algorithms[0].word.length;
    const useful = [...this.niches.values()].filter(
      (niche) => 2 * lengthOf(niche) <= Math.max(...this.shortest) + SLACK,
    );
    const beats = (one: Niche, other: Niche): boolean =>
      one.changed < other.changed && (one.regions & ~other.regions) === 0 && lengthOf(one) <= lengthOf(other);
    return useful.filter((niche) => !useful.some((other) => beats(other, niche)));
  }

  /** Offers the product of `factors`, and its powers: a power drops the cycles whose order divides it. */
  private offerPowers(factors: readonly Algorithm[]): void {
    const { child, seen } = this;
    const length = factors.reduce((sum, { word }) => sum + word.length, 0);
    const most = Math.min(MAX_EXPONENT, (Math.max(...this.shortest) + SLACK) / length);
    if (most < 1) return;
    child.set(factors[0].element);
    for (let index = 1; index < factors.length; index++) {
      const { element } = factors[index];
      for (let cell = 0; cell < child.length; cell++) child[cell] = imageOf(element, child[cell]);
    }
    /** Three numbers for each cycle: its cells, its order, and its region. */
    const cycles: number[] = [];
    seen.fill(0);
    for (let first = 0; first < child.length; first++) {
      if (seen[first] || child[first] === 4 * first) continue;
      let cells = 0;
      let point = 4 * first;
      for (; !seen[point >> 2]; point = imageOf(child, point), cells++) seen[point >> 2] = 1;
      cycles.push(cells, cells * ORDER_OF_TURN[point & 3], this.invariants.regionOf[first]);
    }
    for (let exponent = 1, fewest = child.length + 1; exponent <= most; exponent++) {
      let changed = 0;
      let regions = 0;
      let isMoving = false;
      for (let at = 0; at < cycles.length; at += 3) {
        if (exponent % cycles[at + 1] === 0) continue;
        changed += cycles[at];
        regions |= 1 << cycles[at + 2];
        isMoving ||= exponent % cycles[at] !== 0;
      }
      // Turns alone commute with nearly everything, and would crowd out the words that lead somewhere.
      if (!isMoving) return;
      if (changed < fewest) this.offer(changed, regions, factors, exponent, exponent * length);
      fewest = Math.min(fewest, changed);
    }
  }

  private offer(
    changed: number,
    regions: number,
    factors: readonly Algorithm[],
    exponent: number,
    length: number,
  ): void {
    const niche = this.niches.get(256 * changed + regions) ?? { changed, regions, algorithms: [] };
    const { algorithms } = niche;
    const longest = algorithms[WORDS_PER_NICHE - 1]?.word.length ?? MAX_LENGTH;
    if (changed === 3) {
      if (length > longest + SLACK) return;
    } else {
      // Writing a word out is slow, so only some of those that could at best tie get that far.
      const mayTie = this.random.fraction() <= TIE_SHARE;
      if (length > longest || (length === longest && !mayTie)) return;
    }
    const word = this.group.join(...new Array(exponent).fill(factors.map(({ word }) => word)).flat());
    const element: Element = new Array(exponent).fill(this.child).reduce(compose, this.group.elementOf([]));
    const region = Math.log2(regions);
    const isThreeCycle =
      changed === 3 && element.every((point, cell) => point === 4 * cell || point >> 2 !== cell);
    if (isThreeCycle && this.invariants.signatureOf(element) === 0) {
      if (word.length < this.shortest[region]) this.front = undefined;
      this.shortest[region] = Math.min(this.shortest[region], word.length);
      this.fresh.push(word);
    }
    if (word.length < (algorithms[0]?.word.length ?? MAX_LENGTH)) this.front = undefined;
    algorithms.unshift(algorithmOf(word, element));
    algorithms.sort((a, b) => a.word.length - b.word.length).splice(WORDS_PER_NICHE);
    this.niches.set(256 * changed + regions, niche);
  }
}

const algorithmOf = (word: Word, element: Element): Algorithm => ({
  word,
  element,
  inverse: invert(element),
});

const undo = ({ word, element, inverse }: Algorithm): Algorithm => ({
  word: undoWord(word),
  element: inverse,
  inverse: element,
});
