import { writeFileSync } from "node:fs";
import { printable } from "@gridwright/io-core";
import { Failure } from "../exit.js";
import { describeSystemError } from "./input.js";

export const cannotWrite = (path: string, error: unknown): Failure =>
  error instanceof Failure
    ? error
    : new Failure(`${printable(path)}: cannot write the file: ${describeSystemError(error)}`);

/** Writes in place, as suits a pipe, a device, or a file that a judge has named and may hold open. */
export function saveFile(path: string, text: string | Uint8Array): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
