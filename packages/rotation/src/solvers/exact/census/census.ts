import { type BitMap, BitMaps, lowestBit, mapBits } from "../bit-maps.js";
import { ordersOf } from "./orders.js";
import { type Link, Sections, type Shape } from "./sections.js";

/** The most cells that three groups of four tiles cover. */
export const MAX_CENSUS_CELLS = 12;

/** A `Link`, with a map that takes the bits of a row there back to those here. */
interface RowLink {
  readonly to: number;
  readonly map: BitMap;
  readonly middle: Uint8Array;
  readonly last: Uint8Array;
}

/**
 * A breadth-first search of all the boards of one size, with a bit for each. The first group's rank picks the bit, and the
 * other two pick a row of the section.
 */
export class Census {
  /** By distance, how many boards have it. */
  readonly counts: number[] = [1];
  private readonly sections: Sections;
  private readonly links: RowLink[][] = [];
  /** The orders of the last group, and the rows of a section. */
  private readonly lastOrders: number;
  private readonly rows: number;
  private readonly seen: Int32Array;
  /** The boards of the latest distance, and of the next. */
  private frontier: Int32Array;
  private next: Int32Array;
  /** By section, how many of its boards are in the frontier, and how many have not been seen. */
  private sizes: Int32Array;
  private readonly unseen: Int32Array;
  private readonly bitMaps = new BitMaps();
  private readonly mapOfRanks = new Map<Uint8Array, BitMap>();

  constructor(shape: Shape) {
    const sections = new Sections(shape);
    const [first, middle, last] = sections.groups.map(({ length }) => ordersOf(length).length);
    this.sections = sections;
    this.lastOrders = last;
    this.rows = middle * last;
    this.seen = new Int32Array(sections.all.length * this.rows);
    this.frontier = new Int32Array(this.seen.length);
    this.next = new Int32Array(this.seen.length);
    this.sizes = new Int32Array(sections.all.length);
    this.unseen = new Int32Array(sections.all.length).fill(first * this.rows);
    this.seen[sections.sorted * this.rows] = 1;
    this.frontier[sections.sorted * this.rows] = 1;
    this.sizes[sections.sorted] = 1;
    this.unseen[sections.sorted]--;
  }

  /** Adds one distance to `counts` after another, to the last. It yields often, so that its caller can pause or stop. */
  *run(): Generator<void, void> {
    const { all } = this.sections;
    for (const section of all) {
      this.links.push(this.sections.linksOf(section).map((link) => this.rowLinkOf(link)));
      yield;
    }
    for (;;) {
      const sizes = new Int32Array(all.length);
      let count = 0;
      for (let section = 0; section < all.length; section++) {
        sizes[section] = this.gather(section);
        count += sizes[section] * all[section].symmetries.length;
        if (section % 16 === 0) yield;
      }
      if (count === 0) return;
      const spent = this.frontier;
      this.frontier = this.next;
      this.next = spent.fill(0);
      this.sizes = sizes;
      this.counts.push(count);
    }
  }

  private rowLinkOf({ to, ranks: [first, middle, last] }: Link): RowLink {
    const map =
      this.mapOfRanks.get(first) ?? this.bitMaps.of(Array.from(first, (_, rank) => 1 << first.indexOf(rank)));
    this.mapOfRanks.set(first, map);
    return { to, map, middle, last };
  }

  /**
   * Finds the section's new boards, which are those that a move takes to the frontier, and returns how many there are.
   * To go out from the frontier would miss those whose neighbours are only stood for.
   */
  private gather(section: number): number {
    if (this.unseen[section] === 0) return 0;
    const links = this.links[section].filter(({ to }) => this.sizes[to] > 0);
    if (links.length === 0) return 0;
    const { seen, next, rows } = this;
    for (const link of links) this.pull(section * rows, link);
    let size = 0;
    for (let row = section * rows; row < (section + 1) * rows; row++) {
      const fresh = next[row] & ~seen[row];
      next[row] = fresh;
      seen[row] |= fresh;
      size += bitCount(fresh);
    }
    this.unseen[section] -= size;
    return size;
  }

  private pull(start: number, { to, map, middle, last }: RowLink): void {
    const { frontier, next, lastOrders } = this;
    for (let rank = 0, row = start; rank < middle.length; rank++) {
      const there = to * this.rows + middle[rank] * lastOrders;
      for (let lastRank = 0; lastRank < lastOrders; lastRank++, row++)
        next[row] |= mapBits(map, frontier[there + last[lastRank]]);
    }
  }

  /** The boards of the latest distance. Each has its tiles' homes in reading order. */
  *latest(): Iterable<number[]> {
    const { frontier, sections, rows, lastOrders } = this;
    for (let row = 0; row < frontier.length; row++) {
      for (let bits = frontier[row]; bits !== 0; bits &= bits - 1) {
        const ranks = [lowestBit(bits), Math.floor((row % rows) / lastOrders), row % lastOrders];
        yield* sections.boardsAt(sections.all[Math.floor(row / rows)], ranks);
      }
    }
  }
}

/** The population count, by adding the bits in pairs, then in fours, then in bytes. */
function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
