import { InputError, type Verdict } from "@gridwright/io-core";
import { check, shapeFault } from "./check.js";
import { DRAINS, FALLS, Floor, LOOPS, LOST } from "./drainage.js";
import { fatesOf } from "./fates.js";
import { type Answer, floorOf, type Puzzle, requirePuzzle } from "./puzzle.js";

/** What both pictures show. */
export interface Scene {
  readonly title: string;
  readonly caption: string;
  readonly isWrong: boolean;
  /** Undefined if there are no belts to draw. */
  readonly belts?: Belts;
}

export interface Belts {
  readonly floor: Floor;
  readonly fates: Uint8Array;
  /** For each cell that drains, how many cells drain through it, itself included. */
  readonly loads: Int32Array;
}

/** `given` is a checker's verdict, which can be a no on a right floor, for its white space. */
export function describeScene(
  puzzle: Puzzle,
  answer: Answer | undefined,
  maxSide: number,
  given?: Verdict,
): Scene {
  requirePuzzle(puzzle);
  const { rows, cols, up, right, down, left } = puzzle;
  if (Math.max(rows, cols) > maxSide) {
    throw new InputError(`the ${rows}×${cols} floor is too large to draw: the limit is ${maxSide} a side`);
  }
  const title = `${rows}×${cols} floor with ${up} U, ${right} R, ${down} D, ${left} L`;
  if (!answer) return { title, caption: "", isWrong: false };
  const text = floorOf(answer);
  const own = check(puzzle, answer);
  const verdict = own.ok && given?.ok === false ? { ...given, message: given.reason } : own;
  const claim = text === undefined ? "Impossible" : "Solved";
  const lead = verdict.ok ? claim : "Wrong";
  const scene = { title, caption: `${lead}: ${verdict.message}`, isWrong: !verdict.ok };
  if (text === undefined || shapeFault(puzzle, text)) return scene;
  const floor = new Floor(text, rows, cols);
  return { ...scene, belts: beltsOf(floor, floor.fates()) };
}

/** A belt that leads to an empty cell is drawn as one that never arrives. */
export function halfLaid({ rows, cols }: Puzzle, text: string): Belts {
  const lines = fatesOf(text);
  if (lines.length !== rows || lines[0].length !== cols)
    throw new InputError(`expected a floor of ${rows} rows and ${cols} columns`);
  const codes = { drains: DRAINS, loops: LOOPS, falls: FALLS, lost: LOST, open: LOST };
  return beltsOf(
    new Floor(text, rows, cols),
    Uint8Array.from(lines.flatMap((line) => [...line.map((fate) => codes[fate]), 0])),
  );
}

function beltsOf(floor: Floor, fates: Uint8Array): Belts {
  const loads = new Int32Array(fates.length);
  for (let start = 0; start < fates.length; start++) {
    if (fates[start] !== DRAINS) continue;
    for (let at = start; floor.text[at] !== "*"; at = floor.next(at)) loads[at]++;
  }
  return { floor, fates, loads };
}
