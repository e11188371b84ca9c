// The user's own program, for `stress` and `compare`. It runs where it lies, with the user's rights.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { quote } from "@gridwright/io-core";
import type { Language } from "../languages/language.js";
import { languageOf } from "../languages/languages.js";
import { type Compiling, compile, compilerExcerpt, findTool, noToolFor } from "./compile.js";
import { shebangOf } from "./executable.js";
import type { Program } from "./execution.js";
import { CannotStart, findOnPath, hasFolder, requireStartable } from "./startable.js";

async function compileOwn(path: string, language: Language, compiling: Compiling): Promise<Program> {
  if (!existsSync(path)) throw new CannotStart(path, "no such file or directory");
  const tool = findTool(language);
  if (!tool) throw new Error(noToolFor(path, language));
  const files = { root: resolve(dirname(path)), sources: [basename(path)], others: [], isInPlace: true };
  const [compiled] = await compile(language, tool, files, compiling);
  if (compiled?.command) return { command: compiled.command, cwd: compiled.cwd };
  if (compiled?.error === undefined) throw new CannotStart(path, "it has no main function");
  throw new Error(`${quote(path)} does not compile:\n${compilerExcerpt(compiled.error)}`);
}

/** The first word is a source file, or else a command. Throws if it does not compile or cannot start. */
export async function ownProgram([name, ...args]: readonly string[], compiling: Compiling): Promise<Program> {
  const language = languageOf(name);
  // An executable script names its own interpreter.
  const script = (hasFolder(name) || !existsSync(name)) && findOnPath(name);
  if (language && !(script && shebangOf(script))) {
    const program = await compileOwn(name, language, compiling);
    return { ...program, command: [...program.command, ...args] };
  }
  requireStartable(name);
  return { command: [name, ...args] };
}
