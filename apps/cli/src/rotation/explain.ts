import * as rotation from "@gridwright/rotation";
import { requireExplainable } from "@gridwright/rotation/internal";
import { ANSWER_FLAGS, type AnswerFlags, pickCases, reportUnanswered } from "../cases.js";
import type { Io } from "../io/io.js";
import { FILE_ARGUMENT, type Verb } from "../verb.js";
import { Reader } from "./reader.js";
import { whyUnreachable } from "./report.js";

/** Longer lines of prose are hard to read. */
const MAX_WIDTH = 100;

export function explainVerb(io: Io): Verb<Omit<AnswerFlags, "stats">> {
  return {
    name: "explain",
    summary: "sort each board by a method that you can learn, step by step",
    examples: ["board.txt"],
    arguments: [FILE_ARGUMENT],
    flags: { format: ANSWER_FLAGS.format, case: ANSWER_FLAGS.case },
    async run([file], flags) {
      const { all, puzzles, first } = pickCases(await new Reader(io, {}).readCases(file), flags.case);
      for (const [index, puzzle] of puzzles.entries()) requireExplainable(puzzle, first + index + 1);
      const { color, width } = io.screenOf("stdout");
      const screen = { color, width: width && Math.min(MAX_WIDTH, width) };
      const reasons: (string | false)[] = [];

      // One board at a time, since the steps of a whole contest file would not fit in memory.
      function* texts(): Iterable<string> {
        for (const [index, puzzle] of puzzles.entries()) {
          const number = first + index + 1;
          const explanation = rotation.explain(puzzle);
          reasons.push(explanation.status === "impossible" && whyUnreachable(explanation));
          if (flags.format === "json") yield `${JSON.stringify({ case: number, ...explanation })}\n`;
          else {
            if (all.length > 1) yield `${index > 0 ? "\n" : ""}Case ${number}\n`;
            yield rotation.formatExplanation(puzzle, explanation, screen);
          }
        }
      }
      await io.print(texts());
      return reportUnanswered(io, reasons, first);
    },
  };
}
