import { inFiles, Random, type TestFile } from "@gridwright/io-core";
import { parse } from "../formats/parse.js";
import { MAX_PATTERN_LENGTH } from "../model/pattern.js";
import { pieceName } from "../model/pieces.js";
import { type Clue, CONTEST_MAX_CASES, CONTEST_MAX_SIZE, type Puzzle } from "../model/puzzle.js";
import { problem } from "../problem.js";
import { generate } from "./generate.js";
import { type ClueForm, clueOf, snake, turnedAndMirrored } from "./paths.js";
import { tellingCase } from "./telling-case.js";

/** The choices for each part of a clue. */
type Theme = { readonly [Part in keyof ClueForm]?: readonly string[] };

const SECOND_SAMPLE = "3\n2 2\nB * HvRAb\nA a N>R**\n1 0\n2 1\nA a H>R**>R**\n";
const SHORT = turnedAndMirrored(">", ">v", ">>", ">v<");
/** They touch opposite borders, so they have few placements and many that nearly fit. */
const SPANNING = turnedAndMirrored(">>", ">>v", ">v>", ">>vv", ">v>v", ">vv<");
const FILLING = turnedAndMirrored(">>v<<v>>", ">>vv<<^>", ">v<<^^>>", ">>vv<^<v");
const OVERSIZED = turnedAndMirrored(">>>", ">>>v", ">v>v>", ">v<<<", ">>>>>>>");
const ANY_CLUE: Required<Theme> = {
  path: SHORT,
  subject: ["??", "??", "?*", "*?"],
  reference: ["??", "??", "?*", "*?", "**"],
  markers: ["H", "H", "N", "NN"],
};
const THEMES: Readonly<Record<string, Theme>> = {
  "any-subject": { subject: ["**"], reference: ["??", "?*", "*?"] },
  "wild-positive": { subject: ["?*", "*?"], reference: ["?*", "*?"], markers: ["H"] },
  "wild-negative": { subject: ["?*", "*?"], reference: ["??", "?*", "*?"], markers: ["N"] },
  "many-crosses": { path: [...SPANNING, ...FILLING], markers: ["NN", "NNN", "NNNNNN"] },
  "same-piece-twice": { subject: ["Aa", "A*", "*a"], reference: ["Aa", "A*", "*a"] },
  border: { path: SPANNING },
  "whole-board": { path: FILLING },
  oversized: { path: OVERSIZED, markers: ["H", "N", "NNN", "NNNNNNN"] },
};
/** Past the sizes that buffers tend to have. A step and its cell take four characters. */
const LONG_STEPS = [9, 16, 30, 70, 130, 300, 1100, Math.floor(MAX_PATTERN_LENGTH / 4) - 1];

const filesOf = (group: string, name: string, puzzles: Iterable<Puzzle>): Iterable<TestFile<Puzzle>> =>
  inFiles(group, name, puzzles, CONTEST_MAX_CASES);
const fullFile = (make: (index: number) => Puzzle): Puzzle[] =>
  Array.from({ length: CONTEST_MAX_CASES }, (_, index) => make(index));
const clue = ([sauce, topping]: string, pattern: string): Clue => ({ sauce, topping, pattern });

/** No clue, and every clue of one or two cells. On a 1×1 board the direction makes no difference. */
function* tinyCases(size: number): Iterable<Puzzle> {
  const kinds = [...`${"AB".slice(0, size)}*`].flatMap((sauce) =>
    [...`${"ab".slice(0, size)}*`].map((topping) => sauce + topping),
  );
  const patterns = [...(size === 1 ? ">" : "><v^")].flatMap((step) => [
    ...kinds.flatMap((kind) => [`H${step}R${kind}`, `N${step}R${kind}`]),
    `N${step}N`,
  ]);
  yield { size, clues: [] };
  for (const pattern of ["N", ...patterns]) {
    for (const subject of kinds) yield { size, clues: [clue(subject, pattern)] };
  }
}

