// The ways in which people and judges call a checker.
import { join } from "node:path";
import { printable, type Verdict } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { nameOf, STANDARD_INPUT } from "../io/input.js";
import type { Io } from "../io/io.js";
import { saveFile } from "../io/output.js";
import { tellTestlib } from "./testlib.js";

export const KATTIS = { accepted: 42, rejected: 43 } as const;

export type ProtocolName = "testlib" | "kattis";

/** What one call asks of a checker. Both ways to report return the exit code. */
export interface CheckerCall {
  /** The paths of the two files. */
  readonly input: string;
  readonly output: string;
  /** Whether an output that does not exist is the contestant's fault. */
  readonly blamesMissingOutput?: boolean;
  /** `score` is given only with a yes, and only if the user asked for it. */
  report(verdict: Verdict, score?: number): Promise<number> | number;
  /** Only where the judge has a way of its own to hear that there is no verdict. */
  reportFailure?(message: string): number;
}

interface Protocol {
  readonly usage: string;
  /** Undefined if the arguments do not fit the usage. */
  read(io: Io, args: readonly string[]): CheckerCall | undefined;
}

const sentence = (verdict: Verdict): string =>
  `${verdict.ok ? "ok" : `wrong ${verdict.fault}`}: ${verdict.message}`;

function readPlain(io: Io, args: readonly string[]): CheckerCall | undefined {
  if (args.length < 2 || args.length > 3) return undefined;
  const [input, output, answer] = args;
  // Other checkers take the last two files the other way round, and the jury's answer always passes.
  const which =
    answer === undefined ? "" : ` (judged ${printable(nameOf(output))}, not ${printable(nameOf(answer))})`;
  return {
    input,
    output,
    async report(verdict, score) {
      const figure = verdict.ok && verdict.score === undefined ? "points" : "score";
      const scoreLine = score === undefined ? "" : `${figure}: ${score.toFixed(6)}\n`;
      await io.print(`${sentence(verdict)}${which}\n${scoreLine}`);
      return verdict.ok ? EXIT.done : EXIT.no;
    },
  };
}

function readTestlib(io: Io, args: readonly string[]): CheckerCall | undefined {
  const isXml = args.length === 5 && /^-appes$/i.test(args[4]);
  const files = isXml ? args.slice(0, 4) : args;
  if (files.length < 2 || files.length > 4 || files.some((file) => /^-./.test(file))) return undefined;
  const [input, output, , reportPath] = files;
  if (reportPath === STANDARD_INPUT) return undefined;
  const file = reportPath === undefined ? undefined : { path: reportPath, isXml };
  return {
    input,
    output,
    blamesMissingOutput: true,
    report(verdict, score) {
      const success = score === undefined ? "ok" : "points";
      return tellTestlib(
        io,
        { outcome: verdict.ok ? success : verdict.fault, reason: verdict.message, score },
        file,
      );
    },
    reportFailure(reason) {
      try {
        return tellTestlib(io, { outcome: "failed", reason }, file);
      } catch {
        // The report cannot be written, so standard error must do.
        return tellTestlib(io, { outcome: "failed", reason });
      }
    },
  };
}

function readKattis(_io: Io, args: readonly string[]): CheckerCall | undefined {
  if (args.length < 3) return undefined;
  const [input, , feedback] = args;
  return {
    input,
    output: STANDARD_INPUT,
    report(verdict, score) {
      saveFile(join(feedback, "judgemessage.txt"), `${sentence(verdict)}\n`);
      if (score !== undefined) saveFile(join(feedback, "score.txt"), `${score.toFixed(6)}\n`);
      return verdict.ok ? KATTIS.accepted : KATTIS.rejected;
    },
  };
}

export const PROTOCOLS: Readonly<Record<ProtocolName | "plain", Protocol>> = {
  plain: { usage: "INPUT OUTPUT [ANSWER]", read: readPlain },
  testlib: { usage: "INPUT OUTPUT ANSWER [REPORT [-appes]]", read: readTestlib },
  kattis: { usage: "INPUT ANSWER FEEDBACK_DIR [ARGS] < OUTPUT", read: readKattis },
};
