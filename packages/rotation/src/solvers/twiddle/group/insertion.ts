// Finishes words that leave some tiles misplaced, by what speedcubers call insertions.
// A three-cycle can go in at any place of a word, and at some places its own word is short, or partly cancels.
// A beam keeps the best few words after each one.

import type { Invariants } from "../../../model/group/invariants.js";
import {
  imageOf,
  type PermutationGroup,
  type Scramble,
  type Word,
} from "../../../model/group/permutation-group.js";
import type { Clock } from "../../clock.js";
import { Shortlist } from "../../common/index.js";
import { afterTriple, cyclesNeeded, helpfulTriples, leftoverOf } from "./leftover.js";
import type { ThreeCycles, Triple } from "./three-cycles.js";

/** Microseconds to look up a triple. */
const TIME_PER_LOOKUP = 0.04;
/** Microseconds to move a tile. */
const TIME_PER_TILE = 0.006;
/** Microseconds to weigh a triple, for each tile. */
const TIME_PER_WEIGHING = 0.03;
/** The most lookups for one word. Past that, only some of its places are tried. */
const MAX_LOOKUPS = 100_000;
const MAX_WIDTH = 5000;
/** Once the clock has stopped the search, only about this many triples are tried. */
const HURRIED_TRIPLES = 64;
/** They are tried at this many of a word's last places. */
const HURRIED_PLACES = 64;

/** A word after which the signature is 0, with the home of each tile. */
interface Draft {
  readonly word: Word;
  readonly homes: Uint16Array;
  /** The point where the word leaves each tile. */
  readonly ends: Uint16Array;
}

interface Insertion {
  readonly into: Draft;
  readonly place: number;
  readonly triple: Triple;
  readonly cycle: Word;
}

export class Inserter {
  constructor(
    private readonly group: PermutationGroup,
    private readonly invariants: Invariants,
    private readonly cycles: ThreeCycles,
    private readonly scramble: Scramble,
    /** About what each three-cycle will add to a word. */
    private readonly movesPerCycle: number,
  ) {}

  /** The shortest solution found from these words by about `end`. Undefined if some triple has no word. */
  finish(skeletons: readonly Word[], end: number, clock: Clock): Word | undefined {
    let drafts = skeletons.map((word) => this.draftOf(word));
    let best: Word | undefined;
    let timePerDraft = 0;
    while (drafts.length > 0) {
      const start = clock.now();
      const stepTime = (end - start) / (1 + cyclesNeeded(leftoverOf(drafts[0].ends, drafts[0].homes)) / 2);
      // Half of what is kept turns out to be the same word twice.
      const width = (2 * stepTime) / (timePerDraft || TIME_PER_LOOKUP * MAX_LOOKUPS);
      const shortlist = new Shortlist<Insertion>(Math.ceil(Math.max(1, Math.min(MAX_WIDTH, width))));
      let tried = 0;
      for (const draft of drafts) {
        if (tried > 0 && (clock.now() > start + stepTime || clock.stopped())) break;
        if (draft.word.length >= (best?.length ?? Number.POSITIVE_INFINITY)) continue;
        if (!this.offerInsertions(draft, shortlist, clock)) best = draft.word;
        tried++;
      }
      timePerDraft = (clock.now() - start) / Math.max(1, tried);
      drafts = this.distinctDrafts(shortlist.sorted(), clock);
    }
    return best;
  }

  private draftOf(word: Word): Draft {
    const { group, scramble } = this;
    const ends = group.after(scramble.points, word);
    return { word, ends, homes: this.invariants.requireLabelling({ ...scramble, points: ends }).homes };
  }

  /** One insertion is found at each of the places that its moves cancel over. */
  private distinctDrafts(insertions: readonly Insertion[], clock: Clock): Draft[] {
    const drafts = new Map<number, Draft>();
    for (const { into, place, triple, cycle } of insertions) {
      const word = this.group.join(into.word.slice(0, place), cycle, into.word.slice(place));
      const hash = word.reduce((sum, move) => (Math.imul(sum, 0x01000193) + move + 1) | 0, 0);
      // Each tile of the triple now ends where the next one did.
      const ends = afterTriple(into.ends, [triple[2], triple[1], triple[0]]);
      if (!drafts.has(hash)) drafts.set(hash, { word, ends, homes: into.homes });
      clock.spend(TIME_PER_LOOKUP * word.length);
    }
    return [...drafts.values()];
  }

  /** False if the draft is a solution already. */
  private offerInsertions(into: Draft, shortlist: Shortlist<Insertion>, clock: Clock): boolean {
    const { group, cycles } = this;
    const { word, homes, ends } = into;
    const leftover = leftoverOf(ends, homes);
    const isHurried = clock.stopped();
    const triples = helpfulTriples(leftover, homes, this.invariants, isHurried ? HURRIED_TRIPLES : undefined);
    if (triples.length === 0) return false;
    const costs = triples.map(
      (triple) => word.length + this.movesPerCycle * cyclesNeeded(afterTriple(leftover, triple)),
    );
    const tiles = Uint16Array.from(triples.flat());
    const places = Math.min(word.length + 1, isHurried ? HURRIED_PLACES : Number.POSITIVE_INFINITY);
    const stride = Math.ceil((triples.length * places) / MAX_LOOKUPS);
    const points = ends.slice();
    for (let place = word.length; place > word.length - places; place--) {
      for (
        let index = (word.length - place) % stride === 0 ? 0 : costs.length;
        index < costs.length;
        index++
      ) {
        const at = 3 * index;
        const start = cycles.find(
          imageOf(points, tiles[at]),
          imageOf(points, tiles[at + 1]),
          imageOf(points, tiles[at + 2]),
        );
        if (start === 0) continue;
        const cost = costs[index] + this.addedMoves(word, place, start);
        if (cost < shortlist.bar)
          shortlist.add(cost, { into, place, triple: triples[index], cycle: cycles.wordAt(start) });
      }
      if (place > 0) group.move(points, word[place - 1] ^ 1);
    }
    const lookups = (triples.length * places) / stride;
    clock.spend(
      TIME_PER_LOOKUP * lookups + group.cells * (TIME_PER_TILE * places + TIME_PER_WEIGHING * triples.length),
    );
    if (shortlist.isEmpty) {
      const [one, two, three] = triples[0].map((point) => imageOf(ends, point));
      const cycle = cycles.wordFor([one, two, three]);
      if (cycle)
        shortlist.add(costs[0] + cycle.length, { into, place: word.length, triple: triples[0], cycle });
    }
    return true;
  }

  /** The length of a word from the pool, less what cancels at its two ends. */
  private addedMoves(word: Word, place: number, start: number): number {
    const { pool } = this.cycles;
    const length = this.cycles.lengthAt(start);
    let before = 0;
    let after = 0;
    while (before < place && before < length && word[place - 1 - before] === (pool[start + before] ^ 1))
      before++;
    while (
      place + after < word.length &&
      before + after < length &&
      word[place + after] === (pool[start + length - 1 - after] ^ 1)
    )
      after++;
    return length - 2 * (before + after);
  }
}
