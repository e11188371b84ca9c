// Which pattern databases a game gets. Larger ones prune far more and take far longer to build, so they come in tiers.
import type { Game } from "../../../model/game.js";
import type { Clock } from "../../clock.js";
import { buildTime, nameOf, patternDatabase } from "./build-database.js";
import type { PatternDatabase } from "./pattern-database.js";
import { arrangementsOf, type Strip } from "./strip.js";

/** The most arrangements in a table of each tier: none, strips of six cells, of eight, and of nine or of eight with facings. */
const TIER_SIZES = [0, 15_000, 1_500_000, 18_000_000];
/** A strip of one line that is longer than this takes seconds to build, and prunes little. */
const MAX_LINE = 8;
/** A tier is built once the search without it has taken this share of the time that that takes. */
const PATIENCE = 0.2;
/** Microseconds to set a search up, for each cell. */
const SET_UP_TIME = 4;

/**
 * An admissible heuristic, from additive pattern databases. Every move lies in one gap between two columns, so the gaps can
 * be split into parts whose moves add up: a strip at the first edge, one at the last, and the gaps between. The same goes for
 * rows. With no strips, it is the Manhattan distance along that axis.
 */
export interface Split<Part = PatternDatabase> {
  readonly byColumns: boolean;
  readonly strips: readonly (Part | undefined)[];
}

export interface Tier {
  readonly splits: readonly Split<Strip>[];
  /** About how long it takes to set its search up, with the tables that no lower tier has, in microseconds. */
  readonly buildTime: number;
  /** How long to search with the tier before, in case that is enough. */
  readonly patience: number;
}

/** The strip with the most lines that fit, and with facings if those fit too. */
function largestStrip(game: Game, length: number, maxLines: number, size: number): Strip | undefined {
  let largest: Strip | undefined;
  for (let lines = 1; lines <= maxLines && length <= MAX_LINE; lines++) {
    const choices = [game.facings !== undefined, false].map((hasFacings) => ({ lines, length, hasFacings }));
    const fitting = choices.find((strip) => arrangementsOf(strip) <= size);
    if (!fitting) break;
    largest = fitting;
  }
  return largest;
}

function splitsOf(game: Game, size: number): Split<Strip>[] {
  return [true, false].flatMap((byColumns) => {
    const length = byColumns ? game.rows : game.cols;
    const gaps = (byColumns ? game.cols : game.rows) - 1;
    const larger = largestStrip(game, length, gaps, size);
    const smaller = largestStrip(game, length, gaps - (larger?.lines ?? 0), size);
    const split = { byColumns, strips: [larger, smaller] };
    return larger?.lines === smaller?.lines ? [split] : [split, { byColumns, strips: [smaller, larger] }];
  });
}

/** Whether the game has 2×2 blocks and no equal tiles, as the heuristics need, and turns both ways, as IDA* does. */
export const hasTiers = ({ block, goal, clockwise }: Game): boolean => !block && !goal && !clockwise;

/** The weakest first. That one needs no table, and each other a new one. */
export function tiersOf(game: Game): Tier[] {
  const known = new Set<string>();
  return TIER_SIZES.flatMap((size) => {
    const splits = splitsOf(game, size);
    let time = 0;
    for (const strip of splits.flatMap(({ strips }) => strips)) {
      if (!strip || known.has(nameOf(strip))) continue;
      known.add(nameOf(strip));
      time += buildTime(strip);
    }
    if (size > 0 && time === 0) return [];
    return [{ splits, buildTime: time + SET_UP_TIME * game.homes.length, patience: PATIENCE * time }];
  });
}

/** A tier's splits, with their tables built. A strip is left out if the clock stopped that. */
export function withTables({ splits }: Tier, clock: Clock): Split[] {
  return splits.map(({ byColumns, strips }) => ({
    byColumns,
    strips: strips.map((strip) => strip && patternDatabase(strip, clock)),
  }));
}
