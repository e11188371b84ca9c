import { existsSync } from "node:fs";
import { type CaseVerdict, encodeJsonLines, reject, type Verdict } from "@gridwright/io-core";
import { type Command, Option } from "commander";
import { EXIT, Failure } from "../exit.js";
import { parserOf, type Served } from "../extras.js";
import {
  decode,
  nameOf,
  readBytes,
  readSource,
  requireOneStandardInput,
  type Source,
  STANDARD_INPUT,
  TOO_LARGE,
  within,
} from "../io/input.js";
import { print } from "../io/output.js";
import { refusingJson } from "../judge/contest-format.js";
import { totalScore } from "../judge/kattis.js";
import { PROTOCOLS } from "../judge/protocols.js";
import { addOptions, addProtocol, addVerb } from "../options.js";

interface CheckFlags {
  readonly protocol?: string;
  readonly format: string;
  readonly score?: boolean;
}

export function addCheck(puzzle: Command, served: Served): void {
  const { options, fileOptions, isScored } = served.extras.check ?? {};
  const verb = addVerb(
    puzzle,
    "check",
    "judge anyone's output, and say why it fails",
    "input.txt output.txt",
    "--protocol kattis input.txt answer.txt feedback/ < output.txt",
  )
    .usage(`[options] ${PROTOCOLS.plain.usage}`)
    .argument("<files...>", "the input and the output to judge. ANSWER is never needed, and is not read");
  addOptions(addProtocol(verb, "take this system's arguments and exit codes"), options?.(), fileOptions?.(), [
    new Option("--format <format>", "json gives a verdict on every case")
      .choices(["text", "json"])
      .default("text"),
    new Option("--testset <name>", "passed by testlib, and ignored"),
    new Option("--group <name>", "passed by testlib, and ignored"),
  ]);
  if (isScored)
    verb.option("--score", "report a right output's score: as points to testlib, in score.txt to Kattis");
  verb.action((args: string[], flags: CheckFlags) => check(served, args, flags));
}

async function check(served: Served, args: string[], flags: CheckFlags): Promise<void> {
  const { problem, extras } = served;
  const protocol = PROTOCOLS[flags.protocol ?? "plain"];
  const [inputPath, outputPath] = protocol.files(args) ?? [];
  if (inputPath === undefined || outputPath === undefined) throw new Error(`check takes ${protocol.usage}`);
  if (flags.format === "json" && flags.protocol) throw new Error("no judge's protocol takes --format json");
  requireOneStandardInput(inputPath, outputPath);
  const input = await readSource(inputPath);
  const options = await extras.check?.judgeOptions(flags, () => within(input, parserOf(served, flags)));
  if (protocol.blamesMissingOutput && outputPath !== STANDARD_INPUT && !existsSync(outputPath)) {
    within(input, parserOf(served, flags));
    return protocol.report(reject("format", "there is no output file"), undefined, args);
  }
  const bytes = await readBytes(outputPath);
  if (!bytes && flags.format === "json") throw new Failure(`${nameOf(outputPath)}: ${TOO_LARGE}`);
  if (!bytes) return protocol.report(reject("format", TOO_LARGE), undefined, args);
  const output = decode(bytes);
  const judgeCases = (): CaseVerdict[] =>
    within(input, (text) => problem.checkCases(parserOf(served, flags)(text), output, options));
  if (flags.format === "json")
    return printCases(judgeCases(), args.length > 2 ? nameOf(outputPath) : undefined);
  const judged = judgeFile(served, input, output, options);
  const verdict = flags.protocol ? refusingJson(judged, output) : judged;
  await protocol.report(verdict, flags.score && verdict.ok ? totalScore(judgeCases()) : undefined, args);
}

export function judgeFile(
  { problem, extras }: Served,
  input: Source,
  output: string,
  options?: unknown,
): Verdict {
  const verdict = within(input, (text) => problem.checkText(text, output, options));
  const advice = !verdict.ok && extras.check?.advise?.(verdict, input.text, output);
  return advice ? reject(verdict.fault, `${verdict.reason}: ${advice}`, verdict) : verdict;
}

function printCases(verdicts: readonly CaseVerdict[], file?: string): Promise<void> {
  process.exitCode = verdicts.every(({ ok }) => ok) ? EXIT.done : EXIT.no;
  const lines = verdicts.map((verdict) => {
    const { ok, message, length, score } = verdict;
    return { ok, message, fault: verdict.ok ? undefined : verdict.fault, length, score, file };
  });
  return print(encodeJsonLines(lines));
}
