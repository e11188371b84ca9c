import * as grinder from "@gridwright/grinder";
import * as pizza from "@gridwright/pizza";
import { medianRun, printHeading, printRow, runCommand, runNode } from "./measure.js";

const RUNS = 15;

/** Work so quick that starting Node is its peer. */
export function benchStartUp(seed: number): void {
  const work = [
    ["Pizza, 20 contest cases", "pizza", pizza.formatInput(pizza.generate({ seed }))],
    ["Grinder, 100,000 cases", "grinder", grinder.formatInput(grinder.generate({ seed, count: 100_000 }))],
    ["Grinder, 3000×3000", "grinder", grinder.formatInput(grinder.generate({ seed, size: 3000 }))],
  ];
  printHeading("Work", "Milliseconds", "`node -e 0`, ms", "Ratio", "MiB");
  for (const [name, puzzle, input] of work) {
    const run = medianRun(RUNS, () => runCommand(`${puzzle} solve`, input));
    const bare = medianRun(RUNS, () => runNode(["-e", "0"], ""));
    printRow(
      name,
      Math.round(1000 * run.seconds),
      Math.round(1000 * bare.seconds),
      (run.seconds / bare.seconds).toFixed(1),
      Math.round(run.mebibytes),
    );
  }
}
