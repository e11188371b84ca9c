import { writeChunks } from "@gridwright/io-core";
import { format, parseContest, solveQuickly } from "@gridwright/rotation/quick";
import { readAll } from "../portable/read-all.js";

/** The command writes this on a line before the solver. `seconds` is the judge's time limit. */
declare const judge: { readonly seconds: number; readonly ignoresWallClock?: boolean };

/** The seconds that are kept back from the limit. */
const MARGIN = 0.3;
/** The margin is at least this share of the limit. */
const LEAST_MARGIN_SHARE = 0.03;
/** The margin is at most this share of the limit. */
const MOST_MARGIN_SHARE = 0.25;
/** A few boards need far less than the whole time, so a file starts with this share of it. */
const LEAST_SHARE = 0.12;
/** What each board adds to that share. */
const SHARE_PER_BOARD = 0.0075;

/** Most judges count the processor time of all threads, and V8 compiles on threads of its own. */
function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

if (judge.ignoresWallClock) {
  process.uptime = processorSeconds;
  performance.now = (): number => 1000 * processorSeconds();
}

readAll().then((input) => {
  const puzzles = parseContest(input);
  const { seconds: limit } = judge;
  const margin = Math.min(Math.max(MARGIN, LEAST_MARGIN_SHARE * limit), MOST_MARGIN_SHARE * limit);
  const budget = (limit - margin) * Math.min(1, LEAST_SHARE + SHARE_PER_BOARD * puzzles.length);
  const answers = solveQuickly(puzzles, {
    // If the input was very slow to come, the judge cannot have been counting all that time.
    seconds: Math.max(budget - process.uptime(), budget / 2),
    secondsElsewhere: () => processorSeconds() - process.uptime(),
    onWarning: (message) => process.stderr.write(`warning: ${message}\n`),
  });
  return writeChunks(
    format(answers),
    (chunk) => new Promise((resolve) => process.stdout.write(chunk, resolve)),
  );
});
