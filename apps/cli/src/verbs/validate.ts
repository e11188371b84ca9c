import { reject } from "@gridwright/io-core";
import { type Command, Option } from "commander";
import { EXIT } from "../exit.js";
import type { Served } from "../extras.js";
import { readBytes, STANDARD_INPUT, TOO_LARGE } from "../io/input.js";
import { print } from "../io/output.js";
import { addFileVerb } from "../options.js";
import { KATTIS } from "./check.js";

export function addValidate(puzzle: Command, { problem }: Served): void {
  addFileVerb(
    puzzle,
    "validate",
    "hold input to the contest's exact format and limits",
    "input.txt",
    "--protocol kattis < input.txt",
  )
    .addOption(new Option("--protocol <system>", "take this system's exit codes").choices(["kattis"]))
    .action(async (file: string | undefined, { protocol }: { protocol?: string }) => {
      const bytes = await readBytes(file ?? STANDARD_INPUT);
      // Not decoded as for the other verbs: here a byte order mark is a fault.
      const verdict = bytes ? problem.validate(bytes.toString()) : reject("format", TOO_LARGE);
      if (protocol) process.exitCode = verdict.ok ? KATTIS.accepted : KATTIS.rejected;
      else process.exitCode = verdict.ok ? EXIT.done : EXIT.no;
      await print(`${verdict.ok ? "ok" : "invalid"}: ${verdict.message}\n`);
    });
}
