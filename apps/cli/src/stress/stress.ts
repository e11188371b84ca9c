import { existsSync, readFileSync } from "node:fs";
import { counted, grouped, quote, Random, type TestFile } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { randomSeed, type Seed } from "../flags.js";
import { pictureStyle } from "../io/io.js";
import type { Checker } from "../judge/checker.js";
import { MIB } from "../judge/limits.js";
import { languageOf } from "../languages/languages.js";
import { errorsExcerpt, hasSanitizerReport } from "../programs/excerpt.js";
import type { Program } from "../programs/execution.js";
import { ownProgram } from "../programs/own-program.js";
import { CannotStart, canRead } from "../programs/startable.js";
import {
  type LimitFlags,
  type RunSettings,
  runTrial,
  type Trial,
  type TrialSettings,
  withRuns,
} from "../programs/trial.js";
import type { Context } from "../verb.js";
import { minimize } from "./minimize.js";
import { describeFailure } from "./report.js";

const ON_WHAT = process.platform === "win32" ? "" : ", in processor time";

export interface StressFlags extends LimitFlags {
  readonly time: number;
  readonly seed?: Seed;
}

/** The whole test set, however long it takes, then random files until `end`. */
function* filesUntil({ io, contest }: RunSettings, end: number, seed: number): Iterable<TestFile> {
  yield* contest.testSet();
  const random = new Random(seed);
  for (let number = 1; io.elapsed() < end; number++)
    yield { group: "random", name: `${number} of seed ${seed}`, puzzles: contest.randomFile(random) };
}

/** Judges differ in this, so a program that passes here may fail in our own package. */
function judgeWarning(name: string): string {
  if (!languageOf(name) || !canRead(name) || !readFileSync(name).includes("ONLINE_JUDGE")) return "";
  return "warning: it mentions ONLINE_JUDGE, which we define for C, C++ and Java, but problemtools and DOMjudge do not.\n";
}

/** Returns the exit code. */
export async function stress(
  context: Context,
  checker: Checker,
  command: readonly string[],
  flags: StressFlags,
): Promise<number> {
  const seed = typeof flags.seed === "number" ? flags.seed : randomSeed();
  let status = "compiling";
  const onStatus = (latest: string): void => {
    status = latest;
  };
  const { report, input } = await withRuns(
    context,
    flags,
    () => status,
    async (settings) => {
      const program = await ownProgram(command, settings);
      return hunt({ ...settings, checker }, program, filesUntil(settings, flags.time, seed), onStatus);
    },
  );
  context.io.writeError(input === undefined ? report + judgeWarning(command[0]) : report);
  if (input === undefined) return EXIT.done;
  await context.io.print(input);
  return EXIT.no;
}

/** An interpreter that cannot find its script ends as a crash would, but no input is to blame. */
function requireScripts({ command: [name, ...args] }: Program, { outcome, execution }: Trial): void {
  const missing = args.find(
    (word) => languageOf(word) && !existsSync(word) && execution.errors.includes(word),
  );
  if (outcome === "crash" && missing) throw new CannotStart(name, `there is no file ${quote(missing)}`);
}

/** `input` is the smallest file that fails, if any does. */
async function hunt(
  settings: TrialSettings,
  program: Program,
  files: Iterable<TestFile>,
  onStatus: (status: string) => void,
): Promise<{ report: string; input?: string }> {
  let passed = 0;
  let cases = 0;
  let slowest = 0;
  let mostMemory = 0;
  let lastPassed = "";
  let score = "";
  let warning = "";
  for (const { group, name, puzzles, scoring } of files) {
    const origin = `${group}/${name}`;
    onStatus(`${counted(passed, "file")} passed, running ${origin}`);
    const found = await runTrial({ ...settings, scoring }, program, puzzles);
    if (settings.signal.aborted)
      return { report: `Stopped after ${counted(passed, "file")}, with no fault.\n${warning}` };
    if (found.outcome !== "ok") {
      if (passed === 0) requireScripts(program, found);
      onStatus(`${origin} fails, shrinking it`);
      const shrunk = await minimize(settings, program, found, slowest);
      const setting = { ...pictureStyle(settings.io, "stderr"), inputPlace: "on standard output" };
      const report = describeFailure(settings, { origin, found, shrunk }, setting);
      return { report: report + warning, input: settings.problem.formatInput(shrunk.puzzles) };
    }
    const { seconds, usage, errors } = found.execution;
    passed++;
    cases += puzzles.length;
    lastPassed = origin;
    slowest = Math.max(slowest, seconds);
    mostMemory = Math.max(mostMemory, usage?.resident ?? 0);
    if (scoring) score = `On the contest's file, ${found.message}\n`;
    if (!warning && hasSanitizerReport(errors))
      warning = `\nwarning: on ${origin} the output was right, but a sanitizer found a fault. To get the smallest input for it, compile with -fno-sanitize-recover=all.\n${errorsExcerpt(errors)}`;
  }
  const time = `The slowest took ${slowest.toFixed(2)} s of ${settings.seconds} s${ON_WHAT}.`;
  const memory = mostMemory
    ? ` The most memory was ${grouped(Math.ceil(mostMemory / MIB))} MiB of ${grouped(settings.memoryMib)} MiB.`
    : "";
  return {
    report: `ok: ${counted(cases, "case")} right, in ${counted(passed, "file")} up to ${lastPassed}. ${time}${memory}\n${score}${warning}`,
  };
}
