// What pizza's verbs do about searches that run out of time.
import * as pizza from "@gridwright/pizza";
import { reportUnanswered } from "../cases.js";
import type { Io } from "../io/io.js";
import { type Checker, checkerOf } from "../judge/checker.js";
import { whyUnknown } from "../time-limit.js";

/** The checker has to search too, for the true answers. Without a `time` it has its own limit. */
export function checkerWithin(io: Io, time?: number): Checker<pizza.Puzzle, pizza.Answer> {
  const options = time === undefined ? {} : { seconds: time, shouldStop: () => io.elapsed() > time };
  return { ...checkerOf(pizza.problem, options), parse: pizza.parseLazily };
}

/** Returns the exit code. */
export function reportUnknown(io: Io, results: readonly { status: string }[], firstIndex = 0): number {
  const reasons = results.map(({ status }) => status === "unknown" && whyUnknown(io));
  return reportUnanswered(io, reasons, firstIndex);
}
