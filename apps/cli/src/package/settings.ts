// The settings of a problem package: Kattis's legacy format, and the part of it that DOMjudge imports.
import { createHash } from "node:crypto";
import type { Contest } from "@gridwright/io-core";
import { stringify } from "yaml";
import { MEMORY_LIMIT, MIB } from "../judge/limits.js";

export type PackageFormat = "legacy" | "domjudge";

export type Entry = readonly [path: string, text: string];

/** problemtools counts address space, of which Node needs a gigabyte to start. Much more fails Java, whose heap starts at this size. */
const KATTIS_MEMORY_MIB = 4096;
/** Kattis takes the time limit as a multiple of the accepted submission's time, rounded up to seconds. */
const PLAIN_TIME_MULTIPLIER = 20;
/** A scored problem's accepted submission uses nearly all of its time. */
const SCORED_TIME_MULTIPLIER = 1.2;
const LEAST_OUTPUT_MIB = 8;
/** A plain solver's output may be this many times as long as the jury's. */
const OUTPUT_FACTOR = 4;

/** The same for every package of a problem, so that a judge takes a new one as an update. */
function uuidOf(name: string): string {
  const hex = createHash("sha1").update(`gridwright ${name}`).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

export interface Facts {
  readonly name: string;
  readonly contest: Pick<Contest, "title" | "source" | "seconds">;
  readonly format: PackageFormat;
  readonly isScored: boolean;
  /** In bytes. */
  readonly longestAnswer: number;
  /** The folder of each group of tests. */
  readonly groups: readonly string[];
}

export function settings({ name, contest, format, isScored, longestAnswer, groups }: Facts): Entry[] {
  const output = Math.max(LEAST_OUTPUT_MIB, Math.ceil((OUTPUT_FACTOR * longestAnswer) / MIB));
  const kattisLimits = {
    time_multiplier: isScored ? SCORED_TIME_MULTIPLIER : PLAIN_TIME_MULTIPLIER,
    memory: KATTIS_MEMORY_MIB,
    output,
    validation_memory: KATTIS_MEMORY_MIB,
  };
  const problem = {
    name: contest.title,
    uuid: uuidOf(name),
    source: contest.source,
    license: "permission",
    rights_owner: "The gridwright authors",
    ...(isScored
      ? { type: "scoring", validation: "custom score", grading: { show_test_data_groups: true } }
      : { validation: "custom" }),
    limits: format === "domjudge" ? { memory: MEMORY_LIMIT, output } : kattisLimits,
  };
  return [
    ["problem.yaml", stringify(problem)],
    format === "domjudge"
      ? ["domjudge-problem.ini", `timelimit = ${contest.seconds}\n`]
      : [".timelimit", `${contest.seconds}\n`],
    ...(isScored ? scoring(groups) : []),
  ];
}

/** A file that fails gets 0, a group gets the mean of its files, and the groups are summed. `mark` does the same. */
function scoring(groups: readonly string[]): Entry[] {
  const rule = (folder: string, range: string, flags: string): Entry => [
    `${folder}/testdata.yaml`,
    stringify({ on_reject: "continue", range, grader_flags: `${flags} accept_if_any_accepted` }),
  ];
  return [
    rule("data", "0 inf", "sum ignore_sample"),
    rule("data/secret", "0 inf", "sum"),
    ...groups.map((folder) => rule(folder, "0 100", "avg")),
  ];
}
