// The files that `--input` names.
import { readdirSync, statSync } from "node:fs";
import { join, parse, relative, resolve } from "node:path";
import type { TestFile } from "@gridwright/io-core";
import { readWith, STANDARD_INPUT } from "../io/input.js";
import type { Io } from "../io/io.js";
import type { Checker } from "../judge/checker.js";
import { withoutHidden } from "./entries.js";
import { FileNames } from "./file-names.js";

/** What lies beside the inputs in a judge's folder of tests. Any other file has to be input, so that none is passed over. */
const NO_INPUT = /\.(ans|out|a|yaml|desc|hint|md)$/i;

function filesIn(folder: string): string[] {
  return withoutHidden(readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !NO_INPUT.test(name))
    .map(({ name }) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? filesIn(path) : path));
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function namedFiles(input: string): { path: string; name: string }[] {
  if (input === STANDARD_INPUT) return [{ path: input, name: "stdin" }];
  if (!isFolder(input)) return [{ path: input, name: parse(input).name }];
  const paths = filesIn(input);
  if (paths.length === 0) throw new Error(`there is no input in ${input}`);
  return paths.map((path) => {
    const { dir, name } = parse(relative(input, path));
    return { path, name: join(dir, name) };
  });
}

/** They make one group. A file that is named twice counts once. */
export async function readTestFiles(
  io: Io,
  checker: Checker,
  inputs: readonly string[],
): Promise<TestFile[]> {
  const distinct = new Map(inputs.flatMap(namedFiles).map((file) => [resolve(file.path), file]));
  const names = new FileNames();
  const files: TestFile[] = [];
  for (const { path, name } of distinct.values())
    files.push({ group: "input", name: names.take(name), puzzles: await readWith(io, path, checker.parse) });
  return files;
}
