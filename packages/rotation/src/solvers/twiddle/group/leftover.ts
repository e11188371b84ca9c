// What a word leaves undone, as an element on tiles: each goes to the tile whose path it ought to follow.

import type { Invariants } from "../../../model/group/invariants.js";
import { compose, type Element, imageOf, invert, turned } from "../../../model/group/permutation-group.js";
import type { Triple } from "./three-cycles.js";

/** A longer cycle has too many ways to be cut in three, and only has two tiles at a time taken off it. */
const MAX_FREELY_CUT = 19;

/** Tiles are numbered as in `ends`, the points where the word leaves them, and in `homes`. */
export const leftoverOf = (ends: Uint16Array, homes: Uint16Array): Element => compose(homes, invert(ends));

/** About how many three-cycles mend it. Each can split off two cycles of odd length that leave their tiles upright. */
export function cyclesNeeded(leftover: Element, seen: Uint8Array = new Uint8Array(leftover.length)): number {
  let needed = 0;
  seen.fill(0);
  for (let first = 0; first < leftover.length; first++) {
    if (seen[first]) continue;
    let length = 0;
    let turns = 0;
    for (let tile = first; !seen[tile]; tile = leftover[tile] >> 2) {
      seen[tile] = 1;
      length++;
      turns += leftover[tile];
    }
    needed += length / 2;
    if (length % 2 === 1) needed += turns % 4 === 0 ? -0.5 : 0.25;
  }
  return needed;
}

export function afterTriple(leftover: Element, triple: Triple): Element {
  const after = leftover.slice();
  for (const [index, point] of triple.entries()) {
    const next = triple[(index + 1) % 3];
    after[next >> 2] = turned(imageOf(leftover, point), -next);
  }
  return after;
}

/** Each cycle that is not a tile at home, as the points that its first tile goes through. */
function cyclesOf(leftover: Element): number[][] {
  const seen = new Uint8Array(leftover.length);
  const cycles: number[][] = [];
  for (let first = 0; first < leftover.length; first++) {
    if (seen[first] || leftover[first] === 4 * first) continue;
    const cycle: number[] = [];
    for (let point = 4 * first; !seen[point >> 2]; point = imageOf(leftover, point)) {
      seen[point >> 2] = 1;
      cycle.push(point);
    }
    cycles.push(cycle);
  }
  return cycles;
}

/** Three-cycles of tiles that bring the end nearer. There is one whenever the signature is 0 and a tile is misplaced. */
export function helpfulTriples(
  leftover: Element,
  homes: Uint16Array,
  invariants: Invariants,
  enough = Number.POSITIVE_INFINITY,
): Triple[] {
  const onward = (point: number, steps: number): number =>
    steps === 0 ? point : onward(imageOf(leftover, point), steps - 1);
  const regionOf = (point: number): number => invariants.regionOf[homes[point >> 2] >> 2];
  /** The points of another tile that `point` can be sent to. */
  const facingsOf = (point: number, other: number): number[] =>
    [0, 1, 2, 3]
      .map((turn) => turned(other, turn))
      .filter((to) => invariants.areLinked(imageOf(homes, point), imageOf(homes, to)));
  const cycles = cyclesOf(leftover);
  const isAwkward = (cycle: number[]): boolean =>
    cycle.length % 2 === 0 || onward(cycle[0], cycle.length) !== cycle[0];
  const awkward = cycles.filter(isAwkward);
  const triples: Triple[] = [];
  for (const cycle of cycles) {
    const longest = cycle.length > MAX_FREELY_CUT ? 1 : cycle.length;
    const isSymmetric = !awkward.includes(cycle);
    for (const [index, point] of cycle.entries()) {
      if (triples.length >= enough) return triples;
      for (let one = 1; one <= longest; one += 2)
        for (let two = 1; two <= longest && one + two < cycle.length; two += 2)
          if (!isSymmetric || longest === 1 || index + one + two < cycle.length)
            triples.push([point, onward(point, one), onward(point, one + two)]);
      // A short cycle that cannot be mended alone sends a tile home, and joins another like it.
      if (isSymmetric || cycle.length === 1 || cycle.length > MAX_FREELY_CUT) continue;
      for (const other of awkward)
        if (other !== cycle && other.length <= MAX_FREELY_CUT + 1 && regionOf(other[0]) === regionOf(point))
          for (const third of other.flatMap((to) => facingsOf(point, to)))
            triples.push([point, onward(point, 1), third]);
    }
  }
  if (triples.length > 0 || cycles.length === 0) return triples;
  // All that is left is tiles turned in their own cells, and they have to leave them.
  const [first] = cycles[0];
  const [second, ...more] = cycles
    .slice(1)
    .flat()
    .filter((point) => regionOf(point) === regionOf(first));
  const thirds =
    more.length > 0
      ? more
      : [...homes.keys()].map((tile) => 4 * tile).filter((point) => leftover[point >> 2] === point);
  return facingsOf(first, second).flatMap((two) =>
    thirds.flatMap((third) => facingsOf(first, third)).map((three): Triple => [first, two, three]),
  );
}
