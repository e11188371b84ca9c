const ignore = (): void => {};

/** Writes to standard error. If that fails there is nowhere left to say so, and the result still counts. */
export function writeError(text: string): void {
  process.stderr.off("error", ignore).on("error", ignore).write(text);
}

export function note(line: string): void {
  writeError(`${line}\n`);
}
