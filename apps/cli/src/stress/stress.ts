import { existsSync } from "node:fs";
import { counted, grouped, quote, Random, type TestFile } from "@gridwright/io-core";
import { contest } from "#contest";
import { EXIT } from "../exit.js";
import type { Served } from "../extras.js";
import { elapsed, longRun } from "../io/long-run.js";
import { writeError } from "../io/messages.js";
import { print } from "../io/output.js";
import { MIB } from "../judge/limits.js";
import { randomSeed } from "../options.js";
import { compile } from "../programs/compile.js";
import { errorsExcerpt, hasSanitizerReport } from "../programs/excerpt.js";
import { shebangOf } from "../programs/executable.js";
import { languageOf } from "../programs/languages.js";
import { CannotStart, findOnPath, hasFolder, requireStartable } from "../programs/launch.js";
import type { Program } from "../programs/runner.js";
import { type Judge, type LimitFlags, openJudge, runTrial, type Trial } from "../programs/trial.js";
import { minimize } from "./minimize.js";
import { describeFailure } from "./report.js";

export interface StressFlags extends LimitFlags {
  readonly time: number;
  readonly seed?: number | "random";
}

/** The whole test set, however long it takes, then random files until `end`. */
function* filesUntil(end: number, seed: number): Iterable<TestFile> {
  yield* contest.testSet();
  const random = new Random(seed);
  for (let number = 1; elapsed() < end; number++)
    yield { group: "random", name: `${number} of seed ${seed}`, puzzles: contest.randomFile(random) };
}

async function programOf([name, ...args]: readonly string[], judge: Judge): Promise<Program> {
  const language = languageOf(name);
  // An executable script names its own interpreter.
  const script = (hasFolder(name) || !existsSync(name)) && findOnPath(name);
  if (language && !(script && shebangOf(script)))
    return { command: [...(await compile(name, language, judge)), ...args] };
  requireStartable(name);
  return { command: [name, ...args] };
}

export async function stress(served: Served, command: string[], flags: StressFlags): Promise<void> {
  const seed = typeof flags.seed === "number" ? flags.seed : randomSeed();
  let status = "compiling";
  const { report, input } = await longRun(
    () => status,
    async (signal) => {
      const judge = await openJudge(served, flags, signal);
      return hunt(judge, await programOf(command, judge), filesUntil(flags.time, seed), (latest) => {
        status = latest;
      });
    },
  );
  writeError(report);
  if (input === undefined) return;
  process.exitCode ||= EXIT.no;
  await print(input);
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
  judge: Judge,
  program: Program,
  files: Iterable<TestFile>,
  onStatus: (status: string) => void,
): Promise<{ report: string; input?: string }> {
  let [passed, cases, slowest, mostMemory, score, warning, last] = [0, 0, 0, 0, "", "", ""];
  for (const { group, name, puzzles, scoring } of files) {
    const origin = `${group}/${name}`;
    onStatus(`${counted(passed, "file")} passed, running ${origin}`);
    const found = await runTrial(
      { ...judge, options: Object.assign({}, judge.options, scoring) },
      program,
      puzzles,
    );
    if (judge.signal.aborted)
      return { report: `Stopped after ${counted(passed, "file")}, with no fault.\n${warning}` };
    if (found.outcome !== "ok") {
      if (passed === 0) requireScripts(program, found);
      onStatus(`${origin} fails, shrinking it`);
      const shrunk = await minimize(judge, program, found, slowest);
      const report = describeFailure(judge, shrunk, origin, found);
      return { report: report + warning, input: judge.served.problem.formatInput(shrunk.puzzles) };
    }
    const { seconds, usage, errors } = found.execution;
    [passed, cases, last] = [passed + 1, cases + puzzles.length, origin];
    [slowest, mostMemory] = [Math.max(slowest, seconds), Math.max(mostMemory, usage?.resident ?? 0)];
    if (scoring) score = `On the contest's file, ${found.message}\n`;
    if (!warning && hasSanitizerReport(errors))
      warning = `\nwarning: on ${origin} the output was right, but a sanitizer found a fault. To get the smallest input for it, compile with -fno-sanitize-recover=all.\n${errorsExcerpt(errors)}`;
  }
  const time = `The slowest took ${slowest.toFixed(2)} s of ${judge.seconds} s.`;
  const memory = mostMemory
    ? ` The most memory was ${grouped(Math.ceil(mostMemory / MIB))} MiB of ${grouped(judge.memoryMib)} MiB.`
    : "";
  return {
    report: `ok: ${counted(cases, "case")} right, in ${counted(passed, "file")} up to ${last}. ${time}${memory}\n${score}${warning}`,
  };
}
