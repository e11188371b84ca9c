import { statSync } from "node:fs";
import { STANDARD_INPUT } from "../io/input.js";

function exists(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether it has a folder or an extension, as `tests/01` and `in.txt` do, and `case_sensitive` and `0.5` do not. */
const looksLikeFile = (argument: string): boolean => /[/\\]|\.[a-z]\w*$/i.test(argument);

/**
 * Picks the input file out of the arguments that a validator gets under a judge's protocol. Judges pass flags with
 * values, and settings such as `max_n=5`. Kattis also passes bare words, so there a word must be a file or look like one.
 */
export function inputAmong(args: readonly string[], protocol: string): string {
  const isFlag = (argument = ""): boolean => /^-./.test(argument);
  const files = args.filter((argument, index) => {
    const isValue = isFlag(args[index - 1]) && !args[index - 1].includes("=");
    if (isFlag(argument) || isValue) return false;
    if (exists(argument)) return true;
    return !argument.includes("=") && (protocol === "testlib" || looksLikeFile(argument));
  });
  if (files.length > 1) throw new Error(`validate takes one file, but got ${files.join(" and ")}`);
  return files[0] ?? STANDARD_INPUT;
}
