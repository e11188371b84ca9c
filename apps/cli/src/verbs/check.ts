import { join } from "node:path";
import { reject, type Verdict } from "@gridwright/io-core";
import { type Command, Option } from "commander";
import { EXIT } from "../exit.js";
import type { Served } from "../extras.js";
import {
  decode,
  readBytes,
  readSource,
  requireOneStandardInput,
  STANDARD_INPUT,
  TOO_LARGE,
  within,
} from "../io/input.js";
import { note } from "../io/messages.js";
import { print, saveFile } from "../io/output.js";
import { addOptions, addVerb } from "../options.js";

export const KATTIS = { accepted: 42, rejected: 43 } as const;
const TESTLIB = { ok: 0, answer: 1, format: 2, failed: 3 } as const;

/** A judge's way of calling a checker. */
interface Protocol {
  readonly usage: string;
  /** The fewest and the most arguments. */
  readonly arity: readonly [number, number];
  outputPath(files: string[]): string;
  report(verdict: Verdict, files: string[]): Promise<void> | void;
}

const sentence = (verdict: Verdict): string =>
  `${verdict.ok ? "ok" : `wrong ${verdict.fault}`}: ${verdict.message}\n`;

/** Where testlib wants its message, once the arguments are known to be sound. */
let testlibReport: string | undefined;

function tellTestlib(message: string, code: number): void {
  const path = testlibReport;
  // If the report cannot be written, that failure goes to standard error.
  testlibReport = undefined;
  if (path === undefined) note(message);
  else saveFile(path, `${message}\n`);
  process.exitCode = code;
}

const PROTOCOLS: Readonly<Record<string, Protocol>> = {
  plain: {
    usage: "INPUT OUTPUT [ANSWER]",
    arity: [2, 3],
    outputPath: (files) => files[1],
    async report(verdict) {
      process.exitCode = verdict.ok ? EXIT.done : EXIT.no;
      await print(sentence(verdict));
    },
  },
  testlib: {
    usage: "INPUT OUTPUT ANSWER [REPORT]",
    arity: [2, 4],
    outputPath: (files) => files[1],
    report(verdict) {
      if (verdict.ok) tellTestlib(`ok ${verdict.message}`, TESTLIB.ok);
      else
        tellTestlib(
          `wrong ${verdict.fault === "format" ? "output format" : "answer"} ${verdict.message}`,
          TESTLIB[verdict.fault],
        );
    },
  },
  kattis: {
    usage: "INPUT ANSWER FEEDBACK_DIR [ARGS] < OUTPUT",
    arity: [3, Number.POSITIVE_INFINITY],
    outputPath: () => STANDARD_INPUT,
    report(verdict, files) {
      saveFile(join(files[2], "judgemessage.txt"), sentence(verdict));
      process.exitCode = verdict.ok ? KATTIS.accepted : KATTIS.rejected;
    },
  },
};

/** To testlib, exit 2 would blame the contestant. Returns whether the failure has been reported its way. */
export function reportCheckerFailure(args: readonly string[], message: string): boolean {
  if (!/(^| )--protocol[ =]testlib( |$)/.test(args.join(" "))) return false;
  try {
    tellTestlib(`FAIL ${message}`, TESTLIB.failed);
  } catch {
    // The report could not be written and is now forgotten, so this goes to standard error.
    tellTestlib(`FAIL ${message}`, TESTLIB.failed);
  }
  return true;
}

export function addCheck(puzzle: Command, { problem, extras }: Served): void {
  const verb = addVerb(
    puzzle,
    "check",
    "judge anyone's output, and say why it fails",
    "input.txt output.txt",
    "--protocol kattis input.txt answer.txt feedback/ < output.txt",
  )
    .usage(`[options] ${PROTOCOLS.plain.usage}`)
    .argument("<files...>", "the input and the output to judge. ANSWER is never needed, and is not read")
    .addOption(
      new Option("--protocol <system>", "take this system's arguments and exit codes").choices([
        "testlib",
        "kattis",
      ]),
    );
  addOptions(verb, extras.check?.options?.()).action(
    async (files: string[], options: { protocol?: string }) => {
      const protocol = PROTOCOLS[options.protocol ?? "plain"];
      if (files.length < protocol.arity[0] || files.length > protocol.arity[1])
        throw new Error(`check takes ${protocol.usage}`);
      if (protocol === PROTOCOLS.testlib) testlibReport = files[3];
      requireOneStandardInput(files[0], protocol.outputPath(files));
      const judge = (await extras.check?.makeJudge(options)) ?? problem.checkText;
      const input = await readSource(files[0]);
      const output = await readBytes(protocol.outputPath(files));
      const verdict = output
        ? within(input, (text) => judge(text, decode(output)))
        : reject("format", TOO_LARGE);
      await protocol.report(verdict, files);
    },
  );
}
