import type { Timer } from "../solvers/clock.js";
import type { Solver } from "../solvers/solver.js";

/** The first guess weighs as much as this many microseconds of measured work. */
const GUESS_WEIGHT = 150_000;
/** The first work runs before the compiler has caught up, and tells nothing of the rest. */
const WARM_UP = 50_000;
/** Older work fades out over about this many microseconds. */
const MEMORY = 600_000;

/**
 * How long this thread really takes over the work that one solver reports. By it a slow or busy machine plans
 * for less, and a fast one for more.
 */
export class Pace {
  private guessWeight = GUESS_WEIGHT;
  private warmUpLeft = WARM_UP;
  private elapsed = 0;
  private work = 0;

  constructor(
    private readonly timer: Timer,
    private readonly solver: Solver,
  ) {}

  /** Real time for each unit of work. */
  get ratio(): number {
    return (
      (this.elapsed + this.guessWeight * (this.solver.slowness?.() ?? 1)) / (this.work + this.guessWeight)
    );
  }

  /** Runs `job` on a timer that starts at 0 and counts in units of work, and learns from what it takes. */
  measure<T>(job: (timer: Timer) => T): T {
    const { timer, ratio } = this;
    const start = timer.now();
    let work = 0;
    const result = job({
      now: () => (timer.now() - start) / ratio,
      spend(amount: number) {
        work += amount;
        timer.spend(amount);
      },
    });
    this.warmUpLeft -= work;
    if (this.warmUpLeft > 0) return result;
    const fading = Math.exp(-work / MEMORY);
    this.guessWeight *= fading;
    this.elapsed = fading * this.elapsed + timer.now() - start;
    this.work = fading * this.work + work;
    return result;
  }
}
