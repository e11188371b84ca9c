// JavaScript. A judge has no package.json, so a file's own syntax says whether it is CommonJS or a module.
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, parse as parsePath, relative, resolve } from "node:path";
import { type AnyNode, type Program, parse } from "acorn";
import { decode } from "../io/input.js";
import { isWithin } from "../io/paths.js";
import { MIB } from "../judge/limits.js";
import { canRead } from "../programs/startable.js";
import { ANY_TEXT } from "./common.js";
import type { Compiled, Job, Language } from "./language.js";

/** A larger file is not parsed, since its syntax tree could fill our memory. */
const MAX_PARSED_BYTES = 4 * MIB;

type Kind = "commonjs" | "module";

interface Reading {
  /** Undefined if it was not parsed. */
  readonly kind?: Kind;
  /** The files that it imports by a relative path. */
  readonly imports: readonly string[];
  readonly isIdle?: boolean;
}

function parseAs(sourceType: Kind, text: string): Program | undefined {
  try {
    return parse(text, { ecmaVersion: "latest", sourceType });
  } catch {
    return undefined;
  }
}

function specifiersIn(tree: Program): string[] {
  const specifiers: string[] = [];
  const open: unknown[] = [tree];
  for (const each of open) {
    if (typeof each !== "object" || each === null) continue;
    const node = each as AnyNode;
    const isRequire =
      node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "require";
    const named = isRequire ? node.arguments[0] : (node as { source?: AnyNode }).source;
    if (named?.type === "Literal") specifiers.push(String(named.value));
    for (const child of Object.values(node)) open.push(child);
  }
  return specifiers;
}

function isDefinition(node: AnyNode): boolean {
  if (node.type !== "ExpressionStatement") return node.type.endsWith("Declaration");
  return ["AssignmentExpression", "Literal"].includes(node.expression.type);
}

/** Nothing outside the folder `bounds` is looked at. */
function read(path: string, bounds: string): Reading {
  if (statSync(path).size > MAX_PARSED_BYTES) return { imports: [] };
  const text = decode(readFileSync(path));
  const script = parseAs("commonjs", text);
  const tree = script ?? parseAs("module", text);
  if (!tree) return { imports: [] };
  const imports = specifiersIn(tree)
    .filter((specifier) => specifier.startsWith("."))
    .map((specifier) => resolve(dirname(path), specifier))
    .map((stem) => [stem, `${stem}.js`, `${stem}.json`, join(stem, "index.js")])
    .flatMap((files) => files.find((file) => isWithin(bounds, file) && canRead(file)) ?? []);
  return { kind: script ? "commonjs" : "module", imports, isIdle: tree.body.every(isDefinition) };
}

/** The `type` of the nearest package.json, by which Node would go. */
function declaredKind(folder: string): unknown {
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) return dirname(folder) === folder ? undefined : declaredKind(dirname(folder));
  try {
    return JSON.parse(readFileSync(manifest, "utf8")).type;
  } catch {
    return "unreadable";
  }
}

/** Copies a file and all that it imports, to where no package.json has a say. */
function copyApart(job: Job, path: string, bounds: string): string {
  const folder = job.newFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  const copyOf = (file: string): string => join(folder, relative(bounds, file));
  const files = new Set([path]);
  for (const file of files) {
    mkdirSync(dirname(copyOf(file)), { recursive: true });
    copyFileSync(file, copyOf(file));
    for (const imported of read(file, bounds).imports) files.add(imported);
  }
  return copyOf(path);
}

async function compileFile(job: Job, source: string): Promise<Compiled> {
  const path = resolve(job.root, source);
  const bounds = job.isInPlace ? parsePath(path).root : job.root;
  const { kind, imports, isIdle } = read(path, bounds);
  const isOverruled = kind && extname(path) === ".js" && (declaredKind(dirname(path)) ?? kind) !== kind;
  const file = isOverruled ? copyApart(job, path, bounds) : path;
  const { ok, text } = await job.call([job.tool.path, "--check", file]);
  if (!ok) return { source, error: text };
  const uses = imports.map((imported) => relative(job.root, imported));
  return { source, command: [job.tool.path, file], isIdle, uses };
}

async function compile(job: Job): Promise<Compiled[]> {
  const compiled: Compiled[] = [];
  for (const source of job.sources) compiled.push(await compileFile(job, source));
  return compiled;
}

export const javascript: Language = {
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  tools: [process.execPath],
  sample: "",
  mentionsMain: ANY_TEXT,
  locate: (path) => ({ path }),
  compile,
};
