// Python. Its own parser says what each file imports, and whether it does more than define things.
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import { ANY_TEXT, asArgument, ask, foldersAbove, isWindows } from "./common.js";
import type { Compiled, Job, Language, Tool } from "./language.js";

/** Prints a `Reading` of each file that it is given, and runs none of them. */
const READER = `
import ast, json, sys, traceback
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign, ast.Pass)

def imports_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        if isinstance(node, ast.ImportFrom):
            yield from ("." * node.level + (node.module + "." if node.module else "") + each.name for each in node.names)

def read(path):
    text = open(path, "rb").read()
    try:
        compile(text, path, "exec")
        tree = ast.parse(text)
    except Exception as error:
        return {"imports": [], "error": "".join(traceback.format_exception_only(type(error), error))}
    body = tree.body if ast.get_docstring(tree) is None else tree.body[1:]
    return {"imports": list(imports_in(tree)), "isIdle": all(isinstance(node, DEFINITIONS) for node in body)}

print(json.dumps([read(path) for path in sys.argv[1:]]))`;

/** No real import has a name of more parts, and each part costs a search. */
const MAX_PARTS = 20;

interface Reading {
  /** Such as `a.b` for `from a import b`. A relative import starts with a dot. */
  readonly imports: readonly string[];
  readonly isIdle?: boolean;
  readonly error?: string;
}

function locate(found: string): Tool | undefined {
  const script = "import json, sys; print(json.dumps([sys.executable, sys.base_prefix]))";
  const answer = ask(found, "-I", "-c", script);
  if (!answer) return undefined;
  const [path, base] = JSON.parse(answer.stdout);
  // A virtual environment takes its standard library from another Python.
  return { path, relatives: [join(base, "bin", "python3")] };
}

/** The sources that an import may load. */
function sourcesOf(name: string, importer: string, sources: readonly string[]): string[] {
  const parts = name.split(".", MAX_PARTS).filter(Boolean);
  const modules = parts.map((_, last) => join(...parts.slice(0, last + 1)));
  const foundIn = (folder: string): string[] =>
    modules
      .flatMap((module) => [join(folder, `${module}.py`), join(folder, module, "__init__.py")])
      .filter((path) => sources.includes(path));
  return (
    foldersAbove(importer)
      .map(foundIn)
      .find(({ length }) => length > 0) ?? []
  );
}

/** A file that imports from its own package can only be run as a module of that package. */
function startOf(job: Job, source: string, { imports }: Reading): Pick<Compiled, "command" | "cwd"> {
  const path = resolve(job.root, source);
  const own = basename(dirname(path));
  const namesPackage = (name: string): boolean =>
    name.startsWith(`${own}.`) &&
    sourcesOf(name, source, job.sources).some((found) => found.startsWith(dirname(source) + sep)) &&
    !job.sources.includes(join(dirname(source), `${own}.py`));
  const isModule = imports.some((name) => name.startsWith(".") || namesPackage(name));
  if (!isModule) return { command: [job.tool.path, "-B", path] };
  const module = `${own}.${basename(path, extname(path))}`;
  return { command: [job.tool.path, "-B", "-m", module], cwd: dirname(dirname(path)) };
}

async function compile(job: Job): Promise<Compiled[]> {
  const { tool, sources } = job;
  // With -I a student's own json.py is not taken for the standard one.
  const { ok, output, text } = await job.call([
    tool.path,
    "-I",
    "-W",
    "ignore",
    "-c",
    READER,
    ...sources.map(asArgument),
  ]);
  if (!ok) return sources.map((source) => ({ source, error: text }));
  return JSON.parse(output).map((reading: Reading, at: number): Compiled => {
    const source = sources[at];
    const { imports, isIdle, error } = reading;
    if (error) return { source, error };
    const uses = imports.flatMap((name) => sourcesOf(name, source, sources));
    return { source, isIdle, uses, ...startOf(job, source, reading) };
  });
}

export const python: Language = {
  name: "Python",
  extensions: [".py"],
  // On Windows, python3 is often a stub that opens the store.
  tools: isWindows ? ["py", "python", "python3", "pypy3"] : ["python3", "pypy3", "python"],
  sample: "import math\n",
  mentionsMain: ANY_TEXT,
  locate,
  compile,
};
