// From what a student handed in to the programs that get a row each.
import { dirname, join } from "node:path";
import { counted, printable } from "@gridwright/io-core";
import { readText } from "../languages/common.js";
import type { Compiled, Language, Tool } from "../languages/language.js";
import { EXTENSIONS, LANGUAGES, languageOf } from "../languages/languages.js";
import { causeOfCompileError } from "../programs/cause.js";
import { compile, compilerExcerpt, noToolFor, programOf } from "../programs/compile.js";
import { isExecutable } from "../programs/executable.js";
import type { Program } from "../programs/execution.js";
import { whyUnstartable } from "../programs/startable.js";
import type { Workspace } from "../programs/workspace.js";
import { type Copy, copyFiles, Unusable } from "./copy.js";
import { entryPoints } from "./entry-points.js";
import type { Student } from "./students.js";
import type { Toolbox } from "./toolbox.js";

/** More than these are a library that came along, and compiling them would hold up the class. */
const MAX_SOURCES = 100;
/** The files that are named when none is a program. */
const MAX_NAMED = 3;

/** Why there is nothing to run. The first line of the message gives the cause. */
export interface Obstacle {
  readonly verdict: "no program" | "no compiler" | "compile error" | "cannot start";
  readonly message: string;
}

/** What gets a row. */
export type Submission = {
  /** The entry point's path within what the student handed in. It is empty for a lone file, and if there is none. */
  readonly entry: string;
} & ({ readonly program: Program } | { readonly obstacle: Obstacle });

interface Source extends Compiled {
  readonly language: Language;
  readonly tool?: Tool;
}

const noProgram = (message: string): Submission => ({
  entry: "",
  obstacle: { verdict: "no program", message },
});

/** What came of the sources in all languages. One that does not compile counts as a helper, unless it mentions a main function. */
async function compileAll(
  paths: readonly string[],
  workspace: Workspace,
  toolbox: Toolbox,
): Promise<Source[]> {
  const { root } = workspace;
  const all: Source[] = [];
  for (const language of LANGUAGES) {
    const sources = paths.filter((path) => languageOf(path) === language);
    if (sources.length === 0) continue;
    const others = paths.filter((path) => languageOf(path) !== language);
    const tool = await toolbox.toolFor(language);
    const files = { root, sources, others, isInPlace: false };
    const compiled: Compiled[] = tool
      ? await compile(language, tool, files, { ...toolbox.compiling, workspace })
      : sources.map((source) => ({ source, error: "" }));
    for (const each of compiled) {
      const isBrokenHelper =
        each.error !== undefined && !language.mentionsMain.test(readText(root, each.source));
      all.push({ ...each, language, tool, isIdle: each.isIdle || isBrokenHelper });
    }
  }
  return all;
}

function fromSource(source: Source, entry: string, name: string, workspace: Workspace): Submission {
  const { language, tool, command, error = "", cwd = dirname(join(workspace.root, source.source)) } = source;
  if (!tool) return { entry, obstacle: { verdict: "no compiler", message: noToolFor(name, language) } };
  if (command) return { entry, program: { ...programOf(command, tool), cwd, workspace } };
  const cause = causeOfCompileError(error);
  const details = compilerExcerpt(error);
  const message = details.startsWith(cause) ? details : `${cause}\n${details}`;
  return { entry, obstacle: { verdict: "compile error", message } };
}

function fromExecutable({ path, original: entry }: Copy, workspace: Workspace): Submission {
  const file = join(workspace.root, path);
  const message = whyUnstartable(file);
  if (message) return { entry, obstacle: { verdict: "cannot start", message } };
  return { entry, program: { command: [file], cwd: dirname(file), workspace } };
}

function whyNone(names: readonly string[]): string {
  if (names.length === 0)
    return "it is empty, apart from any links, hidden files and folders that tools made";
  const rest = names.length > MAX_NAMED ? ` and ${counted(names.length - MAX_NAMED, "other file")}` : "";
  const listed = names.slice(0, MAX_NAMED).map(printable).join(", ") + rest;
  if (names.some(languageOf)) return `no source has a main function, among ${listed}`;
  return `found only ${listed}. We run ${EXTENSIONS}, native executables and "#!" scripts`;
}

/** Copies the student's files into the workspace and compiles them. There is always at least one submission. */
export async function findPrograms(
  student: Student,
  workspace: Workspace,
  toolbox: Toolbox,
): Promise<Submission[]> {
  let copies: Copy[];
  try {
    copies = await copyFiles(student.entry, workspace.root);
  } catch (error) {
    if (error instanceof Unusable) return [noProgram(error.message)];
    throw error;
  }
  const nameOf = ({ original }: Copy): string => original || student.entry.name;
  const sources = copies.filter(({ path }) => languageOf(path));
  // Beside sources, an executable is an old build and a script is a way to make one.
  const executables =
    sources.length > 0 ? [] : copies.filter(({ path }) => isExecutable(join(workspace.root, path)));
  if (sources.length + executables.length > MAX_SOURCES)
    return [noProgram(`it has more than ${MAX_SOURCES} sources or scripts`)];
  if (executables.length > 0) return executables.map((copy) => fromExecutable(copy, workspace));

  const paths = copies.map(({ path }) => path);
  const chosen = entryPoints(await compileAll(paths, workspace, toolbox));
  const submissions = sources.flatMap((copy) =>
    chosen
      .filter(({ source }) => source === copy.path)
      .map((source) => fromSource(source, copy.original, nameOf(copy), workspace)),
  );
  return submissions.length > 0 ? submissions : [noProgram(whyNone(copies.map(nameOf)))];
}
