/**
 * What a search plans by, in microseconds. Each stage reports its work, and shapes itself by `now`,
 * so the same code runs against real time or against a repeatable count of work.
 */
export interface Timer {
  now(): number;
  /** Reports work, as the microseconds that it takes on a typical core. */
  spend(work: number): void;
}

export interface Clock extends Timer {
  /** Whether the search must drop everything, and finish the quickest way. */
  stopped(): boolean;
}

/** Starts at 0, and moves only as work is reported. */
export function workClock(stopped = (): boolean => false): Clock {
  let spent = 0;
  const spend = (work: number): void => {
    spent += work;
  };
  return { now: () => spent, spend, stopped };
}
