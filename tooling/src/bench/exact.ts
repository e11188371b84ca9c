// Rotation's exact answers: proofs, counts of shortest solutions, and tables of distances.
import { fileURLToPath } from "node:url";
import { grouped } from "@gridwright/io-core";
import { formatInput, generate, type Puzzle, parse, parseSolutions } from "@gridwright/rotation";
import { builtCommand } from "../../scripts/set-up.mjs";
import { medianRun, printHeading, printRow, type Run, runCommand, runNode } from "./measure.js";

const SECONDS = 60;
/** The exit code of a search that ran out of time. */
const UNFINISHED = 1;
/** The textbook search takes minutes on more cells than this. */
const MAX_TEXTBOOK_CELLS = 10;
const textbook = fileURLToPath(new URL("textbook-distances.mjs", import.meta.url));

const shuffled = (seed: number, size: [number, number], count: number): Puzzle[] =>
  generate({ size, count, seed, shuffle: true });

function proofsFor(seed: number): Record<string, Puzzle[]> {
  return {
    "9 shuffled 4×4": shuffled(seed, [4, 4], 9),
    "9 shuffled 4×5": shuffled(seed, [4, 5], 9),
    "5 shuffled 3×7": shuffled(seed, [3, 7], 5),
    "5 shuffled 3×8": shuffled(seed, [3, 8], 5),
    "5 shuffled 4×6": shuffled(seed, [4, 6], 5),
    "5 games of `4x4n2o`": [0, 1, 2, 3, 4].flatMap((index) => parse(`4x4n2o#${seed}${index}`)),
    "Reversed 4×4": [{ rows: 4, cols: 4, tiles: Array.from({ length: 16 }, (_, cell) => 16 - cell) }],
  };
}

const runEach = (line: string, boards: readonly Puzzle[], command: string = builtCommand): Run[] =>
  boards.map((board) =>
    runCommand(`rotation ${line} --time ${SECONDS} --format json`, formatInput([board]), command, UNFINISHED),
  );

/** The median time, and the most memory. */
const costsOf = (runs: readonly Run[]): [string, number] => [
  runs
    .map(({ seconds }) => seconds)
    .sort((a, b) => a - b)
    [runs.length >> 1].toFixed(2),
  Math.round(Math.max(...runs.map(({ mebibytes }) => mebibytes))),
];

/** The length of each board's solution if it is proven shortest. Every solution is replayed. */
const provenLengths = (boards: readonly Puzzle[], runs: readonly Run[]): (number | undefined)[] =>
  runs.map(({ output }, index) => {
    const [moves] = parseSolutions([boards[index]], output);
    return JSON.parse(output).shortest ? moves.length : undefined;
  });

function benchProofs(seed: number, peer: string | undefined): void {
  const columns = ["Proven", "Seconds", "MiB"];
  printHeading("Proofs", ...columns, ...(peer ? columns.map((name) => `${name}, peer`) : []));
  for (const [name, boards] of Object.entries(proofsFor(seed))) {
    const runs = [builtCommand, ...(peer ? [peer] : [])].map((command) =>
      runEach("solve --optimal", boards, command),
    );
    const lengths = runs.map((own) => provenLengths(boards, own));
    if (lengths[1]?.some((length, index) => length && lengths[0][index] && length !== lengths[0][index]))
      throw new Error(`the two builds prove different lengths for ${name}`);
    printRow(name, ...runs.flatMap((own, index) => [lengths[index].filter(Boolean).length, ...costsOf(own)]));
  }
}

function benchCounts(seed: number): void {
  printHeading("Counts", "Counted", "Solutions", "Seconds", "MiB");
  for (const [name, boards] of Object.entries(proofsFor(seed)).slice(0, 2)) {
    const runs = runEach("count", boards);
    const counts: number[] = runs.flatMap(({ output }) => JSON.parse(output).count ?? []);
    printRow(
      name,
      counts.length,
      `${grouped(Math.min(...counts))} to ${grouped(Math.max(...counts))}`,
      ...costsOf(runs),
    );
  }
}

function benchDistances(): void {
  printHeading("Distances", "Seconds", "MiB", "Seconds, textbook", "MiB, textbook");
  for (const size of ["3x3", "2x5", "3x4", "2x6", "3x4 --clockwise"]) {
    const ours = medianRun(3, () => runCommand(`rotation distances ${size} --format json`));
    const { rows, cols, counts } = JSON.parse(ours.output);
    const theirs =
      rows * cols <= MAX_TEXTBOOK_CELLS ? runNode([textbook, rows, cols].map(String), "") : undefined;
    if (theirs && theirs.output.trim() !== String(counts))
      throw new Error(`the two tables of ${size} differ`);
    printRow(`\`${size}\``, ...costsOf([ours]), ...(theirs ? costsOf([theirs]) : ["", ""]));
  }
}

export function benchExact(seed: number, wanted: RegExp, peer: string | undefined): void {
  if (wanted.test("rotation exact proofs")) benchProofs(seed, peer);
  if (wanted.test("rotation exact counts")) benchCounts(seed);
  if (wanted.test("rotation exact distances")) benchDistances();
}
