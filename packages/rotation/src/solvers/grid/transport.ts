import type { Random } from "@gridwright/io-core";
import type { Board } from "../../model/board.js";
import { distances } from "../../model/bounds.js";
import type { PackedMove } from "../../model/moves.js";
import type { Clock } from "../clock.js";
import type { Engine } from "./engine/stages.js";
import { TUNING } from "./engine/tuning.js";

/**
 * *Transport* is the first stage on a large board: simulated annealing that brings every tile near its home, in about
 * `time`. A move is taken only if it lowers the sum of squared distances by more than a *price*. The price falls to
 * `lastPrice`, so the moves that help four tiles at once come first.
 * A board that is already that near to sorted gets no moves.
 */
export function transport(
  engine: Engine,
  board: Board,
  lastPrice: number,
  time: number,
  clock: Clock,
  random: Random,
): PackedMove[] {
  const spread = Math.sqrt(distances(board).squares / board.homes.length);
  const firstPrice = TUNING.firstPrice * spread;
  if (firstPrice <= lastPrice) return [];
  const annealer = engine.openAnnealer(board, random);
  const minSweeps = TUNING.minSweeps * spread + 4;
  const start = clock.now();
  for (let sweep = 0, progress = 0; progress < 1; sweep++) {
    if (sweep % 8 === 0 && clock.stopped()) break;
    // One late sweep, after a pause for garbage collection, must not skip a range of prices.
    progress = Math.min(1, progress + 1 / minSweeps, time > 0 ? (clock.now() - start) / time : 1);
    const price = firstPrice * (lastPrice / firstPrice) ** progress;
    if (sweep % TUNING.steeringInterval === 0) annealer.steer?.(price);
    clock.spend(annealer.sweep(price, TUNING.heat * price) * TUNING.offerTime);
  }
  annealer.sweep(lastPrice, 0);
  return annealer.moves();
}
