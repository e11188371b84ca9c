import { createHash } from "node:crypto";
import type { Program } from "../programs/execution.js";
import { runTrial, type Trial, type TrialSettings } from "../programs/trial.js";
import { shrink } from "./shrink.js";

/** The seconds that shrinking gets. */
const BUDGET_SECONDS = 15;
/** It also gets this many times the limit on one run. */
const BUDGET_RUNS = 8;
/** A smaller file counts as too slow only if it passes the limit by this factor, so that it fails on every run. */
const SLOW_MARGIN = 1.5;
/** At first a run is taken to hang after at least these seconds. */
const LEAST_PATIENCE = 0.4;
/** It must also have taken this many times the slowest run that passed. */
const PATIENCE_FACTOR = 3;

/**
 * The smallest file that can be found in a fair time on which the program fails as it did in `failed`.
 * `slowest` is the seconds of the slowest run that passed.
 */
export async function minimize(
  settings: TrialSettings,
  program: Program,
  failed: Trial,
  slowest: number,
): Promise<Trial> {
  const { io, problem, contest } = settings;
  const limit = settings.seconds;
  const isSlow = failed.outcome === "too slow";
  const end = io.elapsed() + BUDGET_SECONDS + BUDGET_RUNS * limit;
  const hasTime = (): boolean => io.elapsed() < end && !settings.signal.aborted;
  const failure = async (puzzles: readonly unknown[], seconds: number): Promise<Trial | undefined> => {
    const trial = await runTrial({ ...settings, seconds }, program, puzzles);
    const failsAlike = trial.outcome !== "ok" && (trial.outcome === "too slow") === isSlow;
    return failsAlike && !settings.signal.aborted ? trial : undefined;
  };
  const shrinkWithin = (seconds: number): Promise<Trial> => {
    const tried = new Set<string>();
    const attempt = async (puzzles: readonly unknown[]): Promise<Trial | undefined> => {
      const text = problem.formatInput(puzzles);
      const digest = createHash("sha1").update(text).digest("hex");
      if (tried.has(digest)) return undefined;
      tried.add(digest);
      return problem.validate(text).ok ? failure(puzzles, seconds) : undefined;
    };
    return shrink(failed, { attempt, smaller: contest.smaller, hasTime });
  };
  if (!isSlow) return shrinkWithin(limit);

  // To sit out the whole limit at each step would take minutes. A hang shows sooner, and is confirmed once.
  const patience = Math.max(LEAST_PATIENCE, PATIENCE_FACTOR * slowest);
  if (patience < limit) {
    const hasty = await shrinkWithin(patience);
    if (hasty === failed || settings.signal.aborted) return failed;
    const confirmed = await failure(hasty.puzzles, SLOW_MARGIN * limit);
    if (confirmed) return confirmed;
  }
  return shrinkWithin(SLOW_MARGIN * limit);
}
