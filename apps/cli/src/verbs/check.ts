import { type Command, Option } from "commander";
import type { Served } from "../extras.js";
import { type CheckFlags, checkFiles } from "../judge/check-files.js";
import { PROTOCOLS } from "../judge/protocols.js";
import { addOptions, addProtocol, addVerb } from "../options.js";

export function addCheck(puzzle: Command, served: Served): void {
  const { options, fileOptions, isScored } = served.extras.check ?? {};
  const verb = addVerb(
    puzzle,
    "check",
    "judge anyone's output, and say why it fails",
    "input.txt output.txt",
    "--protocol kattis input.txt answer.txt feedback/ < output.txt",
  )
    .usage(`[options] ${PROTOCOLS.plain.usage}`)
    .argument("<files...>", "the input and the output to judge. ANSWER is never needed, and is not read");
  addOptions(addProtocol(verb, "take this system's arguments and exit codes"), options?.(), fileOptions?.(), [
    new Option("--format <format>", "json gives a verdict on every case")
      .choices(["text", "json"])
      .default("text"),
    new Option("--testset <name>", "passed by testlib, and ignored"),
    new Option("--group <name>", "passed by testlib, and ignored"),
  ]);
  if (isScored)
    verb.option(
      "--score",
      "report a right output's points out of 100, or with --scrambles its contest score",
    );
  verb.action((args: string[], flags: CheckFlags) => checkFiles(served, args, flags));
}
