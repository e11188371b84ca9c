import { anyText, type Flags, joinFlags } from "../flags.js";
import type { Source } from "../io/input.js";
import { type CheckFlags, checkFiles } from "../judge/check-files.js";
import type { Checker } from "../judge/checker.js";
import { PROTOCOLS } from "../judge/protocols.js";
import type { Context, Verb } from "../verb.js";

const CHECK_FLAGS: Flags<CheckFlags & { readonly testset?: string; readonly group?: string }> = {
  protocol: {
    usage: "--protocol <system>",
    help: "take this system's arguments and exit codes",
    choices: ["testlib", "kattis"],
    // Judges pass arguments of their own.
    admitsUnknown: true,
  },
  format: {
    usage: "--format <format>",
    help: "json gives a verdict on every case",
    choices: ["text", "json"],
    default: "text",
  },
  // Polygon passes these two. They are declared so that their values are not taken for files.
  testset: { usage: "--testset <name>", parse: anyText },
  group: { usage: "--group <name>", parse: anyText },
};

/** A problem's own flags for `check`, and the checker that they give for an input. */
export interface FileChecking<Own> {
  readonly flags: Flags<Own>;
  checkerFor(flags: Own, input: Source): Checker | Promise<Checker>;
}

export function checkVerb<Own>({ io }: Context, own: FileChecking<Own>): Verb<CheckFlags & Own> {
  return {
    name: "check",
    summary: "judge anyone's output, and say why it fails",
    examples: ["input.txt output.txt", "--protocol kattis input.txt answer.txt feedback/ < output.txt"],
    usage: `[options] ${PROTOCOLS.plain.usage}`,
    arguments: [
      {
        usage: "<files...>",
        help: "the input and the output to judge. ANSWER is never needed, and is not read",
      },
    ],
    flags: joinFlags<CheckFlags, Own>(CHECK_FLAGS, own.flags),
    run: (args, flags) => checkFiles(io, args, flags, (input) => own.checkerFor(flags, input)),
  };
}
