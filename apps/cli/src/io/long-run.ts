import type { Io } from "./io.js";

/** The seconds before the first line of progress, and between two of them. */
const FIRST_PROGRESS = 0.7;
const PROGRESS_INTERVAL = 0.2;

/** Clears the line of progress, so that another can take its place. */
export function wipeProgress(io: Io): void {
  if (io.screenOf("stderr").isTerminal) io.writeError("\r\x1b[K");
}

/**
 * Runs a search that Ctrl-C or SIGTERM aborts, so that it can still give its answers.
 * On a terminal, the line that `status` returns is kept up to date.
 */
export async function longRun<T>(
  io: Io,
  status: () => string,
  search: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  let isShown = false;
  const timer = setInterval(() => {
    if (io.elapsed() < FIRST_PROGRESS) return;
    const { isTerminal, width = 80 } = io.screenOf("stderr");
    if (!isTerminal) return;
    isShown = true;
    const line = `${io.elapsed().toFixed(1)} s: ${status()} (Ctrl-C stops)`;
    io.writeError(`\r${line.slice(0, width - 1)}\x1b[K`);
  }, 1000 * PROGRESS_INTERVAL);
  try {
    return await search(io.catchInterrupts());
  } finally {
    clearInterval(timer);
    if (isShown) wipeProgress(io);
  }
}
