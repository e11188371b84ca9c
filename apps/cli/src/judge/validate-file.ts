import { reject } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { readBytes, TOO_LARGE } from "../io/input.js";
import { print } from "../io/output.js";
import { type Judged, withPlainLineEnds } from "./judge-output.js";
import { KATTIS } from "./protocols.js";
import { tellTestlib } from "./testlib.js";

/** Holds a file to the contest's exact format, and reports as the protocol wants. */
export async function validateFile({ problem }: Judged, path: string, protocol?: string): Promise<void> {
  // Not decoded as for the other verbs: here a byte order mark is a fault.
  const text = (await readBytes(path))?.toString();
  const verdict =
    text === undefined
      ? reject("format", TOO_LARGE)
      : problem.validate(protocol === "testlib" ? withPlainLineEnds(text) : text);
  if (protocol === "testlib") return tellTestlib(verdict.ok ? "ok" : "failed", verdict.message);
  if (protocol) process.exitCode = verdict.ok ? KATTIS.accepted : KATTIS.rejected;
  else process.exitCode = verdict.ok ? EXIT.done : EXIT.no;
  await print(`${verdict.ok ? "ok" : "invalid"}: ${verdict.message}\n`);
}
