import type { Command } from "commander";
import type { Served } from "../extras.js";
import { STANDARD_INPUT } from "../io/input.js";
import { validateFile } from "../judge/validate-file.js";
import { inputAmong } from "../judge/validator-arguments.js";
import { addFileVerb, addProtocol } from "../options.js";

export function addValidate(puzzle: Command, served: Served): void {
  const verb = addFileVerb(
    puzzle,
    "validate",
    "hold input to the contest's exact format and limits",
    "input.txt",
    "--protocol kattis < input.txt",
  );
  addProtocol(verb, "take this system's exit codes, and ignore its arguments").action(
    (file: string | undefined, { protocol }: { protocol?: string }) =>
      validateFile(served, protocol ? inputAmong(verb.args, protocol) : (file ?? STANDARD_INPUT), protocol),
  );
}
