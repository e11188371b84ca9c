import { writeChunks } from "@gridwright/io-core";
import { format, parseContest, solveQuickly } from "@gridwright/rotation/quick";
import { readAll } from "../portable/read-all.js";

/** The contest allows 7 seconds. A few boards need far less. */
const [MOST_SECONDS, LEAST_SECONDS, SECONDS_PER_BOARD] = [6.7, 0.8, 0.05];

/** Most judges count the processor time of all threads, and V8 compiles on threads of its own. */
function secondsElsewhere(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6 - process.uptime();
}

readAll().then((input) => {
  const puzzles = parseContest(input);
  const budget = Math.min(MOST_SECONDS, LEAST_SECONDS + SECONDS_PER_BOARD * puzzles.length);
  const answers = solveQuickly(puzzles, {
    // If the input was very slow to come, the judge cannot have been counting all that time.
    seconds: Math.max(budget - process.uptime(), budget / 2),
    secondsElsewhere,
    onWarning: (message) => process.stderr.write(`warning: ${message}\n`),
  });
  return writeChunks(
    format(answers),
    (chunk) => new Promise((resolve) => process.stdout.write(chunk, resolve)),
  );
});
