import { reject, type Verdict } from "@gridwright/io-core";
import { EXIT } from "../exit.js";
import { readBytes, TOO_LARGE } from "../io/input.js";
import type { Io } from "../io/io.js";
import { withPlainLineEnds } from "./checker.js";
import { KATTIS, type ProtocolName } from "./protocols.js";
import { tellTestlib } from "./testlib.js";

/** Holds a file to the contest's exact format, and reports as the protocol wants. Returns the exit code. */
export async function validateFile(
  io: Io,
  validate: (text: string) => Verdict,
  path: string,
  protocol?: ProtocolName,
): Promise<number> {
  // Not decoded as for the other verbs: here a byte order mark is a fault.
  const text = (await readBytes(io, path))?.toString();
  const { ok, message } =
    text === undefined
      ? reject("format", TOO_LARGE)
      : validate(protocol === "testlib" ? withPlainLineEnds(text) : text);
  if (protocol === "testlib") return tellTestlib(io, { outcome: ok ? "ok" : "failed", reason: message });
  await io.print(`${ok ? "ok" : "invalid"}: ${message}\n`);
  if (protocol === "kattis") return ok ? KATTIS.accepted : KATTIS.rejected;
  return ok ? EXIT.done : EXIT.no;
}
