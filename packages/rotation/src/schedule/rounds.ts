import type { Board } from "../model/board.js";
import { wallTime } from "../solvers/clock.js";
import { type Batch, planBatch, type SearchOptions } from "./plan.js";
import { defaultSeconds } from "./queue.js";

/**
 * The batches to run, one after another. There is just one, unless the time is infinite: that cannot be shared
 * out, so all the boards get round after round, each twice as long, until `isOver`.
 */
export function* planRounds(
  boards: readonly Board[],
  options: SearchOptions,
  start: number,
  printing: number,
  isOver: () => boolean,
): Generator<Batch> {
  const batch = planBatch(boards, options, start, printing);
  if (options.seconds !== Number.POSITIVE_INFINITY || batch.optimal) {
    yield batch;
    return;
  }
  for (let round = 0; round === 0 || !isOver(); round++) {
    const deadline = wallTime() + 1e6 * defaultSeconds(batch.schedule) * 2 ** round;
    yield { ...batch, deadline, seed: (batch.seed + round) >>> 0 };
  }
}
