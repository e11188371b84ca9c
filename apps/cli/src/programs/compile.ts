import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { printable, quote } from "@gridwright/io-core";
import { decode } from "../io/input.js";
import { MIB } from "../judge/limits.js";
import type { Language } from "./languages.js";
import type { Limits, Runner } from "./runner.js";
import { CannotStart, findOnPath } from "./startable.js";

/** A source file can make a compiler hang, or fill the memory. */
const COMPILER_LIMITS: Limits = { seconds: 60, memoryBytes: 4096 * MIB, outputBytes: 16 * MIB };
const MAX_LINES = 200;

export class NoCompiler extends Error {}

export class CompileError extends Error {}

export interface Compiling {
  readonly runner: Runner;
  readonly signal: AbortSignal;
  readonly memoryMib: number;
}

/** The command that runs a source file. Throws `CannotStart`, `NoCompiler` or `CompileError`. */
export async function compile(
  path: string,
  language: Language,
  { runner, signal, memoryMib }: Compiling,
): Promise<string[]> {
  if (!existsSync(path)) throw new CannotStart(path, "no such file or directory");
  const tool = language.tools.map((name) => (isAbsolute(name) ? name : findOnPath(name))).find(Boolean);
  if (!tool)
    throw new NoCompiler(
      `${quote(path)} is ${language.name}, and needs ${language.tools.join(" or ")} on PATH`,
    );
  // A compiler would take a name that starts so for a flag, or for a file of flags.
  const job = {
    tool,
    source: /^[-@+]/.test(path) ? `./${path}` : path,
    folder: runner.newFolder(),
    memoryMib,
  };
  const { cutOff, crash, output, errors } = await runner.run(
    { command: language.compile(job) },
    "",
    COMPILER_LIMITS,
    signal,
  );
  if (!cutOff && !crash) return language.run(job);
  const lines = (decode(output) + errors)
    .trimEnd()
    .split(/\r?\n/, MAX_LINES + 1)
    .map(printable);
  if (lines.length > MAX_LINES) lines[MAX_LINES] = "…";
  const stopped =
    cutOff && (cutOff === "interrupt" ? ": interrupted" : `: the compiler passed its limit on ${cutOff}`);
  throw new CompileError(`${quote(path)} does not compile${stopped ?? ":"}\n${lines.join("\n")}`.trimEnd());
}
