// C and C++. Each source is compiled alone, and each one that defines `main` is linked with those that do not.
import { dirname, extname, join, relative, sep } from "node:path";
import { asArgument, ask, executable, isWindows } from "./common.js";
import type { Compiled, Job, Language, Tool } from "./language.js";

/** The judges' standard comes first. Compilers from before it was final know it as 2b, and older ones stop at C++20. */
const CPP_STANDARDS = ["-std=gnu++23", "-std=gnu++2b", "-std=gnu++2a"];
const C_STANDARD = "-std=gnu17";
/** On Windows the size of the stack is set when a program is linked. */
const LINKING = ["-lm", isWindows ? "-Wl,--stack,268435456" : "-pthread"];
const HEADER = /\.(h|hh|hpp|hxx)$/i;

interface Unit {
  readonly source: string;
  readonly object: string;
  readonly error?: string;
  readonly hasMain?: boolean;
}

const isC = (source: string): boolean => extname(source) === ".c";

async function compileUnit(job: Job, source: string, isAlone: boolean): Promise<Unit> {
  const object = join(job.newFolder(), "unit.o");
  const headerFolders = new Set(job.others.filter((path) => HEADER.test(path)).map(dirname));
  const compiled = await job.call([
    job.tool.path,
    ...(isC(source) ? ["-x", "c", C_STANDARD] : ["-x", "c++", ...(job.tool.flags ?? [])]),
    ...["-O2", "-DONLINE_JUDGE"],
    ...[...headerFolders].flatMap((folder) => ["-idirafter", asArgument(folder)]),
    ...["-c", asArgument(source), "-o", object],
  ]);
  if (!compiled.ok) return { source, object, error: compiled.text };
  const hasMain = isAlone || / T _?main$/m.test((await job.call(["nm", "-g", object])).output);
  return { source, object, hasMain };
}

const stepsBetween = (from: Unit, to: Unit): number =>
  relative(dirname(from.source), to.source).split(sep).length;

/**
 * The helpers go into a library, from which the linker takes only what is missing. So a helper may also be included as text,
 * and where two versions of a program lie in two folders, each gets the helpers that are nearest.
 */
async function link(job: Job, main: Unit, units: readonly Unit[]): Promise<Compiled> {
  const folder = job.newFolder();
  const helpers = units
    .filter(({ hasMain }) => hasMain === false)
    .sort((a, b) => stepsBetween(main, a) - stepsBetween(main, b))
    .map(({ object }) => object);
  const libraries = helpers.length > 0 ? [join(folder, "helpers.a")] : [];
  if (helpers.length > 0) await job.call(["ar", "qcs", ...libraries, ...helpers]);
  const program = join(folder, executable("main"));
  const linked = await job.call([job.tool.path, "-o", program, main.object, ...libraries, ...LINKING]);
  if (linked.ok) return { source: main.source, command: [program] };
  // What the linker misses is most likely in a helper that did not compile.
  return {
    source: main.source,
    error: [...units.flatMap(({ error }) => error ?? []), linked.text].join("\n"),
  };
}

async function compile(job: Job): Promise<Compiled[]> {
  // A program in C++ may have helpers in C.
  const sources = [...job.sources, ...job.others.filter(isC)];
  const units: Unit[] = [];
  for (const source of sources) units.push(await compileUnit(job, source, sources.length === 1));
  const compiled: Compiled[] = [];
  for (const unit of units.slice(0, job.sources.length))
    compiled.push(unit.hasMain ? await link(job, unit, units) : { source: unit.source, error: unit.error });
  return compiled;
}

function withNewestStandard(path: string): Tool | undefined {
  const standard = CPP_STANDARDS.find((flag) => ask(path, flag, "-fsyntax-only", "-x", "c++", "-"));
  return standard === undefined ? undefined : { path, flags: [standard] };
}

const SHARED = { sample: "int main(void) { return 0; }\n", mentionsMain: /\bmain\s*\(/, compile };

export const c: Language = {
  ...SHARED,
  name: "C",
  extensions: [".c"],
  tools: ["gcc", "clang", "cc"],
  locate: (path) => ask(path, "--version") && { path },
};

export const cpp: Language = {
  ...SHARED,
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  tools: ["g++", "clang++", "c++"],
  locate: withNewestStandard,
};
