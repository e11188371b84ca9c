import { fstatSync, writeFileSync } from "node:fs";
import { styleText } from "node:util";
import { printable, writeChunks } from "@gridwright/io-core";
import { EXIT, Failure } from "../exit.js";
import { describeSystemError } from "./input.js";
import { note } from "./messages.js";

function onError(error: NodeJS.ErrnoException): never {
  // Windows calls a closed pipe EOF.
  if (error.code === "EPIPE" || error.code === "EOF") process.exit();
  note(`gridwright: cannot write the output: ${describeSystemError(error)}`);
  process.exit(EXIT.badInput);
}

/** Writes the result to standard output. A closed pipe ends the command quietly. */
export async function print(result: string | Iterable<Uint8Array | string>): Promise<void> {
  const chunks = typeof result === "string" ? [result] : result;
  if (fstatSync(1).isFile()) return writeChunks(chunks, printToFile);
  const { stdout } = process;
  stdout.off("error", onError).on("error", onError);
  await writeChunks(
    chunks,
    (chunk) =>
      new Promise((resolve) => stdout.write(chunk, (error) => (error ? onError(error) : resolve(error)))),
  );
}

/** A file never blocks, so it needs no stream, and loading streams is a tenth of the start-up. */
function printToFile(chunk: Uint8Array | string): void {
  try {
    writeFileSync(1, chunk);
  } catch (error) {
    onError(error as NodeJS.ErrnoException);
  }
}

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

/** How pictures should be drawn on a stream. */
export function terminalStyle(stream: NodeJS.WriteStream = process.stdout): {
  color: boolean;
  width: number | undefined;
} {
  // Node leaves the text as it is unless the stream takes colour, by the terminal, NO_COLOR and FORCE_COLOR.
  return { color: styleText("red", "x", { stream }) !== "x", width: stream.columns || undefined };
}
