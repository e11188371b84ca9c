import { parse, parseSolutions } from "@gridwright/rotation";
import { printHeading, printRow, runCommand } from "./measure.js";

const PRESETS = ["3x3n2r", "3x3n2", "3x3n2o", "4x4n2", "4x4n2o", "4x4n3", "5x5n3", "6x6n4"];
const CUSTOM = ["8x8n3", "10x10n4", "12x12n2o"];
const LIGHT = ["6x6n4m10", "10x10n7m8", "8x8n2rm10"];
/** Shuffled boards with all tiles different, and with each row's equal. */
const ROWS_ONLY = ["12x12n2m99999", "12x12n2rm99999"];
const BOARDS = 5;

export function benchTwiddle(seed: number): void {
  printHeading("Game", "Moves", "Baseline", `Proven, of ${BOARDS}`, "Seconds", "MiB");
  for (const type of [...PRESETS, ...CUSTOM, ...LIGHT, ...ROWS_ONLY]) {
    const seeds = Array.from({ length: BOARDS }, (_, index) => `${type}#${seed}${index}`);
    const solveAll = (seconds: number): ReturnType<typeof runCommand>[] =>
      seeds.map((id) => runCommand(`rotation solve --format json --time ${seconds}`, id));
    const runs = solveAll(3);
    const baseline = solveAll(0);
    const meanLength = (outputs: readonly { output: string }[]): string =>
      (
        seeds.reduce(
          (sum, id, index) => sum + parseSolutions(parse(id), outputs[index].output)[0].length,
          0,
        ) / BOARDS
      ).toFixed(1);
    printRow(
      `\`${type}\``,
      meanLength(runs),
      meanLength(baseline),
      runs.filter(({ output }) => JSON.parse(output).shortest).length,
      Math.max(...runs.map((run) => run.seconds)).toFixed(2),
      Math.round(Math.max(...runs.map((run) => run.mebibytes))),
    );
  }
}
