import { grouped } from "@gridwright/io-core";
import { formatInput, type GeneratedPuzzle, generate, parseSolutions, summarize } from "@gridwright/rotation";
import { printHeading, printRow, type Run, runCommand } from "./measure.js";

interface Work {
  readonly name: string;
  readonly boards: (seed: number) => GeneratedPuzzle[];
  /** The flags of `solve`. */
  readonly flags: string;
  /** Each board gets a run of its own, and the table has the median time. */
  readonly apart?: boolean;
}

const shuffled = (size: number | [number, number], count: number, flags: string): Work => ({
  name: `${count} shuffled ${typeof size === "number" ? `${size}×${size}` : size.join("×")}`,
  boards: (seed) => generate({ size, count, seed, shuffle: true }),
  flags,
  apart: true,
});

type Pattern = (row: number, col: number, last: number) => [row: number, col: number];

/** Where the tile on each cell belongs. */
const PATTERNS = {
  Reversed: (row, col, last) => [last - row, last - col],
  Turned: (row, col, last) => [col, last - row],
  Transposed: (row, col) => [col, row],
  Mirrored: (row, col, last) => [row, last - col],
  "Border shifted": (row, col, last) => {
    if (row === 0 && col < last) return [row, col + 1];
    if (col === last && row < last) return [row + 1, col];
    if (row === last) return col > 0 ? [row, col - 1] : [row - 1, col];
    return col === 0 ? [row - 1, col] : [row, col];
  },
} satisfies Record<string, Pattern>;

function patterned(pattern: keyof typeof PATTERNS, side: number, flags: string): Work {
  const tiles = Array.from({ length: side * side }, (_, cell) => {
    const [row, col] = PATTERNS[pattern](Math.floor(cell / side), cell % side, side - 1);
    return row * side + col + 1;
  });
  return { name: `${pattern} ${side}×${side}`, boards: () => [{ rows: side, cols: side, tiles }], flags };
}

function lightScrambles(seed: number): GeneratedPuzzle[] {
  const shapes = generate({ count: 200, seed, scramble: 0 }).filter(
    ({ rows, cols }) => Math.min(rows, cols) >= 4,
  );
  return shapes
    .slice(0, 100)
    .flatMap(({ rows, cols }, index) =>
      generate({ size: [rows, cols], scramble: [1, (rows * cols) >> 1], seed: 1000 * seed + index }),
    );
}

const WORK: readonly Work[] = [
  { name: "50,000 boards", boards: (seed) => generate({ seed, count: 50_000 }), flags: "" },
  { name: "100 light scrambles", boards: lightScrambles, flags: "--time 20" },
  shuffled(8, 4, "--time 3"),
  shuffled(16, 2, "--time 5"),
  shuffled([3, 34], 2, "--time 3"),
  {
    name: "2 34×34 scrambled by 3,000",
    boards: (seed) => generate({ size: 34, count: 2, scramble: 3000, seed }),
    flags: "--time 5",
    apart: true,
  },
  shuffled(34, 1, ""),
  shuffled(34, 1, "--time 50"),
  shuffled(100, 1, ""),
  shuffled(200, 1, ""),
  shuffled(200, 1, "--time 10"),
  ...(Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).map((pattern) => patterned(pattern, 34, "")),
  ...[4, 5, 6, 7].map((side) => patterned("Reversed", side, `--time ${side === 4 ? 5 : 20}`)),
];

/** Every solution is replayed, so a wrong one ends the benchmark. */
const lengthsOf = (boards: GeneratedPuzzle[], run: Run): number[] =>
  parseSolutions(boards, run.output).map((moves) => moves.length);

export function benchRotation(seed: number, wanted: RegExp): void {
  const chosen = WORK.filter((work) => wanted.test(`rotation ${work.name}`));
  if (chosen.length === 0) return;
  printHeading(
    "Work",
    "Run as",
    "Moves",
    "Moves/bound",
    "Baseline",
    "Score",
    "Score/ceiling",
    "Within scramble",
    "Seconds",
    "MiB",
  );
  for (const { name, boards: make, flags, apart } of chosen) {
    const boards = make(seed);
    const files = apart ? boards.map((board) => [board]) : [boards];
    const runs = files.map((file) => runCommand(`rotation solve ${flags}`, formatInput(file)));
    const lengths = files.flatMap((file, index) => lengthsOf(file, runs[index]));
    const scrambles = boards.flatMap((board) => board.scramble ?? []);
    const {
      moves,
      movesOverBound,
      score,
      ceiling = 1,
    } = summarize(boards, lengths, scrambles.length > 0 ? scrambles : undefined);
    // With no time the command places tiles one by one. All 50,000 boards would not fit one string that way.
    const sample = boards.slice(0, 5000);
    const baseline = summarize(
      sample,
      lengthsOf(sample, runCommand("rotation solve --time 0", formatInput(sample))),
    );
    printRow(
      name,
      flags ? `\`${flags}\`` : "default",
      grouped(moves),
      movesOverBound.toFixed(3),
      baseline.movesOverBound.toFixed(2),
      score === undefined ? "" : grouped(Math.round(score)),
      score === undefined ? "" : (score / ceiling).toFixed(3),
      score === undefined
        ? ""
        : grouped(lengths.filter((length, index) => length <= scrambles[index]).length),
      runs
        .map((run) => run.seconds)
        .sort((a, b) => a - b)
        [runs.length >> 1].toFixed(2),
      Math.round(Math.max(...runs.map((run) => run.mebibytes))),
    );
  }
}
