import type { Random } from "@gridwright/io-core";
import type { PermutationGroup, Scramble } from "../../../model/group/permutation-group.js";
import type { Clock } from "../../clock.js";

/** Microseconds for a step of a table's search. */
const TIME_PER_STEP = 0.007;
/** Microseconds for a term of an estimate. */
const TIME_PER_TERM = 0.003;
const MAX_BYTES = 16 << 20;
/** The most boards that are estimated at once. It is no power of 2, which would crowd them into a few cache lines. */
export const BATCH = 1000;
const UNSEEN = 255;

/**
 * A heuristic from pattern databases of two tiles each: the sum of the squares of the moves that each pair would need alone.
 * It is not admissible, so it guides the beam and proves nothing.
 * It starts with single tiles, and takes in pairs as time allows, first those that most often move together.
 */
export class PairHeuristic {
  private readonly tables: Uint8Array;
  private tablesEnd = 0;
  /** By the kinds and orbits of a pair, where its table starts. */
  private readonly starts = new Map<string, number>();
  /** By tile, two numbers for each of its pairs: where the other tile starts in `ranks`, and where their table does. */
  private readonly partners: number[][];
  pairs = 0;
  private readonly waiting: [number, number][];
  /** By tile, and by the rank of its point: the moves that it needs alone. */
  private readonly alone: Uint8Array;
  /** The boards to estimate, by `tile * BATCH + board`: the rank of the tile's point. */
  readonly ranks: Uint8Array;

  constructor(
    private readonly group: PermutationGroup,
    private readonly scramble: Scramble,
    homes: Uint16Array,
    random: Random,
  ) {
    const { cells, largestOrbit } = group;
    this.waiting = pairsByNearness(group, homes, random);
    this.tables = new Uint8Array(Math.min(MAX_BYTES, this.waiting.length * largestOrbit ** 2));
    this.partners = Array.from(homes, () => []);
    this.ranks = new Uint8Array(cells * BATCH);
    this.alone = new Uint8Array(cells * largestOrbit);
    for (let tile = 0; tile < cells; tile++)
      this.alone.set(group.distancesTo(this.goalsOf(tile)), tile * largestOrbit);
  }

  /** Microseconds for one estimate. */
  get cost(): number {
    return TIME_PER_TERM * (this.pairs + 4 * this.group.cells);
  }

  /** The points where a tile may end. */
  private goalsOf(tile: number): number[] {
    const { group, scramble } = this;
    const orbit = group.orbits[group.orbitOf[scramble.points[tile]]];
    return orbit.filter((point) => (point & 3) === 0 && scramble.goal[point >> 2] === scramble.kinds[tile]);
  }

  growUntil(end: number, clock: Clock, mostPairs: number): void {
    const { group, scramble } = this;
    const size = group.largestOrbit ** 2;
    while (
      this.pairs < mostPairs &&
      this.tablesEnd + size <= this.tables.length &&
      clock.now() < end &&
      !clock.stopped()
    ) {
      const pair = this.waiting.pop()?.sort((a, b) => scramble.kinds[a] - scramble.kinds[b]);
      if (!pair) return;
      const key = String(pair.map((tile) => [scramble.kinds[tile], group.orbitOf[scramble.points[tile]]]));
      if (!this.starts.has(key)) {
        this.starts.set(key, this.tablesEnd);
        clock.spend(
          TIME_PER_STEP *
            this.measurePair(pair[0], pair[1], this.tables.subarray(this.tablesEnd, this.tablesEnd + size)),
        );
        this.tablesEnd += size;
      }
      this.partners[pair[0]].push(pair[1] * BATCH, this.starts.get(key) ?? 0);
      this.pairs++;
    }
  }

