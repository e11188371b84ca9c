/** More work than this between two ticks means that the clock has stopped. Browsers round it, but more finely. */
const LONGEST_TICK = 50_000;

/**
 * Real time in microseconds, on a scale that all threads share. Some hosts, such as Cloudflare Workers, hold the clock still
 * during a call. There the work that is reported stands in for the time, so that a budget still runs out.
 */
export class WallClock {
  private readonly origin = performance.timeOrigin || 0;
  private reading = 0;
  private workSinceTick = 0;

  now(): number {
    const reading = performance.now();
    if (reading !== this.reading) this.workSinceTick = 0;
    this.reading = reading;
    return 1000 * (this.origin + reading) + Math.max(0, this.workSinceTick - LONGEST_TICK);
  }

  /** Reports work, as the microseconds that it takes on a typical core. */
  spend(work: number): void {
    this.workSinceTick += work;
  }
}
