import { grouped, quote } from "@gridwright/io-core";
import { MIB } from "../judge/limits.js";
import type { Execution } from "./execution.js";

/** The likely cause of a failure, where the verdict alone would hide it. */
export function adviceOn({ crash, cutOff, usage, silence, errors }: Execution): string | undefined {
  if (silence?.written.length)
    return `It printed nothing, but wrote the file ${quote(silence.written[0])}. A judge gives the input on standard input and reads standard output, so take out any freopen.`;
  if (usage && usage.stack > Math.max(4 * MIB, usage.resident / 2) && (cutOff || crash))
    return `This looks like a stack overflow: its stack grew to ${grouped(Math.round(usage.stack / MIB))} MiB. Look for a recursion that never ends.`;
  if (crash === "signal SIGSEGV" && !errors)
    return "SIGSEGV is a bad memory access, such as an index out of range, or a stack overflow. In C and C++, -g -fsanitize=address finds the line.";
  if (crash && errors.includes("Maximum call stack size exceeded"))
    return "The judges give JavaScript only Node's own stack, of about 10,000 calls. Turn a deeper recursion into a loop.";
  if (crash === "exit code 127") return "A shell gives exit code 127 when it cannot find a command.";
  if (silence?.isInputUnread && !crash && !cutOff)
    return "It printed nothing. A judge gives the input on standard input and reads standard output, so it must open no file.";
  return undefined;
}
