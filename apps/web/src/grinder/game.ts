import { type Answer, check, type Puzzle, problem } from "@gridwright/grinder";
import * as v from "valibot";
import type { Play } from "../model/play.js";

/** Belts can be laid on a floor of up to this many cells a side. */
export const MAX_LAID_SIDE = 40;
/** A larger floor is quicker to lay again than to store. */
const MAX_KEPT_CELLS = 100_000;
export const EMPTY = ".";

/** The floor as the contest writes it, with `EMPTY` where no belt is laid. It is "" if none can be. */
export type Game = string;

const StoredAnswer = v.variant("status", [
  v.object({ status: v.literal("solved"), floor: v.string() }),
  v.object({ status: v.literal("impossible") }),
]);

export function bareFloor({ rows, cols }: Puzzle): Game {
  if (Math.max(rows, cols) > MAX_LAID_SIDE) return "";
  return `${EMPTY.repeat(cols - 1)}*${`\n${EMPTY.repeat(cols)}`.repeat(rows - 1)}`;
}

export const play: Play<Puzzle, Game, Answer> = {
  problem,
  newGame: bareFloor,
  reviveGame(puzzle, stored) {
    const floor = v.parse(v.string(), stored);
    if (floor.replace(/[URDL]/g, EMPTY) !== bareFloor(puzzle)) throw new Error("the floor has another shape");
    return floor;
  },
  reviveAnswer(puzzle, stored) {
    const answer = v.parse(StoredAnswer, stored);
    if (!check(puzzle, answer).ok) throw new Error("the answer is wrong");
    return answer;
  },
  // All right floors are as good as each other, and the latest is the one on screen.
  better: (kept, found) => (found.status === "solved" && found.floor.length > MAX_KEPT_CELLS ? kept : found),
};

export const cellsOf = (floor: Game): string => floor.replaceAll("\n", "");

/** The grinder's own cell takes no belt. */
export function withCell(floor: Game, cols: number, cell: number, belt: string): Game {
  const at = cell + Math.floor(cell / cols);
  return floor[at] === "*" ? floor : floor.slice(0, at) + belt + floor.slice(at + 1);
}

/** Lays belts from one cell to another, first across and then up or down. */
export function withTrack(floor: Game, cols: number, from: number, to: number): Game {
  let laid = floor;
  for (let cell = from; cell !== to; ) {
    const across = Math.sign((to % cols) - (cell % cols));
    laid = withCell(laid, cols, cell, across ? (across > 0 ? "R" : "L") : to > cell ? "D" : "U");
    cell += across || Math.sign(to - cell) * cols;
  }
  return laid;
}

/** One way from the bottom-left cell to the grinder, up and then across. By cell: its belt, and whether there is none left for it. */
export function shortestWay({
  rows,
  cols,
  up,
  right,
}: Puzzle): Map<number, { belt: string; isMissing: boolean }> {
  const climb = Array.from(
    { length: rows - 1 },
    (_, step) => [(rows - 1 - step) * cols, { belt: "U", isMissing: step >= up }] as const,
  );
  const cross = Array.from(
    { length: cols - 1 },
    (_, step) => [step, { belt: "R", isMissing: step >= right }] as const,
  );
  return new Map<number, { belt: string; isMissing: boolean }>([...climb, ...cross]);
}
