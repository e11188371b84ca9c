import { EXIT } from "../exit.js";
import { writeError } from "./messages.js";

/** In seconds. One Ctrl-C can arrive twice, from the terminal and from a parent such as npm. */
const ECHO_TIME = 0.1;
const [FIRST_PROGRESS, PROGRESS_INTERVAL] = [0.7, 0.2];

/** Seconds since the command started. */
export const elapsed = (): number => process.uptime();

/**
 * Runs a search that Ctrl-C or SIGTERM aborts, so that it can still give its answers. A second one ends the process.
 * On a terminal, the line that `status` returns is kept up to date.
 */
export async function longRun<T>(
  status: () => string,
  search: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  let firstPress: number | undefined;
  const stopWith = (code: number) => (): void => {
    firstPress ??= elapsed();
    if (elapsed() > firstPress + ECHO_TIME) process.exit(code);
    process.exitCode = code;
    controller.abort();
  };
  process.on("SIGINT", stopWith(EXIT.interrupted)).on("SIGTERM", stopWith(EXIT.terminated));
  let shown = false;
  const timer = setInterval(() => {
    if (elapsed() < FIRST_PROGRESS || !process.stderr.isTTY) return;
    shown = true;
    const line = `${elapsed().toFixed(1)} s: ${status()} (Ctrl-C stops)`;
    writeError(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }, 1000 * PROGRESS_INTERVAL);
  try {
    return await search(controller.signal);
  } finally {
    clearInterval(timer);
    if (shown) writeError("\r\x1b[K");
  }
}
