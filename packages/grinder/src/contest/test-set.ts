import { inFiles, type TestFile } from "@gridwright/io-core";
import { generate } from "../generate.js";
import { parse } from "../parse.js";
import { CONTEST_MAX_CASES, CONTEST_MAX_CELLS, type Puzzle } from "../puzzle.js";
import { type ByBelt, everyFloor, floorWith } from "./floors.js";

const SAMPLES = ["2\n4 3 5 3 1 2\n1 2 0 1 0 0\n", "3\n3 3 0 0 0 8\n2 2 0 2 0 1\n1 1 0 0 0 0\n"];
const MAX_TINY_CELLS = 16;
const EVEN: ByBelt = [1, 1, 1, 1];
/** The spare belts go evenly to some of the four kinds, in all 15 ways. */
const SPLITS = Array.from(
  { length: 15 },
  (_, index): ByBelt => [(index + 1) & 1, ((index + 1) >> 1) & 1, ((index + 1) >> 2) & 1, (index + 1) >> 3],
);
const MIDDLE_SIDES = [1, 2, 3, 6, 7, 17, 32];
/** Each is at the limit on cells, or as near as its shape gets. */
const LARGEST_SHAPES = [
  [2, 50_000],
  [50_000, 2],
  [3, 33_333],
  [33_333, 3],
  [316, 316],
  [100, 1000],
  [1000, 100],
];

const filesOf = (group: string, name: string, puzzles: Iterable<Puzzle>): Iterable<TestFile<Puzzle>> =>
  inFiles(group, name, puzzles, CONTEST_MAX_CELLS, ({ rows, cols }) => rows * cols);

function* tinyFloors(): Iterable<Puzzle> {
  for (let cells = 1; cells <= MAX_TINY_CELLS; cells++) {
    for (let rows = 1; rows <= cells; rows++) if (cells % rows === 0) yield* everyFloor(rows, cells / rows);
  }
}

/** With just enough `U` or `R`, with one too few of either, and with none. */
function* borderFloors(): Iterable<Puzzle> {
  for (const rows of MIDDLE_SIDES) {
    for (const cols of MIDDLE_SIDES) {
      for (const split of SPLITS) yield floorWith(rows, cols, split);
      for (const short of [1, Math.max(rows, cols)]) {
        yield floorWith(rows, cols, [0, 1, 1, 1], [short, 0]);
        yield floorWith(rows, cols, [1, 0, 1, 1], [0, short]);
        yield floorWith(rows, cols, [0, 0, 1, 1], [short, short]);
      }
    }
  }
}

/** Every number of cells on the two sides of a staircase, which is where most layouts have their corner cases. */
function* everyStaircase(rows: number, cols: number): Iterable<Puzzle> {
  const spare = (rows - 1) * (cols - 1);
  for (let west = 0; west <= spare; west++) {
    const east = spare - west;
    yield floorWith(rows, cols, [0, 0, west, east]);
    yield floorWith(rows, cols, [east, west, 0, 0]);
    yield floorWith(rows, cols, [east, west, west, east]);
  }
}

function* edgeFiles(): Iterable<TestFile<Puzzle>> {
  const possible = floorWith(2, 3, EVEN);
  const impossible = floorWith(3, 2, [0, 1, 1, 1], [1, 0]);
  // Empty lines go wrong at the ends of a file.
  yield { group: "edge", name: "one-cell", puzzles: [floorWith(1, 1, EVEN)] };
  yield { group: "edge", name: "one-impossible", puzzles: [impossible] };
  yield { group: "edge", name: "ends-impossible", puzzles: [impossible, possible, impossible] };
  yield* filesOf("edge", "five-by-five", everyFloor(5, 5));
  yield* filesOf("edge", "border", borderFloors());
  yield* filesOf("edge", "staircase", [...everyStaircase(9, 12), ...everyStaircase(12, 9)]);
  const growing = Array.from({ length: 50 }, (_, index) => floorWith(index + 1, index + 1, EVEN));
  yield { group: "edge", name: "shrinking-and-growing", puzzles: [...growing.toReversed(), ...growing] };
  for (const count of [30, 1000])
    yield { group: "edge", name: `random-${count}`, puzzles: generate({ seed: count, count }) };
}

function* largeFiles(): Iterable<TestFile<Puzzle>> {
  const file = (name: string, puzzles: Puzzle[]): TestFile<Puzzle> => ({ group: "large", name, puzzles });
  yield file("row", [floorWith(1, CONTEST_MAX_CELLS, EVEN)]);
  yield file("column", [floorWith(CONTEST_MAX_CELLS, 1, EVEN)]);
  yield file("row-one-short", [floorWith(1, CONTEST_MAX_CELLS, [0, 0, 0, 1], [0, 1])]);
  yield file("column-one-short", [floorWith(CONTEST_MAX_CELLS, 1, [0, 0, 1, 0], [1, 0])]);
  for (const [rows, cols] of LARGEST_SHAPES) {
    yield file(`${rows}x${cols}-even`, [floorWith(rows, cols, EVEN)]);
    yield file(`${rows}x${cols}-down`, [floorWith(rows, cols, [0, 0, 1, 0])]);
    yield file(`${rows}x${cols}-left`, [floorWith(rows, cols, [0, 0, 0, 1])]);
  }
  yield file("square-up", [floorWith(316, 316, [1, 0, 0, 0])]);
  yield file("square-right", [floorWith(316, 316, [0, 1, 0, 0])]);
  yield file("square-one-short", [floorWith(316, 316, [0, 1, 1, 1], [1, 0])]);
  const cell = floorWith(1, 1, EVEN);
  yield file("most-cases", Array(CONTEST_MAX_CASES).fill(cell));
  const pairs = [...everyFloor(1, 2), ...everyFloor(2, 1)];
  yield file(
    "most-pairs",
    Array.from({ length: CONTEST_MAX_CELLS / 2 }, (_, index) => pairs[index % pairs.length]),
  );
  yield file("most-squares", generate({ seed: 1, count: CONTEST_MAX_CELLS / 4, size: 2 }));
  // Whatever a program keeps from the large floor, it must clear for each small one.
  yield file("large-then-many", [floorWith(200, 250, EVEN), ...Array(CONTEST_MAX_CELLS / 2).fill(cell)]);
}

export function* testSet(): Iterable<TestFile<Puzzle>> {
  yield* filesOf("tiny", "every-floor", tinyFloors());
  yield* SAMPLES.map((text, index) => ({ group: "sample", name: `${index + 1}`, puzzles: parse(text) }));
  yield* edgeFiles();
  yield* largeFiles();
}
