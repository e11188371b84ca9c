// How a source file is compiled and run, by its extension.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";

export interface Job {
  /** The compiler or interpreter that was found. */
  readonly tool: string;
  /** The source file as the compiler is to name it. */
  readonly source: string;
  /** An empty folder for what the compiler makes. */
  readonly folder: string;
  readonly memoryMib: number;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Compilers or interpreters, of which the first that is installed is taken. */
  readonly tools: readonly string[];
  /** An interpreted language checks the syntax, so that a slip in it is one error and not a crash on every file. */
  compile(job: Job): string[];
  run(job: Job): string[];
}

const isWindows = process.platform === "win32";
const executableIn = ({ folder }: Job): string => join(folder, isWindows ? "main.exe" : "main");
const native = (...flags: string[]): Pick<Language, "compile" | "run"> => ({
  compile: (job) => [job.tool, "-o", executableIn(job), job.source, ...flags],
  run: (job) => [executableIn(job)],
});
/** On Windows the size of the stack is set when a program is linked. */
const LARGE_STACK = isWindows ? ["-Wl,--stack,268435456"] : [];

/** A public class must be in a file of its own name, and a class's files are mostly named for their authors. */
function javaSource({ source, folder }: Job): string {
  const [, name] = /^public\s+(?:final\s+)?class\s+(\w+)/m.exec(readFileSync(source, "latin1")) ?? [];
  if (!name || basename(source) === `${name}.java`) return source;
  copyFileSync(source, join(folder, `${name}.java`));
  return join(folder, `${name}.java`);
}

function javaMainClass({ folder }: Job): string {
  const hasMain = (file: string): boolean =>
    ["\0\u0004main", "([Ljava/lang/String;)V"].every((name) =>
      readFileSync(join(folder, file)).includes(name),
    );
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const main = files.filter((file) => /^[^$]+\.class$/.test(file)).find(hasMain) ?? "Main.class";
  return main.replace(/\.class$/, "").replace(/[/\\]/g, ".");
}

const LANGUAGES: readonly Language[] = [
  { name: "C", extensions: [".c"], tools: ["gcc", "clang", "cc"], ...native("-O2", "-lm", ...LARGE_STACK) },
  {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    tools: ["g++", "clang++", "c++"],
    ...native("-O2", "-std=gnu++2a", ...LARGE_STACK),
  },
  {
    name: "Rust",
    extensions: [".rs"],
    tools: ["rustc"],
    ...native("-O", "--edition=2021", "--crate-name=main"),
  },
  {
    name: "Java",
    extensions: [".java"],
    tools: ["javac"],
    compile: (job) => [job.tool, "-encoding", "UTF-8", "-d", job.folder, javaSource(job)],
    // A heap with no limit of its own fills with garbage, which would count as the program's memory.
    run: (job) => [
      job.tool.replace(/javac(?=(\.\w+)?$)/i, "java"),
      ...["-XX:+UseSerialGC", "-Xss256m", `-Xmx${Math.max(16, Math.floor(0.75 * job.memoryMib))}m`],
      ...["-cp", job.folder, javaMainClass(job)],
    ],
  },
  {
    name: "Python",
    extensions: [".py"],
    // On Windows, python3 is often a stub that opens the store.
    tools: isWindows ? ["py", "python", "python3", "pypy3"] : ["python3", "pypy3", "python"],
    compile: ({ tool, source, folder }) => [
      tool,
      "-I",
      "-X",
      `pycache_prefix=${folder}`,
      "-m",
      "py_compile",
      source,
    ],
    run: ({ tool, source }) => [tool, "-B", resolve(source)],
  },
  {
    name: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    tools: [process.execPath],
    compile: ({ tool, source }) => [tool, "--check", source],
    // V8 has a limit of its own on the stack. This one, in KiB, is just below what macOS allows.
    run: ({ tool, source }) => [tool, ...(isWindows ? [] : ["--stack-size=60000"]), resolve(source)],
  },
];

export const EXTENSIONS: string = LANGUAGES.map(({ extensions }) => extensions[0]).join(" ");

export const languageOf = (path: string): Language | undefined =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
