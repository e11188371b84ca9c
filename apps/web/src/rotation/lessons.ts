// The first levels. Each is a board on which the method needs one idea more.
import { explain, generate, type MethodStep, type Puzzle, type SequenceName } from "@gridwright/rotation";

interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly side: number;
  /** The random moves that make its board. Without them it is shuffled. */
  readonly scramble?: number;
  /** The method takes all of these sequences on its board, and no other. */
  readonly sequences: readonly SequenceName[];
  /** The fewest and the most moves that the method may take. */
  readonly moves: readonly [number, number];
}

const ALL: readonly SequenceName[] = ["Row end", "Column end", "Swap"];

export const LESSONS: readonly Lesson[] = [
  {
    title: "Turn a block",
    text: "A turn takes each of four tiles one cell on. Press the lit arrow, and watch where the ringed tile goes.",
    side: 3,
    scramble: 1,
    sequences: [],
    moves: [1, 1],
  },
  {
    title: "Walk tiles home",
    text: "Take the tiles in order, and walk each home one cell at a time. Turn only blocks that hold no tile which you have placed.",
    side: 3,
    sequences: [],
    moves: [4, 7],
  },
  {
    title: "The Row end",
    text: "The last tile of a row cannot walk home, since its block holds the tile before it. Bring it under its home, and three turns do the rest.",
    side: 3,
    sequences: ["Row end"],
    moves: [4, 7],
  },
  {
    title: "The Column end",
    text: "The last two rows are done column by column. The lower tile of a column needs the Row end on its side.",
    side: 3,
    sequences: ["Column end"],
    moves: [4, 7],
  },
  {
    title: "The Swap",
    text: "Turning the last block never changes the order of its four tiles. The Swap exchanges the two at the bottom, and puts all others back.",
    side: 3,
    sequences: ["Swap"],
    moves: [6, 9],
  },
  {
    title: "A whole 3×3",
    text: "This board needs all three sequences. Try to name each move before you look at the arrow.",
    side: 3,
    sequences: ALL,
    moves: [14, 20],
  },
  {
    title: "A whole 4×4",
    text: "A larger board needs nothing new, only more of the same. With this you can sort one of any size.",
    side: 4,
    sequences: ALL,
    moves: [25, 40],
  },
];

/** The method's steps that have moves. There are none for a board that cannot be sorted. */
export function stepsOf(board: Puzzle): readonly MethodStep[] {
  const explanation = explain(board);
  return explanation.status === "solved" ? explanation.steps.filter(({ moves }) => moves.length > 0) : [];
}

/** Draws boards until one fits the lesson, which counts from 1. */
export function boardFor(lesson: number, seed: number): Puzzle {
  const { side, scramble, sequences, moves } = LESSONS[lesson - 1];
  const mixing = scramble ? { scramble } : { shuffle: true };
  for (let round = 0; ; round++) {
    const [board] = generate({ size: side, ...mixing, seed: (seed + round) >>> 0 });
    const steps = stepsOf(board);
    const used = new Set(steps.flatMap(({ sequence }) => sequence ?? []));
    const length = steps.reduce((sum, step) => sum + step.moves.length, 0);
    const hasItsSequences = used.size === sequences.length && sequences.every((name) => used.has(name));
    if (hasItsSequences && length >= moves[0] && length <= moves[1]) return board;
  }
}
