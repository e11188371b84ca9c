// The two verbs that use a problem's test set. Their work is loaded on demand, so that the others start no slower.
import { type Command, Option } from "commander";
import type { Served } from "../extras.js";
import { addOptions, addVerb, freshSeedOption, seconds } from "../options.js";
import type { StressFlags } from "../stress/stress.js";

export function addStress(puzzle: Command, served: Served): void {
  const verb = addVerb(
    puzzle,
    "stress",
    "test a program, and print the smallest input that it fails on",
    "-- python3 main.py > failing.txt",
    "--time 60 --limit 2 -- ./a.out",
  )
    .usage("[options] -- COMMAND...")
    .argument("<command...>", "the program and its arguments. It is run with no shell");
  const options = [
    new Option("--time <seconds>", "after the test set, run random files until this long from the start")
      .argParser(seconds)
      .default(10),
    new Option("--limit <seconds>", "the time for one run (default: the contest's)").argParser(seconds),
    freshSeedOption(),
  ];
  addOptions(verb, options, served.extras.check?.options?.()).action(
    async (command: string[], flags: StressFlags) =>
      (await import("../stress/stress.js")).stress(served, command, flags),
  );
}

export function addPackage(puzzle: Command, served: Served): void {
  addVerb(puzzle, "package", "write a whole problem package for Kattis or DOMjudge", served.problem.name)
    .argument("<folder>", "where to write it: a new or an empty folder")
    .action(async (folder: string) => (await import("../package/write.js")).writePackage(served, folder));
}
