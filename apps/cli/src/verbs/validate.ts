import { reject } from "@gridwright/io-core";
import type { Command } from "commander";
import { EXIT } from "../exit.js";
import type { Served } from "../extras.js";
import { readBytes, STANDARD_INPUT, TOO_LARGE } from "../io/input.js";
import { print } from "../io/output.js";
import { KATTIS } from "../judge/kattis.js";
import { tellTestlib } from "../judge/testlib.js";
import { inputAmong } from "../judge/validator-arguments.js";
import { addFileVerb, addProtocol } from "../options.js";

export function addValidate(puzzle: Command, { problem }: Served): void {
  const verb = addFileVerb(
    puzzle,
    "validate",
    "hold input to the contest's exact format and limits",
    "input.txt",
    "--protocol kattis < input.txt",
  );
  addProtocol(verb, "take this system's exit codes, and ignore its arguments").action(
    async (file: string | undefined, { protocol }: { protocol?: string }) => {
      const bytes = await readBytes(protocol ? inputAmong(verb.args, protocol) : (file ?? STANDARD_INPUT));
      // Not decoded as for the other verbs: here a byte order mark is a fault.
      const verdict = bytes ? problem.validate(bytes.toString()) : reject("format", TOO_LARGE);
      if (protocol === "testlib") return tellTestlib(verdict.ok ? "ok" : "failed", verdict.message);
      if (protocol) process.exitCode = verdict.ok ? KATTIS.accepted : KATTIS.rejected;
      else process.exitCode = verdict.ok ? EXIT.done : EXIT.no;
      await print(`${verdict.ok ? "ok" : "invalid"}: ${verdict.message}\n`);
    },
  );
}
