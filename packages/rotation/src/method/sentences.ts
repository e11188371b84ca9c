// What the steps of the method say. Each gives its aim, and then why the placed tiles are safe.
import type { SequenceName } from "../model/explanation.js";

/** More tiles than this are only counted. */
const MAX_NAMED = 8;

function listed(tiles: readonly number[]): string {
  if (tiles.length > MAX_NAMED) return `The next ${tiles.length} tiles`;
  return tiles.length === 1 ? String(tiles[0]) : `${tiles.slice(0, -1).join(", ")} and ${tiles.at(-1)}`;
}

export const isHome = (tiles: readonly number[]): string =>
  `${listed(tiles)} ${tiles.length === 1 ? "is" : "are"} home, so leave ${tiles.length === 1 ? "it" : "them"} there.`;

/** A straight part of a tile's walk. */
export interface Leg {
  readonly direction: "left" | "right" | "up" | "down";
  readonly cells: number;
}

const routeOf = (legs: readonly Leg[]): string =>
  legs.map(({ direction, cells }) => `${cells} ${direction}`).join(", then ");

const SAFE_WALK = "The blocks that you turn hold no placed tile.";

export const walkHome = (tile: number, legs: readonly Leg[]): string =>
  `Walk ${tile} home: ${routeOf(legs)}. ${tile === 1 ? "No tile is placed yet, so any block may turn." : SAFE_WALK}`;

export const walkNextToHome = (tile: number, before: number, where: string, legs: readonly Leg[]): string =>
  `To walk ${tile} home would move ${before}. So walk it to the cell just ${where} its home: ${routeOf(legs)}. ${SAFE_WALK}`;

export const endLine = (name: SequenceName, tile: number, before: number): string =>
  `Bring ${tile} home with the ${name}. Its first turn takes ${before} aside, the second puts ${tile} next to it, and the third takes both home. No other placed tile moves.`;

const aimOf = (order: readonly number[]): string =>
  `Going clockwise, the last block must read ${order.join(", ")}.`;

export const lineUp = (order: readonly number[], pair: readonly number[], side: string): string =>
  `${aimOf(order)} To exchange ${listed(pair)}, first turn it until they are ${side}. It holds no placed tile.`;

export const swapPair = (order: readonly number[], pair: readonly number[], name: SequenceName): string =>
  `${aimOf(order)} Exchange ${listed(pair)} with the ${name}. That moves placed tiles on the way, and puts every one back.`;

export const turnHome = (tiles: readonly number[]): string =>
  `Turn the last block until ${listed(tiles)} are home. It holds no placed tile.`;
