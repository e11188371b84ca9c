import * as pizza from "@gridwright/pizza";
import {
  ANSWER_FLAGS,
  type AnswerFlags,
  casesAndTime,
  formatAnswers,
  pickCases,
  reportUnanswered,
} from "../cases.js";
import { EXIT } from "../exit.js";
import { wholeNumber } from "../flags.js";
import { readWith, requireOneStandardInput, STANDARD_INPUT } from "../io/input.js";
import { type Io, note } from "../io/io.js";
import { casesToShow, Pictures, readVerdicts, type ShowFlags } from "../pictures.js";
import { searchWithin, TIME_FLAG, type Timed, whyUnknown } from "../time-limit.js";
import { type Context, FILE_ARGUMENT, type Verb } from "../verb.js";
import { bundleVerb } from "../verbs/bundle.js";
import { checkVerb } from "../verbs/check.js";
import { markVerb, packageVerb, statementVerb, stressVerb } from "../verbs/contest.js";
import { generateVerb } from "../verbs/generate.js";
import { SHOW_FLAGS, SHOW_HELP } from "../verbs/show.js";
import { validateVerb } from "../verbs/validate.js";
import { bookletVerb } from "./booklet.js";
import { generating } from "./generate.js";
import { checkerWithin, reportUnknown } from "./search.js";

export function verbs(context: Context): Verb[] {
  const { io } = context;
  const checking = { flags: {}, checkerFor: () => checkerWithin(io) };
  return [
    solveVerb(io),
    countVerb(io),
    explainVerb(io),
    bookletVerb(io),
    checkVerb<Timed>(context, {
      flags: { time: { ...TIME_FLAG, help: "fail if the true answers take longer than this to find" } },
      checkerFor: ({ time }) => checkerWithin(io, time),
    }),
    validateVerb(context),
    generateVerb(context, generating),
    showVerb(io),
    stressVerb(context, checking),
    markVerb(context, checking),
    statementVerb(context),
    packageVerb(context),
    bundleVerb(context),
  ];
}

function solveVerb(io: Io): Verb<Timed & AnswerFlags> {
  return {
    name: "solve",
    summary: "find the smallest board of each case",
    examples: ["clues.txt"],
    arguments: [FILE_ARGUMENT],
    flags: { time: TIME_FLAG, ...ANSWER_FLAGS },
    async run([file], flags) {
      const { puzzles, first } = pickCases(await readWith(io, file, pizza.parseLazily), flags.case);
      const answers = await searchWithin(io, puzzles, flags.time, pizza.solveAll);
      const exitCode = reportUnknown(io, answers, first);
      await io.print(formatAnswers(pizza.problem, answers, flags.format, first));
      if (flags.stats) note(io, casesAndTime(io, puzzles.length));
      return exitCode;
    },
  };
}

function countVerb(io: Io): Verb<Timed & Omit<AnswerFlags, "case"> & { readonly limit?: number }> {
  return {
    name: "count",
    summary: "count the boards of each case",
    examples: ["clues.txt --limit 2"],
    arguments: [FILE_ARGUMENT],
    flags: {
      time: TIME_FLAG,
      format: ANSWER_FLAGS.format,
      stats: ANSWER_FLAGS.stats,
      limit: {
        usage: "--limit <n>",
        help: "stop counting at this many",
        parse: wholeNumber(1, Number.MAX_SAFE_INTEGER),
      },
    },
    async run([file], { time, format, stats, limit }) {
      const all = await readWith(io, file, pizza.parseLazily);
      const counts = await searchWithin(io, all, time, (puzzles, options) =>
        pizza.countAll(puzzles, { ...options, limit }),
      );
      if (stats) note(io, casesAndTime(io, counts.length));
      const reasons = counts.map(
        ({ status, count }) => status === "unknown" && `at least ${count} boards so far: ${whyUnknown(io)}`,
      );
      const exitCode = reportUnanswered(io, reasons);
      const lines = counts.map(({ status, count }, index) => {
        // JSON has no limit on a number's digits, though JSON.stringify refuses a bigint.
        if (format === "json") return `{"case":${index + 1},"status":"${status}","count":${count}}\n`;
        return `${status === "unknown" ? "UNKNOWN" : count}\n`;
      });
      await io.print(lines.join(""));
      return exitCode;
    },
  };
}

function explainVerb(io: Io): Verb<Timed & AnswerFlags> {
  return {
    name: "explain",
    summary: "give the steps to the solution, or the clues that conflict",
    examples: ["clues.txt --case 1"],
    arguments: [FILE_ARGUMENT],
    flags: { time: TIME_FLAG, ...ANSWER_FLAGS },
    async run([file], flags) {
      const { puzzles, first } = pickCases(await readWith(io, file, pizza.parseLazily), flags.case);
      const explanations = await searchWithin(io, puzzles, flags.time, pizza.explainAll);
      if (flags.stats) note(io, casesAndTime(io, puzzles.length));
      const exitCode = reportUnknown(io, explanations, first);
      const texts = explanations.map((explanation, index) => {
        const number = first + index + 1;
        if (flags.format === "json") return `${JSON.stringify({ case: number, ...explanation })}\n`;
        const gap = index > 0 ? "\n" : "";
        return `${gap}Case ${number}\n${pizza.formatExplanation(puzzles[index], explanation)}`;
      });
      await io.print(texts);
      return exitCode;
    },
  };
}

function showVerb(io: Io): Verb<ShowFlags & Timed> {
  return {
    ...SHOW_HELP,
    examples: ["clues.txt", "clues.txt --no-solution --svg > sheet.svg", "clues.txt wrong-output.txt"],
    flags: { ...SHOW_FLAGS, time: TIME_FLAG },
    async run([file = STANDARD_INPUT, output], flags) {
      requireOneStandardInput(file, output);
      const cases = casesToShow(io, await readWith(io, file, pizza.parseLazily), flags);
      const pictures = new Pictures(io, pizza.problem, cases.puzzles, flags);
      if (!flags.solution) {
        await pictures.printPuzzles();
        return EXIT.done;
      }
      if (output !== undefined) {
        await pictures.printVerdicts(await readVerdicts(io, output, cases, checkerWithin(io, flags.time)));
        return EXIT.done;
      }
      const answers = await searchWithin(io, cases.puzzles, flags.time, pizza.solveAll);
      const exitCode = reportUnknown(io, answers, cases.first);
      await pictures.printAnswers(answers);
      return exitCode;
    },
  };
}
