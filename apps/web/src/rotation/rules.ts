import { counted } from "@gridwright/io-core";
import { type Answer, applyMoves, check, MoveList, type Puzzle, parse, problem } from "@gridwright/rotation";
import { reduced } from "@gridwright/rotation/internal";
import * as v from "valibot";
import { Count } from "../model/records.js";
import type { Rules } from "../model/rules.js";
import type { UndoLog } from "../model/undo-log.js";
import { LESSONS } from "./lessons.js";
import { better, type Line, lineOf, NO_MOVES, solutionOf } from "./lines.js";

/** The seconds that the cases of a download share. */
const FILE_SECONDS = 7;
const NO_LIMIT = { maxMoves: Number.POSITIVE_INFINITY };

const Packed = v.custom<Uint32Array>((value) => value instanceof Uint32Array);

/** A restart, one turn of the player's, or the solver's turns up to where the player took over. `help` is what lit a turn's arrow. */
const Action = v.union([
  v.literal("restart"),
  v.object({
    moves: Packed,
    isSolvers: v.optional(v.boolean()),
    help: v.optional(v.picklist(["hint", "method"])),
  }),
]);
export type Action = v.InferOutput<typeof Action>;

export interface Aid {
  /** What the latest search from a position of this game found. */
  readonly line?: Line;
  /** While the solution is shown: the solver's moves that have been watched, after the player's. */
  readonly watched?: Uint32Array;
  /** Whether the method is on show. Until the player says, it is in a lesson and not elsewhere. */
  readonly showsMethod?: boolean;
}
const Aid = v.object({
  line: v.optional(v.object({ moves: Packed, from: Count, lowerBound: Count })),
  watched: v.optional(Packed),
  showsMethod: v.optional(v.boolean()),
});

/** With no `par`, `scramble` or `lesson`, the board is shuffled. */
const Level = v.object({
  rows: Count,
  cols: Count,
  block: Count,
  orientable: v.boolean(),
  rowsOnly: v.boolean(),
  par: v.optional(Count),
  scramble: v.optional(Count),
  lesson: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(LESSONS.length))),
});
export type Level = v.InferOutput<typeof Level>;

const StoredAnswer = v.variant("status", [
  v.object({ status: v.literal("solved"), moves: v.object({ packed: Packed }), lowerBound: Count }),
  v.object({ status: v.literal("impossible"), reason: v.optional(v.string()) }),
]);

export const solves = (puzzle: Puzzle, moves: MoveList): boolean => check(puzzle, moves, NO_LIMIT).ok;

/** All the moves since the last restart, and how many of them came from the solver, from hints and from the method. */
export interface Path {
  readonly path: MoveList;
  readonly solvers: number;
  readonly hinted: number;
  readonly taught: number;
}

export function pathOf(actions: readonly Action[]): Path {
  const turns = actions.slice(actions.lastIndexOf("restart") + 1).filter((action) => action !== "restart");
  return {
    path: NO_MOVES.concat(...turns.map(({ moves }) => new MoveList(moves))),
    solvers: turns.reduce((sum, { moves, isSolvers }) => sum + (isSolvers ? moves.length : 0), 0),
    hinted: turns.filter(({ help }) => help === "hint").length,
    taught: turns.filter(({ help }) => help === "method").length,
  };
}

/** Version 0.2 could store a solution that rocked one block to and fro. The player's own moves stay as they were made. */
function mendLog({ steps, done }: UndoLog<Action>): UndoLog<Action> {
  const mended = (actions: readonly Action[]): Action[] =>
    actions.flatMap((action): Action[] => {
      if (action === "restart" || !action.isSolvers) return [action];
      const moves = reduced(action.moves);
      return moves.length > 0 ? [{ moves, isSolvers: true }] : [];
    });
  const made = mended(steps.slice(0, done));
  return { steps: [...made, ...mended(steps.slice(done))], done: made.length };
}

