import * as rotation from "@gridwright/rotation";
import { EXIT } from "../exit.js";
import { requireOneStandardInput, STANDARD_INPUT } from "../io/input.js";
import type { Io } from "../io/io.js";
import { checkerOf } from "../judge/checker.js";
import { casesToShow, Pictures, readVerdicts, type ShowFlags } from "../pictures.js";
import type { Verb } from "../verb.js";
import { SHOW_FLAGS, SHOW_HELP } from "../verbs/show.js";
import { type Case, Reader, targetsOf } from "./reader.js";
import { SEARCH_FLAGS, type SearchFlags, search } from "./search.js";
import { stepThrough } from "./steps.js";

interface SteppingFlags extends ShowFlags, SearchFlags {
  readonly step?: boolean;
}

/** Draws each board on the way to its own target. */
const renderer = {
  renderSvg: (board: Case, answer?: rotation.Answer, options?: rotation.SvgOptions): string =>
    rotation.renderSvg(board, answer, { ...options, target: board.target }),
  renderText: (board: Case, answer?: rotation.Answer, options?: rotation.TextOptions): string =>
    rotation.renderText(board, answer, { ...options, target: board.target }),
};

export function showVerb(io: Io): Verb<SteppingFlags> {
  return {
    ...SHOW_HELP,
    examples: ["board.txt --step", "board.txt --svg > board.svg", "boards.txt wrong-output.txt"],
    flags: {
      ...SHOW_FLAGS,
      ...SEARCH_FLAGS,
      step: { usage: "--step", help: "go through the solution move by move", conflicts: ["svg", "solution"] },
    },
    run: ([file = STANDARD_INPUT, output], flags) => show(io, file, output, flags),
  };
}

async function show(io: Io, file: string, output: string | undefined, flags: SteppingFlags): Promise<number> {
  requireOneStandardInput(file, output);
  const all = await new Reader(io, flags).readCases(file);
  const cases = flags.step ? casesToShow(io, all, flags, 1) : casesToShow(io, all, flags);
  const pictures = new Pictures(io, renderer, cases.puzzles, flags);
  if (!flags.solution) {
    await pictures.printPuzzles();
    return EXIT.done;
  }
  if (output !== undefined) {
    const verdicts = await readVerdicts(io, output, cases, checkerOf(rotation.problem, targetsOf(all)));
    const { answer } = verdicts[0];
    if (flags.step && answer?.status === "solved") return stepThrough(io, cases.puzzles[0], answer.moves);
    await pictures.printVerdicts(verdicts);
    return EXIT.done;
  }
  const { answers, exitCode } = await search(io, cases, flags, { waited: io.elapsed() });
  const [answer] = answers;
  if (flags.step && answer?.status === "solved")
    return (await stepThrough(io, cases.puzzles[0], answer.moves)) || exitCode;
  await pictures.printAnswers(answers);
  return exitCode;
}
