// Java. The compiler says what a file has to be called, and the class files say which class is the main one.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { asArgument, ask, executable, foldersAbove, preferring, readText } from "./common.js";
import { filesCalled, type Listing, mainClasses, readListings } from "./java-classes.js";
import type { Call, Compiled, Job, Language, Tool } from "./language.js";

const MAIN = /\bvoid\s+main\s*\(/;
/** A heap with no limit of its own fills with garbage, which would count as the program's memory. */
const HEAP_SHARE = 0.75;
const LEAST_HEAP_MIB = 16;
/** The stack is the judges'. Many programs read a file of their own unless ONLINE_JUDGE is set. */
const RUNNING = ["-XX:+UseSerialGC", "-Xss64m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"];
/** We read what the tools say, so it must not depend on the user's language. */
const PLAIN_TOOL = ["-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-J-Dstdout.encoding=UTF-8"];

interface Built extends Call {
  /** The folder of the class files. */
  readonly classes: string;
  /** The file name that each named source was compiled under. */
  readonly names: ReadonlyMap<string, string>;
}

function locate(found: string): Tool | undefined {
  const settings = ask(found, "-J-XshowSettings:properties", "-version")?.stderr ?? "";
  // In Java 8 the home is a folder within the kit.
  const [, home] = /java\.home = (.+?)([/\\]jre)?\r?$/m.exec(settings) ?? [];
  return home ? { path: join(home, "bin", executable("javac")) } : undefined;
}

const beside = ({ tool }: Job, name: string): string => join(dirname(tool.path), executable(name));

/** A source, and the name that the compiler gets it under. */
interface Named {
  readonly source: string;
  readonly file: string;
}

/** Copies the sources as the compiler wants them: in UTF-8, with no byte order mark. The named ones take the place of any others. */
function copySources(job: Job, named: readonly Named[], sources: readonly string[]): string {
  const folder = job.newFolder();
  const others = sources.filter((source) => !named.some((each) => each.source === source));
  for (const { source, file } of [...others.map((source) => ({ source, file: source })), ...named]) {
    const path = join(folder, file);
    rmSync(path, { recursive: true, force: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, readText(job.root, source));
  }
  return folder;
}

/** A public class must be in a file of its own name, and a class's files are mostly named for their authors. */
function nameWanted(file: string, { text }: Call): string {
  const lines = text.split(/\r?\n/).filter((line) => line.startsWith(`${asArgument(file)}:`));
  const [, name] =
    / should be declared in a file named ([^/\\\s\0]{1,60}\.java)$/m.exec(lines.join("\n")) ?? [];
  return name ? join(dirname(file), name) : file;
}

async function javacOnce(job: Job, named: readonly Named[], sources: readonly string[]): Promise<Built> {
  const copies = copySources(job, named, sources);
  const classes = job.newFolder();
  const [{ file }] = named;
  const elsewhere = job.isInPlace ? [job.root, process.cwd()] : [];
  const path = [...foldersAbove(file), ...elsewhere].join(delimiter);
  const flags = [...PLAIN_TOOL, "-encoding", "UTF-8", "-proc:none", "-Xprefer:source", "-cp", path];
  const files = named.map((each) => asArgument(each.file));
  const call = await job.call([job.tool.path, ...flags, "-d", classes, ...files], copies);
  rmSync(copies, { recursive: true, maxRetries: 3 });
  return { ...call, classes, names: new Map(named.map((each) => [each.source, basename(each.file)])) };
}

/** Compiles `first`, and those of `sources` that they need. */
async function javac(job: Job, first: readonly string[], sources: readonly string[]): Promise<Built> {
  const named = first.map((source) => ({ source, file: source.replace(/\.java$/i, ".java") }));
  const built = await javacOnce(job, named, sources);
  const renamed = named.map(({ source, file }) => ({ source, file: nameWanted(file, built) }));
  const areDistinct = new Set(renamed.map(({ file }) => file)).size === named.length;
  const hasChanged = renamed.some(({ file }, at) => file !== named[at].file);
  return areDistinct && hasChanged ? javacOnce(job, renamed, sources) : built;
}

async function listClasses(job: Job, folder: string): Promise<Listing[]> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".class"),
  );
  if (files.length === 0) return [];
  const { output } = await job.call(
    [beside(job, "javap"), ...PLAIN_TOOL, "-p", "-c", ...files.sort()],
    folder,
  );
  return readListings(output);
}

/**
 * The compiler finds a helper only in a file of the helper's name, in its package's folder. Others have to be named, but naming
 * them at first would let a broken one, or another version of the program, spoil it.
 */
async function withHelpers(
  job: Job,
  source: string,
  sources: readonly string[],
  helpers: readonly string[],
): Promise<Built> {
  const neighbours = sources.filter((each) => each !== source && dirname(each) === dirname(source));
  const likely = neighbours.filter((each) => helpers.includes(each));
  let built = await javac(job, [source], sources);
  if (!built.ok && likely.length > 0) built = await javac(job, [source, ...likely], sources);
  if (built.ok || likely.length === neighbours.length) return built;
  const withAll = await javac(job, [source, ...neighbours], sources);
  return withAll.ok ? withAll : built;
}

async function compileEntry(
  job: Job,
  source: string,
  sources: readonly string[],
  helpers: readonly string[],
): Promise<Compiled> {
  const built = await withHelpers(job, source, sources, helpers);
  if (!built.ok) return { source, error: built.text };
  const nameOf = (each: string): string => built.names.get(each) ?? basename(each);
  const classes = await listClasses(job, built.classes);
  const mains = mainClasses(classes.filter(({ file }) => file === nameOf(source))).map(({ name }) => name);
  if (mains.length === 0) return { source };
  if (mains.length > 1)
    return {
      source,
      error: `error: ${mains.join(" and ")} each have a main method. Make the one to run public, or call it Main`,
    };
  const heap = `-Xmx${Math.max(LEAST_HEAP_MIB, Math.floor(HEAP_SHARE * job.memoryMib))}m`;
  const called = filesCalled(nameOf(source), classes);
  return {
    source,
    command: [beside(job, "java"), ...RUNNING, heap, "-cp", built.classes, mains[0]],
    uses: sources.filter((each) => called.has(nameOf(each))),
  };
}

async function compile(job: Job): Promise<Compiled[]> {
  // Eclipse adds a module to each project, and a judge takes none.
  const sources = job.sources.filter((source) => basename(source) !== "module-info.java");
  const entries = preferring(sources, (source) => MAIN.test(readText(job.root, source)));
  const helpers = sources.filter((source) => !entries.includes(source));
  const compiled: Compiled[] = [];
  for (const source of entries) compiled.push(await compileEntry(job, source, sources, helpers));
  return compiled;
}

export const java: Language = {
  name: "Java",
  extensions: [".java"],
  tools: ["javac"],
  sample: "public class Main { public static void main(String[] args) {} }\n",
  mentionsMain: MAIN,
  locate,
  compile,
};
