import { createHash } from "node:crypto";
import { contest } from "#contest";
import { elapsed } from "../io/long-run.js";
import type { Program } from "../programs/runner.js";
import { type Judge, runTrial, type Trial } from "../programs/trial.js";
import { shrink } from "./shrink.js";

/** Shrinking gets these seconds, and this many times the limit. */
const [BUDGET_SECONDS, BUDGET_RUNS] = [15, 8];
/** A smaller file counts as too slow only if it passes the limit by this factor, so that it fails on every run. */
const SLOW_MARGIN = 1.5;
/** What a hang is taken to be at first: at least these seconds, and this many times the slowest run that passed. */
const [LEAST_PATIENCE, PATIENCE_FACTOR] = [0.4, 3];

/**
 * The smallest file that can be found in a fair time on which the program fails as it did in `failed`.
 * `slowest` is the seconds of the slowest run that passed.
 */
export async function minimize(
  judge: Judge,
  program: Program,
  failed: Trial,
  slowest: number,
): Promise<Trial> {
  const { formatInput, validate } = judge.served.problem;
  const [limit, isSlow] = [judge.seconds, failed.outcome === "too slow"];
  const end = elapsed() + BUDGET_SECONDS + BUDGET_RUNS * limit;
  const hasTime = (): boolean => elapsed() < end && !judge.signal.aborted;
  const failure = async (puzzles: readonly unknown[], seconds: number): Promise<Trial | undefined> => {
    const trial = await runTrial({ ...judge, seconds }, program, puzzles);
    return trial.outcome === "ok" || judge.signal.aborted || (trial.outcome === "too slow") !== isSlow
      ? undefined
      : trial;
  };
  const shrinkWithin = (seconds: number): Promise<Trial> => {
    const tried = new Set<string>();
    const attempt = async (puzzles: readonly unknown[]): Promise<Trial | undefined> => {
      const text = formatInput(puzzles);
      const isNew = tried.size < tried.add(createHash("sha1").update(text).digest("hex")).size;
      return isNew && validate(text).ok ? failure(puzzles, seconds) : undefined;
    };
    return shrink(failed, { attempt, smaller: contest.smaller, hasTime });
  };
  if (!isSlow) return shrinkWithin(limit);

  // To sit out the whole limit at each step would take minutes. A hang shows sooner, and is confirmed once.
  const patience = Math.max(LEAST_PATIENCE, PATIENCE_FACTOR * slowest);
  if (patience < limit) {
    const hasty = await shrinkWithin(patience);
    if (hasty === failed || judge.signal.aborted) return failed;
    const confirmed = await failure(hasty.puzzles, SLOW_MARGIN * limit);
    if (confirmed) return confirmed;
  }
  return shrinkWithin(SLOW_MARGIN * limit);
}
