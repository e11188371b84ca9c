import type { Timer } from "../solvers/clock.js";
import type { Solver } from "../solvers/solver.js";

/** The first guess weighs as much as this many microseconds of measured work. */
const GUESS_WEIGHT = 30_000;
/** Code runs this many times slower before the compiler has caught up. */
const COLD_FACTOR = 2.2;
/** The excess fades over about this many microseconds of work. */
const WARM_UP = 200_000;
/** Older work fades out over about this many microseconds. */
const MEMORY = 250_000;
/** A busy machine stops a thread for milliseconds at a time. A shorter job than this would misread that, so it goes by its work alone. */
const SHORT_JOB = 15_000;

/**
 * How long this thread really takes over the work that one solver reports. By it a slow or busy machine plans
 * for less, and a fast one for more.
 */
export class Pace {
  private guessWeight = GUESS_WEIGHT;
  private allWork = 0;
  private elapsed = 0;
  private work = 0;

  constructor(
    private readonly timer: Timer,
    private readonly solver: Solver,
  ) {}

  /** Real time for each unit of work. */
  get ratio(): number {
    return (this.elapsed + this.guessWeight * this.guess) / (this.work + this.guessWeight);
  }

  private get guess(): number {
    return this.solver.slowness?.() ?? 1;
  }

  /** Runs a job of about `time` on a timer that starts at 0 and counts in units of work, and learns from what it takes. */
  measure<T>(time: number, job: (timer: Timer) => T): T {
    const { timer, ratio } = this;
    const start = timer.now();
    let work = 0;
    const result = job({
      now: () => (time < SHORT_JOB ? work : (timer.now() - start) / ratio),
      spend(amount: number) {
        work += amount;
        timer.spend(amount);
      },
    });
    const elapsed = timer.now() - start;
    const cold = 1 + (COLD_FACTOR - 1) * Math.exp(-(this.allWork + work / 2) / WARM_UP);
    this.allWork += work;
    // The code may be warm already, so a machine is not taken for a fast one until that is sure.
    const counted = Math.max(elapsed / cold, this.allWork < WARM_UP ? work * this.guess : 0);
    const fading = Math.exp(-work / Math.min(MEMORY, GUESS_WEIGHT + this.allWork / 2));
    this.guessWeight *= fading;
    this.elapsed = fading * this.elapsed + counted;
    this.work = fading * this.work + work;
    return result;
  }
}
