import type { Timer } from "../solvers/clock.js";
import type { Solver } from "../solvers/solver.js";

/** The first guess weighs as much as this many microseconds of measured work. */
const GUESS_WEIGHT = 30_000;
/** The first microseconds of work run before the compiler has caught up, and are expected to take this many times as long. */
const [WARM_UP, COLD_FACTOR] = [100_000, 2];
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
    this.warmUpLeft -= work;
    const elapsed = timer.now() - start;
    // Cold code may hide a fast machine, but not a slow one.
    const counted = this.warmUpLeft > 0 ? Math.max(ratio * work, elapsed / COLD_FACTOR) : elapsed;
    const fading = Math.exp(-work / (this.warmUpLeft > 0 ? GUESS_WEIGHT : MEMORY));
    this.guessWeight *= fading;
    this.elapsed = fading * this.elapsed + counted;
    this.work = fading * this.work + work;
    return result;
  }
}
