import { colOf, rowOf } from "../../../model/moves.js";
import { type Beam, MAX_DEPTH, MAX_NODES, MAX_WIDTH, type Reach, TUNING } from "../../engine/index.js";
import { placeFirstTiles } from "../tile-by-tile.js";

/** Levels that a beam may gain elsewhere while its front stands still. */
const MAX_DETOUR = 200;
/** A stalled beam tries once more this many times as wide, unless it is wide already. */
const RETRY_WIDENING = 6;
const WIDE = 200;

/** How a beam is to be run. */
export interface Course {
  readonly reach: Reach;
  /** About how many nodes it expands between two looks at its progress. That is always a level or more. */
  readonly stretch: number;
  /** From this rank on the caller can take over, from a beam that is narrow or has stalled. */
  readonly endgame: number;
}

/**
 * Drives a beam to the node that sorts the board. If `nextWidth` returns 0 or its tree fills up, it gives the best node so far
 * instead. A beam that stalls goes back and tries again wider. If it stalls again, the tile that it waits for is placed by the
 * tile-by-tile solver, so the front always gets to the end.
 */
export function runBeam(
  beam: Beam,
  { reach, stretch, endgame }: Course,
  nextWidth: (expanded: number) => number,
): { node: number; reached: "sorted" | "endgame" | "limit" } {
  const further = { back: reach.back + 1, down: reach.down + 1, right: reach.right + 1 };
  let checkpoint = 0;
  let lowestCost = beam.bestCost;
  let furthest = beam.order.front(0);
  let checkpointFront = furthest;
  let idleLevels = 0;
  let detour = 0;
  let retryUntil = -1;

  for (let steps = 0, expanded = 0; ; ) {
    const planned = nextWidth(expanded);
    const { firstNode } = beam;
    const isFull = firstNode > MAX_NODES - 4 * MAX_WIDTH || steps > MAX_DEPTH / 2;
    if (planned === 0 || isFull) return { node: checkpoint, reached: "limit" };
    const retrying = furthest <= retryUntil;
    const width = retrying ? Math.max(planned, Math.min(WIDE, RETRY_WIDENING * planned)) : planned;
    const levels = Math.ceil(stretch / width);
    const goal = beam.advance(width, retrying ? further : reach, levels);
    if (goal >= 0) return { node: goal, reached: "sorted" };

    const { bestNode, bestCost, bestFront } = beam;
    const advanced = bestFront > furthest;
    expanded = beam.firstNode - firstNode;
    steps += levels;
    detour = advanced ? 0 : detour + levels;
    idleLevels += levels;
    if (advanced || (bestCost < lowestCost && detour < MAX_DETOUR)) {
      checkpoint = bestNode;
      checkpointFront = bestFront;
      lowestCost = bestCost;
      furthest = Math.max(furthest, bestFront);
      idleLevels = 0;
    }
    const hasStalled = idleLevels > TUNING.patience || beam.count === 0;
    if (checkpointFront >= endgame && (hasStalled || width < TUNING.widthForEndgame))
      return { node: checkpoint, reached: "endgame" };
    if (!hasStalled) continue;

    beam.retreat(checkpoint);
    if (retrying) {
      for (const packed of placeFirstTiles(beam.padded, beam.order, checkpointFront, furthest + 1)) {
        const move = (beam.padded.spot(rowOf(packed), colOf(packed)) << 1) | (packed & 1);
        beam.padded.recode(move);
        checkpoint = beam.extend(move);
        steps++;
      }
      checkpointFront = beam.order.front(checkpointFront);
    } else retryUntil = furthest;
    beam.restart(checkpoint, lowestCost, checkpointFront);
    furthest = Math.max(furthest, checkpointFront);
    idleLevels = detour = 0;
  }
}
