// From source files to programs that can be run.
import { isAbsolute } from "node:path";
import { printable, quote } from "@gridwright/io-core";
import { decode } from "../io/input.js";
import { MIB } from "../judge/limits.js";
import type { Call, Compiled, Files, Language, Tool } from "../languages/language.js";
import type { Limits, Program } from "./execution.js";
import type { Runner } from "./runner.js";
import { findOnPath } from "./startable.js";
import type { Workspace } from "./workspace.js";

/** A source file can make a compiler hang, or fill the memory or the disk. */
export const COMPILER_LIMITS: Limits = {
  seconds: 60,
  memoryBytes: 4096 * MIB,
  outputBytes: 16 * MIB,
  fileBytes: 256 * MIB,
};
const MAX_LINES = 200;
/** A shell's exit code for a command that it cannot find. */
const NOT_FOUND = "exit code 127";

export interface Compiling {
  readonly runner: Runner;
  readonly signal: AbortSignal;
  readonly memoryMib: number;
  /** Where the files lie, unless they are the user's own. */
  readonly workspace?: Workspace;
}

export function findTool(language: Language): Tool | undefined {
  for (const name of language.tools) {
    const found = isAbsolute(name) ? name : findOnPath(name);
    const tool = found && language.locate(found);
    if (tool) return tool;
  }
  return undefined;
}

export const noToolFor = (source: string, { name, tools }: Language): string =>
  `${quote(source)} is ${name}, and needs ${tools.join(" or ")} on PATH`;

/** The start of what a compiler said, made safe for a terminal. */
export function compilerExcerpt(text: string): string {
  const lines = text
    .trimEnd()
    .split(/\r?\n/, MAX_LINES + 1)
    .map(printable);
  if (lines.length > MAX_LINES) lines[MAX_LINES] = "…";
  return lines.join("\n");
}

export const programOf = (command: readonly string[], tool: Tool): Program => ({
  command,
  tools: [tool.path, ...(tool.relatives ?? [])],
});

/** What came of each source that may be a program. */
export function compile(
  language: Language,
  tool: Tool,
  files: Files,
  compiling: Compiling,
): Promise<Compiled[]> {
  const { runner, signal, memoryMib, workspace } = compiling;
  const call = async (command: readonly string[], cwd = files.root): Promise<Call> => {
    const program = { ...programOf(command, tool), cwd, workspace };
    const { cutOff, crash, output, errors } = await runner.run(program, "", COMPILER_LIMITS, signal);
    if (crash === NOT_FOUND)
      throw new Error(`${language.name} needs ${command[0]}, which cannot start: ${errors.trim()}`);
    const reason = cutOff === "interrupt" ? "was interrupted" : `passed its limit on ${cutOff}`;
    const printed = decode(output);
    const text = (cutOff ? `error: the compiler ${reason}\n` : "") + printed + errors;
    return { ok: !cutOff && !crash, output: printed, text };
  };
  const newFolder = (): string => (workspace ?? runner).newFolder();
  return language.compile({ ...files, tool, memoryMib, newFolder, call });
}
