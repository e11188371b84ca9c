import { existsSync } from "node:fs";
import { encodeJsonLines, reject } from "@gridwright/io-core";
import { EXIT, Failure, messageOf } from "../exit.js";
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
import type { Io } from "../io/io.js";
import { type Checker, judgeOutput, withPlainLineEnds } from "./checker.js";
import { type CheckerCall, PROTOCOLS, type ProtocolName } from "./protocols.js";

export interface CheckFlags {
  readonly protocol?: ProtocolName;
  readonly format: "text" | "json";
}

/** Judges the files that `args` name, and reports as the protocol wants. Returns the exit code. */
export async function checkFiles(
  io: Io,
  args: readonly string[],
  flags: CheckFlags,
  checkerFor: (input: Source) => Checker | Promise<Checker>,
): Promise<number> {
  const protocol = PROTOCOLS[flags.protocol ?? "plain"];
  const call = protocol.read(io, args);
  if (!call) throw new Error(`check takes ${protocol.usage}`);
  try {
    if (flags.format === "json" && flags.protocol) throw new Error("no judge's protocol takes --format json");
    requireOneStandardInput(call.input, call.output);
    const input = await readSource(io, call.input);
    const checker = await checkerFor(input);
    if (flags.format === "json") return await printCases(io, checker, input, call.output, args.length > 2);
    return await reportVerdict(io, checker, input, call, flags.protocol !== undefined);
  } catch (error) {
    if (!call.reportFailure) throw error;
    return call.reportFailure(messageOf(error));
  }
}

/** Undefined if the file is too large. */
async function readOutput(io: Io, path: string): Promise<string | undefined> {
  const bytes = await readBytes(io, path);
  return bytes && withPlainLineEnds(decode(bytes));
}

async function reportVerdict(
  io: Io,
  checker: Checker,
  input: Source,
  call: CheckerCall,
  isFromProgram: boolean,
): Promise<number> {
  if (call.blamesMissingOutput && call.output !== STANDARD_INPUT && !existsSync(call.output)) {
    // Bad input is still the jury's fault.
    within(input, checker.parse);
    return call.report(reject("format", "there is no output file"));
  }
  const output = await readOutput(io, call.output);
  if (output === undefined) return call.report(reject("format", TOO_LARGE));
  const verdict = judgeOutput(checker, input, output, { isFromProgram });
  return call.report(
    verdict,
    checker.reportsScore && verdict.ok ? (verdict.score ?? verdict.points) : undefined,
  );
}

/** Prints a line of JSON for each case. With `namesFile`, each says which file was judged. */
async function printCases(
  io: Io,
  checker: Checker,
  input: Source,
  outputPath: string,
  namesFile: boolean,
): Promise<number> {
  const output = await readOutput(io, outputPath);
  if (output === undefined) throw new Failure(`${nameOf(outputPath)}: ${TOO_LARGE}`);
  const cases = within(input, checker.parse);
  const verdicts = within(input, () => checker.checkCases(cases, output));
  const facts = checker.describeCases?.(cases);
  const lines = verdicts.map((verdict, index) => ({
    ok: verdict.ok,
    message: verdict.message,
    fault: verdict.ok ? undefined : verdict.fault,
    ...facts?.[index],
    length: verdict.length,
    score: verdict.score,
    file: namesFile ? nameOf(outputPath) : undefined,
  }));
  await io.print(encodeJsonLines(lines));
  return verdicts.every(({ ok }) => ok) ? EXIT.done : EXIT.no;
}
