import { bitMapOf, lowestBit } from "../bit-maps.js";
import { fastestMachine, type Machine } from "../machine/machine.js";
import { ordersOf } from "./orders.js";
import { type Link, Sections, type Shape } from "./sections.js";

/** The most cells that three groups of four tiles cover. */
export const MAX_CENSUS_CELLS = 12;
/** Room for the tables of all links. A group has one for each of 24 orders and 4 symmetries, and a bit map takes 3 KiB. */
const TABLE_BYTES = 1 << 19;
const SECTIONS_PER_PAUSE = 16;

/** A `Link`, with the addresses of what `pull` needs. */
interface StoredLink {
  readonly to: number;
  readonly map: number;
  readonly middle: number;
  readonly last: number;
}

/**
 * A breadth-first search of all the boards of one size, with a bit for each. The first group's rank picks the bit, and the
 * other two pick a row of the section.
 */
export class Census {
  /** By distance, how many boards have it. */
  readonly counts: number[] = [1];
  private readonly sections: Sections;
  private readonly links: StoredLink[][] = [];
  private readonly middleOrders: number;
  private readonly lastOrders: number;
  /** In a section. */
  private readonly rows: number;
  private readonly machine: Machine;
  /** These lie in the machine's buffer: the boards that have been seen, those of the latest distance, and those of the next. */
  private readonly seen: Int32Array;
  private frontier: Int32Array;
  private next: Int32Array;
  /** By section, how many of its boards are in the frontier, and how many have not been seen. */
  private sizes: Int32Array;
  private readonly unseen: Int32Array;
  /** By a link's ranks, where they lie in the buffer, or the bit map that is made of them. */
  private readonly addresses = new Map<Uint8Array, number>();
  private tablesEnd = 0;

  constructor(shape: Shape, makeMachine: (byteLength: number) => Machine = fastestMachine) {
    const sections = new Sections(shape);
    const [first, middle, last] = sections.groups.map(({ length }) => ordersOf(length).length);
    this.sections = sections;
    this.middleOrders = middle;
    this.lastOrders = last;
    this.rows = middle * last;
    const length = sections.all.length * this.rows;
    this.machine = makeMachine(TABLE_BYTES + 3 * 4 * length);
    const rowsAt = (index: number): Int32Array =>
      new Int32Array(this.machine.buffer, TABLE_BYTES + index * 4 * length, length);
    this.seen = rowsAt(0);
    this.frontier = rowsAt(1);
    this.next = rowsAt(2);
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
      this.links.push(this.sections.linksOf(section).map((link) => this.store(link)));
      yield;
    }
    for (;;) {
      const sizes = new Int32Array(all.length);
      let count = 0;
      for (let section = 0; section < all.length; section++) {
        sizes[section] = this.gather(section);
        count += sizes[section] * all[section].symmetries.length;
        if (section % SECTIONS_PER_PAUSE === 0) yield;
      }
      if (count === 0) return;
      const spent = this.frontier;
      this.frontier = this.next;
      this.next = spent.fill(0);
      this.sizes = sizes;
      this.counts.push(count);
    }
  }

  private store({ to, ranks: [first, middle, last] }: Link): StoredLink {
    return {
      to,
      map: this.addressOf(first, () => bitMapOf(Array.from(first, (_, rank) => 1 << first.indexOf(rank)))),
      middle: this.addressOf(middle, () => middle),
      last: this.addressOf(last, () => last),
    };
  }

  private addressOf(ranks: Uint8Array, tableOf: () => Uint8Array | Int32Array): number {
    const known = this.addresses.get(ranks);
    if (known !== undefined) return known;
    const address = this.tablesEnd;
    const { buffer } = tableOf();
    new Uint8Array(this.machine.buffer, 0, TABLE_BYTES).set(new Uint8Array(buffer), address);
    this.tablesEnd += 4 * Math.ceil(buffer.byteLength / 4);
    this.addresses.set(ranks, address);
    return address;
  }

  /**
   * Finds the section's new boards, which are those that a move takes to the frontier, and returns how many there are.
   * To go out from the frontier would miss those whose neighbours are only stood for.
   */
  private gather(section: number): number {
    const links = this.links[section].filter(({ to }) => this.sizes[to] > 0);
    if (links.length === 0 || this.unseen[section] === 0) return 0;
    const { machine, middleOrders, lastOrders, rows } = this;
    const next = this.next.byteOffset + 4 * rows * section;
    for (const { to, map, middle, last } of links)
      machine.pull(
        next,
        this.frontier.byteOffset + 4 * rows * to,
        map,
        middle,
        middleOrders,
        last,
        lastOrders,
      );
    const size = machine.keepFresh(next, this.seen.byteOffset + 4 * rows * section, rows);
    this.unseen[section] -= size;
    return size;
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
