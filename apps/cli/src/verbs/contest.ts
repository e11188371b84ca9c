// The verbs that use a problem's statement and test set. Their work is loaded on demand, so that the others start no slower.
import { EXIT } from "../exit.js";
import {
  everyText,
  type Flags,
  joinFlags,
  pathToWrite,
  positiveSeconds,
  SEED_FLAG,
  seconds,
  wholeNumber,
} from "../flags.js";
import type { Checker } from "../judge/checker.js";
import { MEMORY_LIMIT } from "../judge/limits.js";
import type { MarkFlags } from "../mark/mark.js";
import type { PackageFormat } from "../package/settings.js";
import type { LimitFlags } from "../programs/trial.js";
import type { StressFlags } from "../stress/stress.js";
import type { Context, Verb } from "../verb.js";
import { solverSource } from "./bundle.js";

export const LIMIT_FLAGS: Flags<LimitFlags> = {
  limit: {
    usage: "--limit <seconds>",
    help: "the processor time for one run (default: the contest's)",
    parse: positiveSeconds,
  },
  memory: {
    usage: "--memory <mib>",
    help: "the resident memory for one run, in MiB",
    parse: wholeNumber(1, 2 ** 20),
    default: MEMORY_LIMIT,
  },
};

const STRESS_FLAGS: Flags<StressFlags> = {
  time: {
    usage: "--time <seconds>",
    help: "after the test set, run random files until this long from the start",
    parse: seconds,
    default: 10,
  },
  ...LIMIT_FLAGS,
  seed: SEED_FLAG,
};

const MARK_FLAGS: Flags<MarkFlags> = {
  input: {
    usage: "--input <path>",
    help: "use this file, or the files in this folder, in place of the test set. It can be repeated",
    parse: everyText,
  },
  only: { usage: "--only <student>", help: "mark only this student. It can be repeated", parse: everyText },
  keep: {
    usage: "--keep <folder>",
    help: "save the inputs here, and each student's outputs with a report",
    parse: pathToWrite,
  },
  format: {
    usage: "--format <format>",
    help: "how to write the table",
    choices: ["text", "json", "csv"],
    default: "text",
  },
  unconfined: { usage: "--unconfined", help: "run the programs with your own rights, without bubblewrap" },
  ...LIMIT_FLAGS,
};

/** A problem's own flags for judging programs, and the checker that they give for any input. */
export interface Checking<Own> {
  readonly flags: Flags<Own>;
  checkerFor(flags: Own): Checker;
}

export function stressVerb<Own>(context: Context, own: Checking<Own>): Verb<StressFlags & Own> {
  return {
    name: "stress",
    summary: "test a program, and print the smallest input that it fails on",
    examples: ["-- main.cpp > failing.txt", "--time 60 --limit 2 -- pypy3 main.py"],
    usage: "[options] -- COMMAND...",
    arguments: [
      { usage: "<command...>", help: "a source file, or a program and its arguments. No shell reads them" },
    ],
    flags: joinFlags<StressFlags, Own>(STRESS_FLAGS, own.flags),
    async run(command, flags) {
      const { stress } = await import("../stress/stress.js");
      return stress(context, own.checkerFor(flags), command, flags);
    },
  };
}

/** A scored problem gives points for a right output, where the others give all or nothing. */
interface Scoring {
  readonly isScored?: boolean;
}

export function markVerb<Own>(context: Context, own: Checking<Own> & Scoring): Verb<MarkFlags & Own> {
  return {
    name: "mark",
    summary: "run a class's programs on the whole test set, and print one table of marks",
    examples: ["class.zip --keep reports --format csv > marks.csv", "class/ --only ada", "ada.cpp ben.py"],
    arguments: [
      { usage: "<class...>", help: "a folder or a zip with one entry for each student, or students' files" },
    ],
    flags: joinFlags<MarkFlags, Own>(MARK_FLAGS, own.flags),
    async run(paths, flags) {
      const { mark } = await import("../mark/mark.js");
      return mark(context, own.checkerFor(flags), paths, { ...flags, isScored: own.isScored ?? false });
    },
  };
}

export function statementVerb({ io, problem, loadContest }: Context): Verb {
  return {
    name: "statement",
    summary: "write the problem as one HTML page to print",
    examples: ["> problem.html"],
    flags: {},
    async run() {
      const { statementPage } = await import("../statement/page.js");
      await io.print(statementPage(problem, await loadContest(), { isPassFail: false }));
      return EXIT.done;
    },
  };
}

/** `solverSettings` go before the package's accepted solver, as in `solverSource`. */
export function packageVerb(
  context: Context,
  { isScored = false, solverSettings }: Scoring & { readonly solverSettings?: string } = {},
): Verb<{ readonly format: PackageFormat }> {
  const { name } = context.problem;
  return {
    name: "package",
    summary: "write a problem package for Kattis or DOMjudge",
    examples: [name, `--format domjudge ${name}.zip`],
    arguments: [
      {
        usage: "<folder>",
        help: "a new or an empty folder, or a new file whose name ends in .zip",
        parse: pathToWrite,
      },
    ],
    flags: {
      format: {
        usage: "--format <format>",
        help: "legacy is Kattis's",
        choices: ["legacy", "domjudge"],
        default: "legacy",
      },
    },
    async run([path], { format }) {
      const { writePackage } = await import("../package/write.js");
      await writePackage(context, path, { format, isScored, solver: solverSource(name, solverSettings) });
      return EXIT.done;
    },
  };
}
