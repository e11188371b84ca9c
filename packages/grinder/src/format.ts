import { encodeChunks, encodeJsonLines } from "@gridwright/io-core";
import { type Answer, floorOf, type Puzzle } from "./puzzle.js";

/**
 * The contest's output, in chunks. Throws an `InputError` for what is no answer.
 *
 * @example for (const chunk of format([solve(puzzle)])) process.stdout.write(chunk);
 */
export function format(answers: Iterable<Answer>): Iterable<Uint8Array> {
  return encodeChunks(
    answers,
    (answer, index) => `${index > 0 ? "\n" : ""}${floorOf(answer) ?? "impossible"}\n`,
  );
}

/**
 * One JSON object a line, in chunks: `case`, `status`, and `floor` if there is one. Throws an `InputError` for what is
 * no answer.
 *
 * @example for (const chunk of formatJson([solve(puzzle)])) process.stdout.write(chunk);
 */
export function formatJson(answers: Iterable<Answer>, firstCase = 1): Iterable<Uint8Array> {
  return encodeJsonLines(answers, firstCase, floorOf);
}

/**
 * Contest input for these puzzles.
 *
 * @example formatInput(generate({ count: 3 }))
 */
export function formatInput(puzzles: readonly Puzzle[]): string {
  const lines = puzzles.map(
    ({ rows, cols, up, right, down, left }) => `${rows} ${cols} ${up} ${right} ${down} ${left}\n`,
  );
  return `${puzzles.length}\n${lines.join("")}`;
}
