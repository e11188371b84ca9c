import { counted, InputError, joinChunks } from "@gridwright/io-core";
import { pictureStyle } from "../io/io.js";
import { adviceOn } from "../programs/advice.js";
import { errorsExcerpt, outputExcerpt } from "../programs/excerpt.js";
import type { Trial, TrialSettings } from "../programs/trial.js";

/** The case to blame, with the program's answer if it gave one, and then a right answer. Empty if no one case is to blame. */
function describeCase(
  { io, problem, contest, checker }: TrialSettings,
  { puzzles, culprit, output, execution }: Trial,
): string {
  // A program that passed a limit may well know the answer.
  if (execution.cutOff || (culprit === undefined && puzzles.length > 1)) return "";
  const index = culprit ?? 0;
  const verdict = culprit === undefined ? undefined : checker.checkCases(puzzles, output)[index];
  const style = { ...pictureStyle(io, "stderr"), verdict: verdict?.answer && verdict };
  try {
    const picture = problem.renderText(puzzles[index], verdict?.answer, style);
    const right = joinChunks(problem.format(contest.solve([puzzles[index]])));
    return `\nCase ${index + 1}:\n${picture}\n${outputExcerpt("A right answer", `${right.trimEnd()}\n`)}`;
  } catch (error) {
    if (error instanceof InputError) return `\nCase ${index + 1} is too large to draw here.\n`;
    throw error;
  }
}

/** `origin` names the file that failed first, in the trial `found`. */
export function describeFailure(
  settings: TrialSettings,
  shrunk: Trial,
  origin: string,
  found: Trial,
): string {
  const cases = counted(shrunk.puzzles.length, "case");
  const advice = adviceOn(shrunk.execution);
  // Shrinking changes the limit on time.
  const { outcome, message } = shrunk.outcome === "too slow" ? found : shrunk;
  const size = shrunk === found ? `of ${cases}` : `and shrunk to ${cases}`;
  return [
    `${outcome}: ${message}\n`,
    advice ? `${advice}\n` : "",
    `Found in ${origin}, ${size}. The input is on standard output.\n\n`,
    outputExcerpt("The program's output", shrunk.output),
    errorsExcerpt(shrunk.execution.errors),
    describeCase(settings, shrunk),
  ].join("");
}
