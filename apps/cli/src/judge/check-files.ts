import { existsSync } from "node:fs";
import { type CaseVerdict, encodeJsonLines, reject } from "@gridwright/io-core";
import { EXIT, Failure } from "../exit.js";
import { parserOf } from "../extras.js";
import {
  decode,
  nameOf,
  readBytes,
  readSource,
  requireOneStandardInput,
  STANDARD_INPUT,
  TOO_LARGE,
  within,
} from "../io/input.js";
import { print } from "../io/output.js";
import { type Judged, judgeOutput, withPlainLineEnds } from "./judge-output.js";
import { PROTOCOLS } from "./protocols.js";

export interface CheckFlags {
  readonly protocol?: string;
  readonly format?: string;
  readonly score?: boolean;
}

/** Judges the files that `args` name, and reports as the protocol wants. */
export async function checkFiles(judged: Judged, args: string[], flags: CheckFlags): Promise<void> {
  const { problem, extras } = judged;
  const protocol = PROTOCOLS[flags.protocol ?? "plain"];
  const [inputPath, outputPath] = protocol.files(args) ?? [];
  if (inputPath === undefined || outputPath === undefined) throw new Error(`check takes ${protocol.usage}`);
  if (flags.format === "json" && flags.protocol) throw new Error("no judge's protocol takes --format json");
  requireOneStandardInput(inputPath, outputPath);
  const input = await readSource(inputPath);
  const readCases = (): unknown[] => within(input, parserOf(judged, flags));
  const options = await extras.check?.judgeOptions(flags, readCases);
  if (protocol.blamesMissingOutput && outputPath !== STANDARD_INPUT && !existsSync(outputPath)) {
    readCases();
    return protocol.report(reject("format", "there is no output file"), undefined, args);
  }
  const bytes = await readBytes(outputPath);
  if (!bytes && flags.format === "json") throw new Failure(`${nameOf(outputPath)}: ${TOO_LARGE}`);
  if (!bytes) return protocol.report(reject("format", TOO_LARGE), undefined, args);
  const output = withPlainLineEnds(decode(bytes));
  if (flags.format === "json") {
    const cases = readCases();
    const verdicts = within(input, () => problem.checkCases(cases, output, options));
    const facts = extras.check?.describeCases?.(cases, options);
    return printCases(verdicts, facts, args.length > 2 ? nameOf(outputPath) : undefined);
  }
  const verdict = judgeOutput(judged, input, output, {
    options,
    isFromProgram: flags.protocol !== undefined,
  });
  await protocol.report(
    verdict,
    flags.score && verdict.ok ? (verdict.score ?? verdict.points) : undefined,
    args,
  );
}

function printCases(
  verdicts: readonly CaseVerdict[],
  facts?: readonly object[],
  file?: string,
): Promise<void> {
  process.exitCode = verdicts.every(({ ok }) => ok) ? EXIT.done : EXIT.no;
  const lines = verdicts.map((verdict, index) => {
    const { ok, message, length, score } = verdict;
    return {
      ok,
      message,
      fault: verdict.ok ? undefined : verdict.fault,
      ...facts?.[index],
      length,
      score,
      file,
    };
  });
  return print(encodeJsonLines(lines));
}
