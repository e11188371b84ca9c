// The verbs that use a problem's statement and test set. Their work is loaded on demand, so that the others start no slower.
import { type Command, Option } from "commander";
import type { Served } from "../extras.js";
import { print } from "../io/output.js";
import { MEMORY_LIMIT } from "../judge/limits.js";
import type { MarkFlags } from "../mark/mark.js";
import {
  addOptions,
  addVerb,
  freshSeedOption,
  pathToWrite,
  positiveSeconds,
  seconds,
  wholeNumber,
} from "../options.js";
import type { PackageFormat } from "../package/settings.js";
import type { StressFlags } from "../stress/stress.js";

const limitOptions = (): Option[] => [
  new Option("--limit <seconds>", "the time for one run (default: the contest's)").argParser(positiveSeconds),
  new Option("--memory <mib>", "the resident memory for one run, in MiB")
    .argParser(wholeNumber(1, 2 ** 20))
    .default(MEMORY_LIMIT),
];

export function addStress(puzzle: Command, served: Served): void {
  const verb = addVerb(
    puzzle,
    "stress",
    "test a program, and print the smallest input that it fails on",
    "-- main.cpp > failing.txt",
    "--time 60 --limit 2 -- pypy3 main.py",
  )
    .usage("[options] -- COMMAND...")
    .argument("<command...>", "a source file, or a program and its arguments. No shell reads them");
  const time = new Option(
    "--time <seconds>",
    "after the test set, run random files until this long from the start",
  )
    .argParser(seconds)
    .default(10);
  addOptions(verb, [time], limitOptions(), [freshSeedOption()], served.extras.check?.options?.()).action(
    async (command: string[], flags: StressFlags) =>
      (await import("../stress/stress.js")).stress(served, command, flags),
  );
}

export function addMark(puzzle: Command, served: Served): void {
  const verb = addVerb(
    puzzle,
    "mark",
    "run programs on the whole test set, and print one table of their results",
    "students/",
    "ada.cpp ben.py --format csv > marks.csv",
  ).argument("<programs...>", "source files, executables, or folders of those");
  const options = [
    new Option("--input <file>", "run them on this file, in place of the test set"),
    new Option("--keep <folder>", "save the inputs and each program's outputs here").argParser(pathToWrite),
    new Option("--format <format>", "how to write the table")
      .choices(["text", "json", "csv"])
      .default("text"),
  ];
  addOptions(verb, options, limitOptions(), served.extras.check?.options?.()).action(
    async (paths: string[], flags: MarkFlags) => (await import("../mark/mark.js")).mark(served, paths, flags),
  );
}

export function addStatement(puzzle: Command, served: Served): void {
  addVerb(puzzle, "statement", "write the problem as one HTML page to print", "> problem.html").action(
    async () => print((await import("../statement/page.js")).statementPage(served, { isPassFail: false })),
  );
}

export function addPackage(puzzle: Command, served: Served): void {
  const { name } = served.problem;
  addVerb(
    puzzle,
    "package",
    "write a problem package for Kattis or DOMjudge",
    name,
    `--format domjudge ${name}.zip`,
  )
    .argument("<folder>", "a new or an empty folder, or a new file whose name ends in .zip", pathToWrite)
    .addOption(
      new Option("--format <format>", "legacy is Kattis's").choices(["legacy", "domjudge"]).default("legacy"),
    )
    .action(async (path: string, { format }: { format: PackageFormat }) =>
      (await import("../package/write.js")).writePackage(served, path, format),
    );
}