function themedClue(size: number, theme: Theme, random: Random): Clue {
  const { path, subject, reference, markers } = { ...ANY_CLUE, ...theme };
  const form = {
    path: random.pick(path),
    subject: random.pick(subject),
    reference: random.pick(reference),
    markers: random.pick(markers),
  };
  return clueOf(size, form, random);
}

function themedCase(theme: Theme, random: Random): Puzzle {
  const size = random.pick([2, 3, 3, 3]);
  return tellingCase(size, () => themedClue(size, theme, random), random);
}

/** Nine clues, which each put one piece in its cell. */
function pinned(pieces: readonly number[]): Puzzle {
  const path = snake(CONTEST_MAX_SIZE, pieces.length - 1);
  const cellsOnPath = [0, 1, 2, 5, 4, 3, 6, 7, 8];
  const clues = pieces.map((piece, cell) =>
    clue(
      pieceName(CONTEST_MAX_SIZE, piece),
      cellsOnPath.map((each, index) => (each === cell ? "H" : "R**") + path.charAt(index)).join(""),
    ),
  );
  return { size: CONTEST_MAX_SIZE, clues };
}

/** A long pattern never fits. Its last cell and the clue after it show whether all of its line was read. */
function longCase(index: number, random: Random): Puzzle {
  const path = snake(random.pick([3, 40, 5000]), LONG_STEPS[index % LONG_STEPS.length]);
  const [size, marker] = Math.floor(index / LONG_STEPS.length) === 1 ? [2, "H"] : [3, "N"];
  const pattern = random.pick(turnedAndMirrored(path)).replace(/./g, "R**$&") + marker;
  return { size, clues: [clue("Aa", pattern), clue("Ab", "H>R**")] };
}

/** Eight clues that nearly every board meets, then one that none does: the most work for a search of all 9! boards. */
function lateConflict(random: Random): Puzzle {
  const loose = { path: FILLING, subject: ["??"], reference: ["??"], markers: ["N"] };
  const clues = Array.from({ length: 8 }, () => themedClue(3, loose, random));
  const piece = pieceName(3, random.between(0, 8));
  return { size: 3, clues: [...clues, clue(piece, `H${random.pick("<>^v")}R${piece}`)] };
}

export function* testSet(): Iterable<TestFile<Puzzle>> {
  const random = new Random(0);
  yield* filesOf("tiny", "one-clue", [...tinyCases(1), ...tinyCases(2)]);
  yield { group: "sample", name: "1", puzzles: parse(problem.example) };
  yield { group: "sample", name: "2", puzzles: parse(SECOND_SAMPLE) };
  yield { group: "edge", name: "no-clues", puzzles: [3, 1, 2, 3].map((size) => ({ size, clues: [] })) };
  for (const [name, theme] of Object.entries(THEMES)) {
    const puzzles = Array.from({ length: 2 * CONTEST_MAX_CASES }, () => themedCase(theme, random));
    yield* filesOf("edge", name, puzzles);
  }
  const inOrder = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const extremes = [inOrder.toReversed(), inOrder, [0, 3, 6, 1, 4, 7, 2, 5, 8]];
  yield { group: "edge", name: "first-and-last-boards", puzzles: extremes.map(pinned) };
  yield* filesOf("edge", "random", generate({ seed: 1, count: 3 * CONTEST_MAX_CASES }));
  yield { group: "large", name: "long-patterns", puzzles: fullFile((index) => longCase(index, random)) };
  const late = (): number[] => [8, ...random.permutation(8)];
  yield { group: "large", name: "late-boards", puzzles: fullFile(() => pinned(late())) };
  yield { group: "large", name: "impossible", puzzles: generate({ seed: 2, size: 3, kind: "impossible" }) };
  yield { group: "large", name: "late-conflicts", puzzles: fullFile(() => lateConflict(random)) };
}

export function randomFile(random: Random): Puzzle[] {
  if (random.between(0, 1) === 0) return generate({ seed: random.bits() >>> 0 });
  return fullFile(() => themedCase(random.pick(Object.values(THEMES)), random));
}
