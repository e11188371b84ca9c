// The contest's file: the one-file entry, and the command as its time grows. Another build can run beside ours.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { svgChart } from "@gridwright/io-core";
import { formatInput, generate, parseSolutions, summarize } from "@gridwright/rotation";
import { builtCommand, root } from "../../scripts/set-up.mjs";
import { printHeading, printRow, type Run, runCommand, runOnOneCore, saveBundle } from "./measure.js";

const SECONDS = [0, 1, 1.5, 2, 2.5, 3, 3.5, 5, 9];
/** Short runs follow the machine's moods, so each figure is a median. */
const RUNS = 3;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

export function benchContest(seed: number, peer: string | undefined): void {
  const boards = generate({ seed });
  const input = formatInput(boards);
  const scrambles = boards.map(({ scramble = 0 }) => scramble);
  const commands = peer ? [builtCommand, peer] : [builtCommand];

  function figuresOf({ output, seconds, mebibytes }: Run): number[] {
    const lengths = parseSolutions(boards, output).map((moves) => moves.length);
    const { movesOverBound, score = 0, ceiling = 1 } = summarize(boards, lengths, scrambles);
    return [movesOverBound, score / ceiling, seconds, mebibytes];
  }

  /** Prints one row, and gives the figures of each command. The commands take turns, so that they meet the same noise. */
  function row(name: string, run: (command: string) => Run): number[][] {
    const rounds = Array.from({ length: RUNS }, () => commands.map((command) => figuresOf(run(command))));
    const medians = commands.map((_, which) =>
      [0, 1, 2, 3].map((at) => median(rounds.map((round) => round[which][at]))),
    );
    printRow(
      name,
      ...medians.flatMap((figures) => figures.map((figure, at) => figure.toFixed([3, 3, 2, 0][at]))),
    );
    return medians;
  }

  const columns = ["Moves/bound", "Score/ceiling", "Seconds", "MiB"];
  printHeading("Contest file", ...columns, ...(peer ? columns.map((column) => `${column}, peer`) : []));
  for (const isShared of process.platform === "linux" ? [false, true] : [])
    row(`\`bundle\`, on ${isShared ? "half a" : "one"} core`, (command) =>
      runOnOneCore([saveBundle("rotation", command)], input, isShared),
    );
  row("default", (command) => runCommand("rotation solve", input, command));
  const curves: { name: string; points: [number, number][] }[] = commands.map((_, which) => ({
    name: which === 0 ? "gridwright" : "peer",
    points: [],
  }));
  for (const seconds of SECONDS) {
    const flags = `--threads 1 --time ${seconds}`;
    const medians = row(`\`${flags}\``, (command) => runCommand(`rotation solve ${flags}`, input, command));
    for (const [which, [movesOverBound, , taken]] of medians.entries())
      curves[which].points.push([taken, movesOverBound]);
  }
  writeFileSync(
    join(root, "docs/contest-curve.svg"),
    svgChart(curves, { xName: "Seconds taken on one thread", yName: "Moves/bound" }),
  );
}
