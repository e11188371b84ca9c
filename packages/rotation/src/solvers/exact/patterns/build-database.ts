// Fills a pattern database by breadth-first search from the sorted strip, a whole row of arrangements at a time.
import type { Clock } from "../../clock.js";
import { type BitMap, bitMapOf, lowestBit, mapBits } from "../bit-maps.js";
import { ROW_BITS } from "../row-bits.js";
import { PatternDatabase, type Section } from "./pattern-database.js";
import { arrangementsOf, cellsOf, movesOf, type Strip } from "./strip.js";

const SECTIONS_PER_POLL = 1024;
/** Microseconds to set a table up. */
const SET_UP_TIME = 4000;
/** Microseconds for each arrangement in it. */
const ARRANGEMENT_TIME = 0.06;

/** About how long a strip's table takes to build, in microseconds. */
export const buildTime = (strip: Strip): number => SET_UP_TIME + ARRANGEMENT_TIME * arrangementsOf(strip);

const built = new Map<string, PatternDatabase>();

export const nameOf = ({ lines, length, hasFacings }: Strip): string => `${lines} ${length} ${hasFacings}`;

/** This thread's table for a strip, built if need be. Undefined if the clock stopped that. */
export function patternDatabase(strip: Strip, clock: Clock): PatternDatabase | undefined {
  if (!built.has(nameOf(strip))) {
    const table = new PatternDatabase(strip);
    if (new Filler(table).fill(clock)) built.set(nameOf(strip), table);
  }
  return built.get(nameOf(strip));
}

/** What a move does to the inner tiles on one set of cells. */
interface InnerEffect {
  /** What they then add to a colouring. */
  readonly colouring: number;
  readonly map: BitMap;
  /** On the inner edge: the weight in a colouring of the cell that is filled from outside, or else 0. */
  readonly intake: number;
  /** The map for when that cell gets an inner tile, if one is outside. */
  readonly arrivalMap?: BitMap;
}

class Filler {
  /** Each has a bit for each arrangement. The frontier is those of the latest distance, and `reached` their neighbours too. */
  private readonly seen: Int32Array;
  private readonly frontier: Int32Array;
  private readonly reached: Int32Array;
  /** By set, and then by move. */
  private readonly innerEffects: InnerEffect[][] = [];
  /** The outer coordinates of the section in hand whose rows are not empty. */
  private readonly active: Int32Array;
  /** Few of the maps differ, so each is made once. */
  private readonly maps = new Map<string, BitMap>();

  constructor(private readonly table: PatternDatabase) {
    const rows = table.distances.length / ROW_BITS;
    this.seen = new Int32Array(rows);
    this.frontier = new Int32Array(rows);
    this.reached = new Int32Array(rows);
    this.active = new Int32Array(table.outer.ranks.length);
    const intakes = movesOf(table.strip).map(({ intake }) => (intake ? 3 ** intake.to : 0));
    for (const set of table.inner.sets)
      this.innerEffects[set] = intakes.map((intake, move) => this.innerEffect(set, move, intake));
  }

  private innerEffect(set: number, move: number, intake: number): InnerEffect {
    const { firstOn, after, width, slots, ranks, awaited, cells } = this.table.inner;
    const images: number[] = [];
    const arrivalImages: number[] = [];
    for (let number = firstOn[set]; number < firstOn[set + 1]; number++) {
      const at = number * width + slots[move];
      images.push(1 << ranks[after[at]]);
      let bits = 0;
      for (let arrivals = intake && awaited[number]; arrivals !== 0; arrivals &= arrivals - 1)
        bits |= 1 << ranks[after[at + lowestBit(arrivals)]];
      arrivalImages.push(bits);
    }
    return {
      colouring: 2 * cells[after[firstOn[set] * width + slots[move]]],
      map: this.mapOf(images),
      intake,
      arrivalMap: arrivalImages[0] === 0 ? undefined : this.mapOf(arrivalImages),
    };
  }

  private mapOf(images: readonly number[]): BitMap {
    const key = images.join();
    const map = this.maps.get(key) ?? bitMapOf(images);
    this.maps.set(key, map);
    return map;
  }

  /** Returns false if the clock stopped it. */
  fill(clock: Clock): boolean {
    const { table } = this;
    const { sections } = table;
    const sorted = table.coordinatesOf(Array.from({ length: cellsOf(table.strip) }, (_, tile) => 4 * tile));
    this.reached[table.rowOf(sorted.outer, sorted.inner)] = 1 << table.inner.ranks[sorted.inner];
    for (let distance = 0; this.advanceFrontier(distance); distance++) {
      for (let index = 0; index < sections.length; index++) {
        if (index % SECTIONS_PER_POLL === 0 && clock.stopped()) return false;
        this.expand(sections[index]);
      }
    }
    return true;
  }

  /** Gives this distance to what has been newly reached, and returns whether there is any. */
  private advanceFrontier(distance: number): boolean {
    const { seen, frontier, reached } = this;
    const { distances } = this.table;
    let all = 0;
    for (let row = 0; row < seen.length; row++) {
      const fresh = reached[row] & ~seen[row];
      frontier[row] = fresh;
      seen[row] |= fresh;
      all |= fresh;
      for (let bits = fresh; bits !== 0; bits &= bits - 1)
        distances[row * ROW_BITS + lowestBit(bits)] = distance;
    }
    return all !== 0;
  }

  /** A move takes a whole section to one other, or to three on the inner edge: for an outsider, an outer tile and an inner one. */
  private expand({ innerSet, from, to, colouring }: Section): void {
    const { frontier, reached, active } = this;
    const { rowOffsets } = this.table;
    const { after, width, slots, awaited, cells } = this.table.outer;
    const offset = rowOffsets[colouring];
    let count = 0;
    for (let outer = from; outer < to; outer++) if (frontier[offset + outer] !== 0) active[count++] = outer;
    if (count === 0) return;
    const effects = this.innerEffects[innerSet];
    for (let move = 0; move < effects.length; move++) {
      const { map, intake, arrivalMap } = effects[move];
      const slot = slots[move];
      const next = cells[after[from * width + slot]] + effects[move].colouring;
      const withOutsider = rowOffsets[next];
      const withOuter = rowOffsets[next + intake];
      const withInner = rowOffsets[next + 2 * intake];
      for (let index = 0; index < count; index++) {
        const outer = active[index];
        const row = frontier[offset + outer];
        const at = outer * width + slot;
        const moved = mapBits(map, row);
        reached[withOutsider + after[at]] |= moved;
        if (intake === 0) continue;
        if (arrivalMap) reached[withInner + after[at]] |= mapBits(arrivalMap, row);
        for (let arrivals = awaited[outer]; arrivals !== 0; arrivals &= arrivals - 1)
          reached[withOuter + after[at + lowestBit(arrivals)]] |= moved;
      }
    }
  }
}
