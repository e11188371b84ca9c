import { formatInput, generate } from "@gridwright/pizza";
import { cadicalSeconds, hasCadical } from "./cadical.js";
import { medianRun, printHeading, printRow, runCommand } from "./measure.js";

const COUNT = 10;

export function benchPizza(seed: number): void {
  printHeading("Ten hard unique puzzles", "Solve, s", "MiB", "CaDiCaL, s", "Generate one, s");
  for (const size of [3, 4, 5, 6, 7, 8]) {
    const start = performance.now();
    const puzzles = generate({ size, count: COUNT, difficulty: "hard", seed });
    const making = (performance.now() - start) / 1000 / COUNT;
    const run = medianRun(3, () => runCommand("pizza solve --format json", formatInput(puzzles)));
    const boards = run.output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).board);
    const peer = hasCadical()
      ? puzzles.reduce((sum, puzzle, index) => sum + cadicalSeconds(puzzle, boards[index]), 0).toFixed(2)
      : "not installed";
    printRow(`${size}×${size}`, run.seconds.toFixed(2), Math.round(run.mebibytes), peer, making.toFixed(2));
  }
}
