// Whether a command can start, and why not.
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { quote } from "@gridwright/io-core";
import which from "which";
import { describeSystemError } from "../io/input.js";
import { isExecutable, NO_PROGRAM, shebangOf } from "./executable.js";

export class CannotStart extends Error {
  constructor(name: string, reason: string) {
    super(`cannot start ${quote(name)}: ${reason}`);
  }
}

export const findOnPath = (name: string): string | null => which.sync(name, { nothrow: true });

export const hasFolder = (name: string): boolean => /[/\\]/.test(name);

function whyMissing(name: string): string {
  if (/[<>|]/.test(name) || (name.includes(" ") && findOnPath(name.split(" ")[0])))
    return "no such file or directory. There is no shell: give each word of the command apart";
  if (hasFolder(name)) return "no such file or directory";
  return existsSync(name)
    ? `it is not on PATH. For the file in this folder, write ${quote(`./${name}`)}`
    : "no such file or directory, and no such command on PATH";
}

/** False for a pipe or a device too, where reading could wait for ever. */
export function canRead(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function whyUnstartable(name: string): string | undefined {
  const path = hasFolder(name) ? name : findOnPath(name);
  if (!path || !existsSync(path)) return whyMissing(name);
  if (statSync(path).isDirectory()) return "it is a folder";
  const isReadable = canRead(path);
  if (isReadable && !isExecutable(path)) return NO_PROGRAM;
  if (!findOnPath(path)) return "permission denied. Make it executable with chmod +x";
  // A shell cannot take it for a script either.
  if (!isReadable) return undefined;
  const shebang = shebangOf(path);
  if (shebang?.endsWith("\r"))
    return "its first line ends with a carriage return. Save it with LF line ends, and not Windows' CRLF";
  const [first, second] = shebang?.trim().split(/\s+/) ?? [];
  const interpreter = first?.endsWith("/env") && /^\w[\w.-]*$/.test(second ?? "") ? second : first;
  return interpreter && !findOnPath(interpreter)
    ? `its first line asks for ${quote(interpreter)}, which is not installed`
    : undefined;
}

/** The shell would turn these faults into an exit code, which looks like the program's own, or run the file as a script. */
export function requireStartable(name: string): void {
  const reason = process.platform === "win32" ? undefined : whyUnstartable(name);
  if (reason) throw new CannotStart(name, reason);
}

export const cannotStart = (name: string, error: unknown): CannotStart =>
  new CannotStart(
    name,
    (error as { code?: string }).code === "ENOENT" ? whyMissing(name) : describeSystemError(error),
  );
