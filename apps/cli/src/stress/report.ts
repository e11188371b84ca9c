import { counted, InputError, joinChunks } from "@gridwright/io-core";
import type { Screen } from "../io/io.js";
import { adviceOn } from "../programs/advice.js";
import { errorsExcerpt, outputExcerpt } from "../programs/excerpt.js";
import type { Trial, TrialSettings } from "../programs/trial.js";

/** A file that a program failed on. */
export interface Finding {
  /** The name of the file. */
  readonly origin: string;
  readonly found: Trial;
  /** The trial on the smallest input that fails too. */
  readonly shrunk: Trial;
}

/** Where a report is read. */
export interface Setting extends Pick<Screen, "color" | "width"> {
  /** Where its reader finds the smallest input, such as "on standard output". */
  readonly inputPlace: string;
  /** Whether the report shows its start too. */
  readonly showsInput?: boolean;
}

/** The case to blame, with the program's answer if it gave one, and then a right answer. Empty if no one case is to blame. */
function describeCase(
  { problem, contest, checker }: TrialSettings,
  { puzzles, culprit, output, execution }: Trial,
  { color, width }: Setting,
): string {
  // A program that passed a limit may well know the answer.
  if (execution.cutOff || (culprit === undefined && puzzles.length > 1)) return "";
  const index = culprit ?? 0;
  const verdict = culprit === undefined ? undefined : checker.checkCases(puzzles, output)[index];
  const style = { color, width, verdict: verdict?.answer && verdict };
  try {
    const picture = problem.renderText(puzzles[index], verdict?.answer, style);
    const right = joinChunks(problem.format(contest.solve([puzzles[index]])));
    return `\nCase ${index + 1}:\n${picture}\n${outputExcerpt("A right answer", `${right.trimEnd()}\n`)}`;
  } catch (error) {
    if (error instanceof InputError) return `\nCase ${index + 1} is too large to draw here.\n`;
    throw error;
  }
}

export function describeFailure(
  settings: TrialSettings,
  { origin, found, shrunk }: Finding,
  setting: Setting,
): string {
  const cases = counted(shrunk.puzzles.length, "case");
  const advice = adviceOn(shrunk.execution);
  // Shrinking changes the limit on time.
  const { outcome, message } = shrunk.outcome === "too slow" ? found : shrunk;
  const size = shrunk === found ? `of ${cases}` : `and shrunk to ${cases}`;
  return [
    `${outcome}: ${message}\n`,
    advice ? `${advice}\n` : "",
    `Found in ${origin}, ${size}. The input is ${setting.inputPlace}.\n\n`,
    setting.showsInput ? outputExcerpt("The input", settings.problem.formatInput(shrunk.puzzles)) : "",
    outputExcerpt("The program's output", shrunk.output),
    errorsExcerpt(shrunk.execution.errors),
    describeCase(settings, shrunk, setting),
  ].join("");
}
