import { WallClock } from "@gridwright/io-core";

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

const wall = new WallClock();

/** Real time, on a scale that all threads share. */
export const wallTime = (): number => wall.now();

export const WALL_TIMER: Timer = { now: wallTime, spend: (work) => wall.spend(work) };

export function deadlineClock({ now, spend }: Timer, deadline: number, shouldStop?: () => boolean): Clock {
  return { now, spend, stopped: () => now() > deadline || shouldStop?.() === true };
}

/** Starts at 0, and moves only as work is reported. */
export function workClock(shouldStop?: () => boolean): Clock {
  let spent = 0;
  return {
    now: () => spent,
    spend(work: number) {
      spent += work;
    },
    stopped: () => shouldStop?.() === true,
  };
}

/** Polls `shouldStop` until it first says yes, and keeps to that. */
export function latched(shouldStop?: () => boolean): () => boolean {
  let hasStopped = false;
  return () => {
    hasStopped ||= shouldStop?.() === true;
    return hasStopped;
  };
}
