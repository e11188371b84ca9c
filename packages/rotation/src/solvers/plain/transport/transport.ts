import type { Random } from "@gridwright/io-core";
import type { Board } from "../../../model/board.js";
import { displacement } from "../../../model/bounds.js";
import type { Clock } from "../../clock.js";
import { type Engine, TUNING } from "../../engine/index.js";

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
): Uint32Array {
  const spread = Math.sqrt(displacement(board).squares / board.homes.length);
  const firstPrice = TUNING.firstPrice * spread;
  if (firstPrice <= lastPrice) return new Uint32Array(0);
  const annealer = engine.openAnnealer(board, random);
  const minSweeps = TUNING.minSweeps * spread + 4;
  const start = clock.now();
  const fall = Math.log(lastPrice / firstPrice);
  // A sweep of a small board takes little longer than to read the clock, so sweeps come in runs. Each run is planned to
  // cover its share of the prices that are left, in its share of the time that is left.
  let progress = 0;
  let price = firstPrice;
  let sweepTime = 1.5 * TUNING.offerTime * board.homes.length;
  for (let sweeps = 0; progress < 1 && !clock.stopped(); ) {
    const elapsed = clock.now() - start;
    if (sweeps > 0) sweepTime = elapsed / sweeps;
    const affordable = Math.max(1, (time - elapsed) / sweepTime, minSweeps * (1 - progress));
    const step = (1 - progress) / affordable;
    const factor = Math.exp(fall * step);
    annealer.steer?.(price);
    let work = 0;
    for (const end = sweeps + TUNING.steeringInterval; sweeps < end && progress < 1; sweeps++) {
      progress += step + 1e-9;
      price = Math.max(lastPrice, price * factor);
      work += annealer.sweep(price, TUNING.heat * price);
    }
    clock.spend(work * TUNING.offerTime);
  }
  annealer.sweep(lastPrice, 0);
  return annealer.moves();
}
