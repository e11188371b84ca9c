import { Random } from "@gridwright/io-core";
import { attempt } from "./attempt/attempt.js";
import { defaultSeconds, makeSchedule, printTime, timeAt } from "./batch/schedule.js";
import { wallClock, wallTime } from "./clock.js";
import { TINY_CELLS, tinyAnswer } from "./exact/tiny-table.js";
import { type Answer, type Puzzle, requireSeconds, solution, toBoard } from "./puzzle.js";
import { lowerBound } from "./rules/bounds.js";

export { format } from "./format.js";
export { parseContest } from "./read-boards.js";

/** More time than this for one attempt gains little, in microseconds. */
const MAX_ATTEMPT_TIME = 1e6;

/**
 * Solves a batch on this thread with one attempt at each board, and leaves time to print the answers.
 * It has no exact search and no threads, so a program that imports nothing else stays small.
 */
export function solveQuickly(
  puzzles: readonly Puzzle[],
  options: { readonly seconds?: number } = {},
): Answer[] {
  const start = wallTime();
  requireSeconds(options.seconds);
  const boards = puzzles.map((puzzle) => toBoard(puzzle));
  const schedule = makeSchedule(boards);
  const deadline = start + 1e6 * (options.seconds ?? defaultSeconds(schedule)) - printTime(schedule);
  const clock = wallClock(deadline);
  const random = new Random(0);
  const answers: Answer[] = new Array(boards.length);
  for (const [position, index] of schedule.order.entries()) {
    const board = boards[index];
    if (board.homes.length <= TINY_CELLS) {
      answers[index] = tinyAnswer(board);
    } else {
      const time = Math.min(MAX_ATTEMPT_TIME, timeAt(schedule, position, deadline - clock.now(), 1));
      answers[index] = solution(attempt(board, time, clock, random), lowerBound(board));
    }
  }
  return answers;
}
