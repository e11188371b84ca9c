// The heuristics, as the loop follows them. A move uses up one of those that are left, so it can be part of a solution only
// if what it adds to each bound is less than that bound's slack.

import { byteAt, type Int, intAt, lowestBit, setInt, shortAt } from "../machine/access.js";
import { ROW_BITS } from "../row-bits.js";
import * as at from "./layout.js";

/** The strip's coordinates after a move, given its effect and where the rows of their tables are. */
// @inline
function coordinatesAfter(effect: Int, outerRow: Int, innerRow: Int): Int {
  const tile = intAt(intAt(effect + at.SOURCE));
  const slots = intAt(effect + at.SLOTS) + intAt(intAt(effect + at.ARRIVALS) + 4 * tile);
  return shortAt(outerRow + (slots & 0xffff)) | (shortAt(innerRow + (slots >> 16)) << 16);
}

// @inline
function outerRowOf(strip: Int, coordinates: Int): Int {
  return intAt(strip + at.OUTER_AFTER) + (coordinates & 0xffff) * intAt(strip + at.OUTER_WIDTH);
}

// @inline
function innerRowOf(strip: Int, coordinates: Int): Int {
  return intAt(strip + at.INNER_AFTER) + (coordinates >> 16) * intAt(strip + at.INNER_WIDTH);
}

/** As `PatternDatabase.distance`. */
// @inline
function distanceOf(strip: Int, coordinates: Int): Int {
  const outer = coordinates & 0xffff;
  const inner = coordinates >> 16;
  const outerCells = shortAt(intAt(strip + at.OUTER_CELLS) + 2 * outer);
  const innerCells = shortAt(intAt(strip + at.INNER_CELLS) + 2 * inner);
  const row = intAt(intAt(strip + at.ROW_OFFSETS) + 4 * (outerCells + 2 * innerCells)) + outer;
  return byteAt(
    intAt(strip + at.DISTANCES) + row * ROW_BITS + shortAt(intAt(strip + at.INNER_RANKS) + 2 * inner),
  );
}

/** What a move between the strips adds to the tiles that must cross its gap forwards. Each of those takes a move there. */
// @inline
function crossingChange(effect: Int, homeLines: Int): Int {
  const gap = intAt(effect + at.GAP);
  // Each is -1 if that tile belongs beyond the gap, and otherwise 0.
  const forwards = (gap - intAt(homeLines + 4 * intAt(intAt(effect + at.FORWARDS)))) >> 31;
  const back = (gap - intAt(homeLines + 4 * intAt(intAt(effect + at.BACK)))) >> 31;
  return forwards - back;
}

/** Those of the `moves` in one word that the heuristic allows. No branch depends on a lookup, so their cache misses overlap. */
// @inline
export function allowed(heuristic: Int, state: Int, word: Int, moves: Int): Int {
  const slack = intAt(state + at.SLACK);
  if (slack >= 2) return moves;
  const sets = intAt(heuristic + at.PART_SETS) + 4 * at.PARTS * word;
  const effects = intAt(heuristic + at.EFFECTS) + 32 * at.EFFECT_BYTES * word;
  const homeLines = intAt(heuristic + at.HOME_LINES);
  let kept = moves;
  for (let bits = moves & intAt(sets + 4 * at.BETWEEN); bits !== 0; bits &= bits - 1) {
    const change = crossingChange(effects + at.EFFECT_BYTES * lowestBit(bits), homeLines);
    kept ^= bits & -bits & ((slack - 1 - change) >> 31);
  }
  for (let part = 0; part < at.BETWEEN; part++) {
    let bits = moves & intAt(sets + 4 * part);
    if (bits === 0) continue;
    const strip = heuristic + at.STRIPS + at.STRIP_BYTES * part;
    const place = state + at.PLACES + at.PLACE_BYTES * part;
    const outerRow = outerRowOf(strip, intAt(place + at.COORDINATES));
    const innerRow = innerRowOf(strip, intAt(place + at.COORDINATES));
    const most = intAt(place + at.DISTANCE) + slack - 1;
    for (; bits !== 0; bits &= bits - 1) {
      const coordinates = coordinatesAfter(effects + at.EFFECT_BYTES * lowestBit(bits), outerRow, innerRow);
      kept ^= bits & -bits & ((most - distanceOf(strip, coordinates)) >> 31);
    }
  }
  return kept;
}

/** Writes to `next` the heuristic's state after a move that is about to be made. */
// @inline
export function follow(heuristic: Int, state: Int, next: Int, move: Int): void {
  for (let part = 0; part < at.BETWEEN; part++) {
    const place = at.PLACES + at.PLACE_BYTES * part;
    setInt(next + place + at.COORDINATES, intAt(state + place + at.COORDINATES));
    setInt(next + place + at.DISTANCE, intAt(state + place + at.DISTANCE));
  }
  const effect = intAt(heuristic + at.EFFECTS) + at.EFFECT_BYTES * move;
  const part = intAt(effect + at.PART);
  let change = 0;
  if (part === at.BETWEEN) change = crossingChange(effect, intAt(heuristic + at.HOME_LINES));
  else {
    const strip = heuristic + at.STRIPS + at.STRIP_BYTES * part;
    const place = at.PLACES + at.PLACE_BYTES * part;
    const before = intAt(state + place + at.COORDINATES);
    const coordinates = coordinatesAfter(effect, outerRowOf(strip, before), innerRowOf(strip, before));
    const distance = distanceOf(strip, coordinates);
    setInt(next + place + at.COORDINATES, coordinates);
    setInt(next + place + at.DISTANCE, distance);
    change = distance - intAt(state + place + at.DISTANCE);
  }
  setInt(next + at.SLACK, intAt(state + at.SLACK) - 1 - change);
}

/**
 * The first move that lies too far down the board, given the Manhattan distance down it. After a move, the gaps above its
 * own are asleep. One that tiles must cross is woken only by a move in every gap below it, needed there or not.
 */
export function firstTooLow(heuristic: Int, state: Int): Int {
  const homeLines = intAt(heuristic + at.HOME_LINES);
  const cols = intAt(at.COLS);
  let cell = intAt(at.TILES);
  let slack = intAt(state + at.SLACK);
  let lowestHome = 0;
  let mustWake = false;
  let gap = 0;
  for (; gap < intAt(at.ROWS) - 1 && slack >= 0; gap++) {
    for (let col = 0; col < cols; col++, cell += 4) {
      const home = intAt(homeLines + 4 * intAt(cell));
      if (home > lowestHome) lowestHome = home;
    }
    if (lowestHome > gap) mustWake = true;
    else if (mustWake) slack--;
  }
  return 2 * (cols - 1) * gap;
}
