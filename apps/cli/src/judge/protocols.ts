import { join } from "node:path";
import { printable, type Verdict } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { nameOf, STANDARD_INPUT } from "../io/input.js";
import { print, saveFile } from "../io/output.js";
import { sentence } from "./judge-output.js";
import { takeReport, tellTestlib } from "./testlib.js";

export const KATTIS = { accepted: 42, rejected: 43 } as const;

/** A judge's way of calling a checker. */
export interface Protocol {
  readonly usage: string;
  /** The paths of the input and the output, or undefined if the arguments do not fit the usage. */
  files(args: string[]): [input: string, output: string] | undefined;
  /** Whether an output that does not exist is the contestant's fault. */
  readonly blamesMissingOutput?: boolean;
  /** `score` is given only with a yes, and only if the user asked for it. */
  report(verdict: Verdict, score: number | undefined, args: string[]): Promise<void> | void;
}

export const PROTOCOLS: Readonly<Record<string, Protocol>> = {
  plain: {
    usage: "INPUT OUTPUT [ANSWER]",
    files: (args) => (args.length === 2 || args.length === 3 ? [args[0], args[1]] : undefined),
    async report(verdict, score, [, output, answer]) {
      process.exitCode = verdict.ok ? EXIT.done : EXIT.no;
      // Other checkers take the last two files the other way round, and the jury's answer always passes.
      const which =
        answer === undefined
          ? ""
          : ` (judged ${printable(nameOf(output))}, not ${printable(nameOf(answer))})`;
      const figure = verdict.ok && verdict.score === undefined ? "points" : "score";
      await print(
        sentence({ ...verdict, message: verdict.message + which }) +
          (score === undefined ? "" : `${figure}: ${score.toFixed(6)}\n`),
      );
    },
  },
  testlib: {
    usage: "INPUT OUTPUT ANSWER [REPORT [-appes]]",
    files(args) {
      const isXml = /^-appes$/i.test(args[4]);
      const files = args.slice(0, isXml ? 4 : undefined);
      if (args.length < 2 || args.length > 4 + +isXml || files.some((file) => /^-./.test(file)))
        return undefined;
      if (files[3] === STANDARD_INPUT) return undefined;
      takeReport(files[3], isXml);
      return [files[0], files[1]];
    },
    blamesMissingOutput: true,
    report(verdict, score) {
      tellTestlib(
        verdict.ok ? (score === undefined ? "ok" : "points") : verdict.fault,
        verdict.message,
        score,
      );
    },
  },
  kattis: {
    usage: "INPUT ANSWER FEEDBACK_DIR [ARGS] < OUTPUT",
    files: (args) => (args.length >= 3 ? [args[0], STANDARD_INPUT] : undefined),
    report(verdict, score, args) {
      saveFile(join(args[2], "judgemessage.txt"), sentence(verdict));
      if (score !== undefined) saveFile(join(args[2], "score.txt"), `${score.toFixed(6)}\n`);
      process.exitCode = verdict.ok ? KATTIS.accepted : KATTIS.rejected;
    },
  },
};