  /** Returns the steps that it took. */
  private measurePair(one: number, other: number, table: Uint8Array): number {
    const { images, points, moves, rankOf, largestOrbit } = this.group;
    const queue = new Int32Array(table.length);
    let end = 0;
    table.fill(UNSEEN);
    for (const first of this.goalsOf(one)) {
      for (const second of this.goalsOf(other)) {
        if (first === second) continue;
        table[rankOf[first] * largestOrbit + rankOf[second]] = 0;
        queue[end++] = (first << 16) | second;
      }
    }
    for (let next = 0; next < end; next++) {
      const first = queue[next] >> 16;
      const second = queue[next] & 0xffff;
      const distance = table[rankOf[first] * largestOrbit + rankOf[second]] + 1;
      for (let row = 0; row < images.length; row += points) {
        const index = rankOf[images[row + first]] * largestOrbit + rankOf[images[row + second]];
        if (table[index] !== UNSEEN) continue;
        table[index] = distance;
        queue[end++] = (images[row + first] << 16) | images[row + second];
      }
    }
    for (let index = 0; index < table.length; index++) table[index] = Math.min(UNSEEN, table[index] ** 2);
    return end * moves;
  }

  /**
   * Estimates the first `count` boards in `ranks`.
   * Taking a table at a time through all the boards keeps it in the cache, which is several times quicker.
   */
  estimate(count: number, costs: Int32Array): void {
    const { ranks, alone, tables } = this;
    const { largestOrbit } = this.group;
    costs.fill(0);
    for (const [tile, partners] of this.partners.entries()) {
      const own = tile * BATCH;
      for (let board = 0; board < count; board++) {
        const distance = alone[tile * largestOrbit + ranks[own + board]];
        costs[board] += distance * distance;
      }
      let at = 0;
      for (; at + 8 <= partners.length; at += 8)
        addFour(costs, count, tables, ranks, own, largestOrbit, partners, at);
      for (; at < partners.length; at += 2) {
        const other = partners[at];
        const table = partners[at + 1];
        for (let board = 0; board < count; board++)
          costs[board] += tables[table + ranks[own + board] * largestOrbit + ranks[other + board]];
      }
    }
  }
}

/**
 * The nearest come last. Where most pairs share a move at home, the others only blur the estimate, and are left out.
 */
function pairsByNearness(
  { movesAt }: PermutationGroup,
  homes: Uint16Array,
  random: Random,
): [number, number][] {
  const pairs: { tiles: [number, number]; shared: number; nearness: number }[] = [];
  for (let one = 0; one < homes.length; one++) {
    const own = new Set(movesAt[homes[one] >> 2]);
    for (let other = one + 1; other < homes.length; other++) {
      const theirs = movesAt[homes[other] >> 2];
      const shared = theirs.filter((move) => own.has(move)).length;
      pairs.push({
        tiles: [one, other],
        shared,
        nearness: (shared + random.fraction()) / (own.size + theirs.length - shared + 1),
      });
    }
  }
  const near = pairs.filter(({ shared }) => shared > 0);
  return (2 * near.length > pairs.length ? near : pairs)
    .sort((a, b) => a.nearness - b.nearness)
    .map(({ tiles }) => tiles);
}

/** Four pairs of one tile share its lookups, and the store. `| 0` spares the checks for overflow. */
function addFour(
  costs: Int32Array,
  count: number,
  tables: Uint8Array,
  ranks: Uint8Array,
  own: number,
  stride: number,
  partners: readonly number[],
  at: number,
): void {
  const [first, firstTable, second, secondTable, third, thirdTable, fourth, fourthTable] = partners.slice(
    at,
    at + 8,
  );
  for (let board = 0; board < count; board++) {
    const row = Math.imul(ranks[(own + board) | 0], stride);
    costs[board] +=
      (tables[(firstTable + row + ranks[(first + board) | 0]) | 0] +
        tables[(secondTable + row + ranks[(second + board) | 0]) | 0] +
        tables[(thirdTable + row + ranks[(third + board) | 0]) | 0] +
        tables[(fourthTable + row + ranks[(fourth + board) | 0]) | 0]) |
      0;
  }
}
