import { EXIT } from "../exit.js";
import { CASE_FLAG, type Flags } from "../flags.js";
import { readWith, requireOneStandardInput, STANDARD_INPUT } from "../io/input.js";
import { type Checker, checkerOf } from "../judge/checker.js";
import { casesToShow, Pictures, readVerdicts, type ShowFlags } from "../pictures.js";
import { type Context, FILE_ARGUMENT, type Verb } from "../verb.js";

export const SHOW_FLAGS: Flags<ShowFlags> = {
  svg: { usage: "--svg", help: "write an SVG picture of one case" },
  case: CASE_FLAG,
  solution: { usage: "--no-solution", help: "draw only the puzzle" },
};

/** What the help says of every problem's `show`. */
export const SHOW_HELP: Pick<Verb, "name" | "summary" | "arguments"> = {
  name: "show",
  summary: "draw the puzzle and its solution",
  arguments: [FILE_ARGUMENT, { usage: "[output]", help: "someone's output to draw, with its faults marked" }],
};

/** For a problem whose answers take no time. `checker` reads the output that is to be drawn. */
export function showVerb({ io, problem }: Context, checker: Checker = checkerOf(problem)): Verb<ShowFlags> {
  return {
    ...SHOW_HELP,
    examples: ["input.txt"],
    flags: SHOW_FLAGS,
    async run([file = STANDARD_INPUT, output], flags) {
      requireOneStandardInput(file, output);
      const cases = casesToShow(io, await readWith(io, file, problem.parse), flags);
      const pictures = new Pictures(io, problem, cases.puzzles, flags);
      if (!flags.solution) await pictures.printPuzzles();
      else if (output !== undefined)
        await pictures.printVerdicts(await readVerdicts(io, output, cases, checker));
      else await pictures.printAnswers(cases.puzzles.map((puzzle) => problem.solve(puzzle)));
      return EXIT.done;
    },
  };
}
