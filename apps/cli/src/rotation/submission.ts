import { readFileSync } from "node:fs";
import { format, parseContest, solveQuickly } from "@gridwright/rotation/quick";

/** The contest allows 7 seconds. A few boards need far less. */
const [MOST_SECONDS, LEAST_SECONDS, SECONDS_PER_BOARD] = [6.7, 0.8, 0.05];

const puzzles = parseContest(readFileSync(0, "utf8"));
const budget = Math.min(MOST_SECONDS, LEAST_SECONDS + SECONDS_PER_BOARD * puzzles.length);
const answers = solveQuickly(puzzles, {
  // Above 0, small input still gets a search if start-up has taken all the time.
  seconds: Math.max(0.001, budget - process.uptime()),
  onWarning: (message) => process.stderr.write(`warning: ${message}\n`),
});
for (const chunk of format(answers)) process.stdout.write(chunk);