function mendLine({ moves, from, lowerBound }: Line): Line {
  const given = new MoveList(reduced(moves.subarray(0, from)));
  return lineOf(given, solutionOf(new MoveList(reduced(moves.subarray(from))), lowerBound));
}

export function describeMode({
  rows,
  cols,
  block,
  orientable,
  rowsOnly,
}: Omit<Level, "par" | "scramble">): string {
  const modes = [
    block > 2 && `${block}×${block} blocks`,
    orientable && "orientable",
    rowsOnly && "rows only",
  ];
  return [`${rows}×${cols}`, ...modes].filter(Boolean).join(", ");
}

export function describeDepth({ par, scramble, lesson }: Pick<Level, "par" | "scramble" | "lesson">): string {
  if (lesson) return `lesson ${lesson}`;
  if (par) return `par ${par}`;
  return scramble ? counted(scramble, "random move") : "shuffled";
}

export function levelOfLesson(lesson: number): Level {
  const { side } = LESSONS[lesson - 1];
  return { rows: side, cols: side, block: 2, orientable: false, rowsOnly: false, lesson };
}

export const rules: Rules<Puzzle, Action, Aid, Answer, Level> = {
  problem,
  first: "1\n3 3\n4 1 3\n7 6 9\n8 5 2\n",
  firstLevel: { rows: 3, cols: 3, block: 2, orientable: false, rowsOnly: false, par: 5 },
  reviveMoves(puzzle, stored) {
    // With the restarts left out, every stored move is tried on the board.
    const turns = v.parse(v.array(Action), stored).filter((action) => action !== "restart");
    applyMoves(puzzle, pathOf(turns).path);
  },
  mendLog,
  reviveAid(puzzle, stored) {
    const { line, watched, showsMethod } = v.parse(Aid, stored);
    if (watched) applyMoves(puzzle, new MoveList(watched));
    return {
      showsMethod,
      watched: watched && reduced(watched),
      line: line && solves(puzzle, new MoveList(line.moves)) ? mendLine(line) : undefined,
    };
  },
  reviveAnswer(puzzle, stored) {
    const answer = v.parse(StoredAnswer, stored);
    if (!check(puzzle, answer, NO_LIMIT).ok) throw new Error("the answer is wrong");
    return answer.status === "solved"
      ? solutionOf(new MoveList(reduced(answer.moves.packed)), answer.lowerBound)
      : answer;
  },
  reviveLevel: (stored) => v.parse(Level, stored),
  isSolved: (puzzle, actions) => solves(puzzle, pathOf(actions).path),
  better,
  describe: ({ rows, cols, block = 2, facings, repeats }) =>
    describeMode({ rows, cols, block, orientable: facings !== undefined, rowsOnly: repeats === true }),
  describeLevel: describeDepth,
  describeProgress(puzzle, actions) {
    const { path } = pathOf(actions);
    const strays = misplaced(applyMoves(puzzle, path)).filter(Boolean).length;
    const moves = counted(path.length, "move");
    return strays === 0 ? moves : `${moves}, ${counted(strays, "tile")} out of place`;
  },
  notesOn: (text, onNote) => parse(text, { onNote }),
  scoring: {
    meaning:
      "Points are 100 × (bound + 1) / (moves + 1), as a problem package gives them. The bound comes from how far the tiles are from home, and often no solution meets it.",
    compare({ length, score = 0 }, best) {
      if (best.status !== "solved") return undefined;
      const moves = best.moves.length;
      const gain = length === undefined ? 0 : Math.max(0, (score * (length - moves)) / (moves + 1));
      return { moves, gain };
    },
  },
  secondsFor: (cases) => Math.min(cases, FILE_SECONDS),
};

/** For each cell, whether its tile is out of place or turned. */
export function misplaced({ tiles, facings, repeats }: Puzzle): boolean[] {
  const goal = repeats ? [...tiles].sort((a, b) => a - b) : undefined;
  return tiles.map((tile, cell) => tile !== (goal?.[cell] ?? cell + 1) || Boolean(facings?.[cell]));
}
