import { STANDARD_INPUT } from "../io/input.js";
import type { ProtocolName } from "../judge/protocols.js";
import { validateFile } from "../judge/validate-file.js";
import { inputAmong } from "../judge/validator-arguments.js";
import { type Context, FILE_ARGUMENT, type Verb } from "../verb.js";

export function validateVerb({ io, problem }: Context): Verb<{ readonly protocol?: ProtocolName }> {
  return {
    name: "validate",
    summary: "hold input to the contest's exact format and limits",
    examples: ["input.txt", "--protocol kattis < input.txt"],
    arguments: [FILE_ARGUMENT],
    flags: {
      protocol: {
        usage: "--protocol <system>",
        help: "take this system's exit codes, and ignore its arguments",
        choices: ["testlib", "kattis"],
        admitsUnknown: true,
      },
    },
    run(args, { protocol }) {
      const path = protocol ? inputAmong(args, protocol) : (args[0] ?? STANDARD_INPUT);
      return validateFile(io, problem.validate, path, protocol);
    },
  };
}
