import { grouped } from "@gridwright/io-core";
import { ANSWER_FLAGS, type AnswerFlags, casesAndTime, formatAnswers, pickCases } from "../cases.js";
import { EXIT } from "../exit.js";
import { readSource, within } from "../io/input.js";
import { note } from "../io/io.js";
import { type Context, FILE_ARGUMENT, type Verb } from "../verb.js";

/** For a problem whose answers take no time. */
export function solveVerb({ io, problem }: Context): Verb<AnswerFlags> {
  return {
    name: "solve",
    summary: "answer each case",
    examples: ["input.txt"],
    arguments: [FILE_ARGUMENT],
    flags: ANSWER_FLAGS,
    async run([file], flags) {
      const source = await readSource(io, file);
      // From text to text a solver need keep no case, which on a large file takes longer than solving it.
      if (flags.format === "text" && flags.case === undefined && !flags.stats) {
        await io.print(within(source, problem.solveText));
        return EXIT.done;
      }
      const { puzzles, first } = pickCases(within(source, problem.parse), flags.case);
      const answers = puzzles.map((puzzle) => problem.solve(puzzle));
      await io.print(formatAnswers(problem, answers, flags.format, first));
      if (flags.stats) {
        const impossible = answers.filter(({ status }) => status === "impossible").length;
        note(io, `${casesAndTime(io, answers.length)}, ${grouped(impossible)} of them impossible`);
      }
      return EXIT.done;
    },
  };
}
