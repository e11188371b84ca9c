import type { Frame, Step } from "@gridwright/pizza";

/** The first and the last of some frames, by their index. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/**
 * The argument for one piece can be very long, so it is told as several hints. Each ends at the first thing worth knowing: that
 * a piece cannot take some cell, or the piece to put down. A try is a hint of its own. This gives the hint that a frame is part of.
 */
export function spanAt(steps: readonly Step[], frames: readonly Frame[], frame: number): Span {
  const endsHint = (index: number): boolean => {
    const { step } = frames[index];
    if (frames[index + 1]?.step === step) return false;
    return steps[step].claim?.is === "not" || steps[step + 1]?.trial !== undefined;
  };
  let first = frame;
  while (first > 0 && !endsHint(first - 1)) first--;
  let last = frame;
  while (last < frames.length - 1 && !endsHint(last)) last++;
  return { first, last };
}
