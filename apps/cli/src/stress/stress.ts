import { counted, Random, type TestFile } from "@gridwright/io-core";
import { contest } from "#contest";
import { EXIT } from "../exit.js";
import type { Served } from "../extras.js";
import { elapsed, longRun } from "../io/long-run.js";
import { writeError } from "../io/messages.js";
import { print } from "../io/output.js";
import { randomSeed } from "../options.js";
import { minimize } from "./minimize.js";
import { describeFailure } from "./report.js";
import { Runner } from "./runner.js";
import { type Bench, tryOut } from "./trial.js";

export interface StressFlags {
  readonly time: number;
  readonly limit?: number;
  readonly seed?: number | "random";
}

/** The whole test set, however long it takes, then random files until `end`. */
function* filesUntil(end: number, seed: number): Iterable<TestFile> {
  yield* contest.testSet();
  const random = new Random(seed);
  for (let number = 1; elapsed() < end; number++)
    yield { group: "random", name: `${number} of seed ${seed}`, puzzles: contest.randomFile(random) };
}

export async function stress(served: Served, command: string[], flags: StressFlags): Promise<void> {
  const { limit = contest.seconds } = flags;
  if (limit === 0) throw new Error("no program runs within a --limit of 0");
  const seed = typeof flags.seed === "number" ? flags.seed : randomSeed();
  const { check } = served.extras;
  const options = check?.options && (await check.judgeOptions(flags, () => []));
  const runner = new Runner(command);
  let status = "";
  const { report, input } = await longRun(
    () => status,
    (signal) =>
      hunt({ served, runner, signal, options }, filesUntil(flags.time, seed), limit, (latest) => {
        status = latest;
      }),
  );
  writeError(report);
  if (input === undefined) return;
  process.exitCode ||= EXIT.no;
  await print(input);
}

/** `input` is the smallest file that fails, if any does. */
async function hunt(
  bench: Bench,
  files: Iterable<TestFile>,
  limit: number,
  onStatus: (status: string) => void,
): Promise<{ report: string; input?: string }> {
  let [passed, cases, slowest, score, last] = [0, 0, 0, "", ""];
  for (const { group, name, puzzles, scoring } of files) {
    const origin = `${group}/${name}`;
    onStatus(`${counted(passed, "file")} passed, running ${origin}`);
    const found = await tryOut(
      { ...bench, options: Object.assign({}, bench.options, scoring) },
      puzzles,
      limit,
    );
    if (bench.signal.aborted) return { report: `Stopped after ${counted(passed, "file")}, with no fault.\n` };
    if (!found.passed) {
      onStatus(`${origin} fails, shrinking it`);
      const shrunk = await minimize(bench, contest, found, { limit, slowest });
      const report = describeFailure(bench, shrunk, { origin, found, limit });
      return { report, input: bench.served.problem.formatInput(shrunk.puzzles) };
    }
    [passed, cases, last] = [passed + 1, cases + puzzles.length, origin];
    slowest = Math.max(slowest, found.execution.seconds);
    if (scoring) score = `On the contest's file, ${found.message}\n`;
  }
  const time = `The slowest took ${slowest.toFixed(2)} s of ${limit} s.`;
  return {
    report: `ok: ${counted(cases, "case")} right, in ${counted(passed, "file")} up to ${last}. ${time}\n${score}`,
  };
}
