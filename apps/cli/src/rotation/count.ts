import { counted, grouped } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { inShort } from "@gridwright/rotation/internal";
import { ANSWER_FLAGS, type AnswerFlags, casesAndTime, pickCases, reportUnanswered } from "../cases.js";
import { type Io, note } from "../io/io.js";
import { searchWithin, TIME_FLAG, type Timed, whyUnknown } from "../time-limit.js";
import { FILE_ARGUMENT, type Verb } from "../verb.js";
import { Reader, RULE_FLAGS, type RuleFlags, targetsOf } from "./reader.js";
import { whyUnreachable } from "./report.js";

interface CountFlags extends Timed, RuleFlags, AnswerFlags {
  readonly list?: boolean;
}

export function countVerb(io: Io): Verb<CountFlags> {
  return {
    name: "count",
    summary: "count the shortest solutions of each board",
    examples: ["board.txt", "board.txt --list"],
    arguments: [FILE_ARGUMENT],
    flags: {
      list: { usage: "--list", help: "print the solutions too" },
      time: TIME_FLAG,
      ...RULE_FLAGS,
      ...ANSWER_FLAGS,
    },
    async run([file], flags) {
      const { puzzles, first } = pickCases(await new Reader(io, flags).readCases(file), flags.case);
      const counts = await searchWithin(io, puzzles, flags.time, (boards, options) =>
        rotation.countAll(boards, { ...options, ...targetsOf(boards), list: flags.list }),
      );
      await io.print(piecesOf(counts, first, flags.format === "json" ? asJson : asText));
      if (flags.stats) note(io, casesAndTime(io, counts.length));
      return reportUnanswered(
        io,
        counts.map((count) => shortfallOf(io, count)),
        first,
      );
    },
  };
}

type Writer = (count: rotation.Count, number: number) => Iterable<string>;

function* piecesOf(counts: readonly rotation.Count[], first: number, write: Writer): Iterable<string> {
  for (const [index, count] of counts.entries()) yield* write(count, first + index + 1);
}

const solutionsOf = (count: rotation.Count): rotation.MoveList[] | undefined =>
  count.status === "impossible" ? undefined : count.solutions;

/** A list goes out piece by piece, since it can be too long for one string. */
function* asJson(count: rotation.Count, number: number): Iterable<string> {
  const solutions = solutionsOf(count);
  const head = JSON.stringify({ case: number, ...count, solutions: undefined });
  if (!solutions) return yield `${head}\n`;
  yield `${head.slice(0, -1)},"solutions":[`;
  for (const [index, moves] of solutions.entries()) yield (index > 0 ? "," : "") + JSON.stringify(moves);
  yield "]}\n";
}

function* asText(count: rotation.Count, number: number): Iterable<string> {
  yield `case ${number}: ${describe(count)}\n`;
  for (const moves of solutionsOf(count) ?? []) yield `  ${inShort(moves).join("  ") || "(no moves)"}\n`;
}

function describe(count: rotation.Count): string {
  if (count.status === "impossible") return "unreachable";
  if (count.status === "counted")
    return `${counted(count.count, "shortest solution")}, of ${counted(count.length, "move")}`;
  if (count.atLeast === 0) return `unknown, at least ${counted(count.lowerBound, "move")} needed`;
  return `unknown, at least ${counted(count.atLeast, "shortest solution")}, of ${counted(count.lowerBound, "move")}`;
}

function shortfallOf(io: Io, count: rotation.Count): string | false {
  if (count.status === "impossible") return whyUnreachable(count);
  if (count.status === "unknown") return `the count is not finished: ${whyUnknown(io)}`;
  const listed = count.solutions?.length ?? count.count;
  return listed < count.count && `the list holds only the first ${grouped(listed)} solutions`;
}
