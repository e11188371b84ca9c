// The YAML files of a Kattis problem package, in the legacy format, which both Kattis and DOMjudge read.
import { createHash } from "node:crypto";
import type { Contest } from "@gridwright/io-core";

/** V8 reserves about 10 GiB of address space for WebAssembly, and a judge counts that as memory. */
const [PLAIN_MEMORY_MIB, WASM_MEMORY_MIB] = [4096, 16_384];
/** The legacy format gives the time limit as a multiple of the accepted submission's time, rounded to seconds. */
const [PLAIN_TIME_MULTIPLIER, SCORED_TIME_MULTIPLIER] = [20, 1.2];
const LEAST_OUTPUT_MIB = 8;
/** A plain solver's output may be this many times as long as the jury's. */
const OUTPUT_FACTOR = 4;

/** The same for every package of a problem, so that a judge takes a new one as an update. */
function uuidOf(name: string): string {
  const hex = createHash("sha1").update(`gridwright ${name}`).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

export function problemYaml(
  name: string,
  contest: Contest,
  isScored: boolean,
  longestAnswer: number,
): string {
  const scoring = "type: scoring\nvalidation: custom score\ngrading:\n  show_test_data_groups: true";
  return `name: ${JSON.stringify(contest.title)}
uuid: ${uuidOf(name)}
source: ${JSON.stringify(contest.source)}
license: permission
rights_owner: The gridwright authors
${isScored ? scoring : "validation: custom"}
limits:
  time_multiplier: ${isScored ? SCORED_TIME_MULTIPLIER : PLAIN_TIME_MULTIPLIER}
  memory: ${isScored ? WASM_MEMORY_MIB : PLAIN_MEMORY_MIB}
  output: ${Math.max(LEAST_OUTPUT_MIB, Math.ceil((OUTPUT_FACTOR * longestAnswer) / 2 ** 20))}
  validation_memory: ${PLAIN_MEMORY_MIB}
`;
}

/** By path, how a scored problem adds up: a group is the mean of its files or fails, and the groups are summed. */
export function scoringYaml(groups: readonly string[]): [path: string, text: string][] {
  const sum = "on_reject: continue\nrange: 0 inf\ngrader_flags: sum accept_if_any_accepted";
  const mean = "on_reject: break\nrange: 0 100\ngrader_flags: avg\n";
  return [
    ["data/testdata.yaml", `${sum} ignore_sample\n`],
    ["data/secret/testdata.yaml", `${sum}\n`],
    ...groups.map((folder): [string, string] => [`${folder}/testdata.yaml`, mean]),
  ];
}
