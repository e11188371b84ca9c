import { counted, grouped } from "@gridwright/io-core";
import * as rotation from "@gridwright/rotation";
import { describeSummary } from "@gridwright/rotation/internal";
import { type Cases, reportUnanswered } from "../cases.js";
import { type Io, note } from "../io/io.js";
import { describeCase } from "./checker.js";
import { type Case, targetsOf } from "./reader.js";

/** After this many warnings, the rest are only counted. */
const MAX_WARNINGS = 10;

type Answers = readonly (rotation.Answer | undefined)[];

const UNANSWERED = "interrupted before its first solution";

export const whyUnreachable = ({ reason }: rotation.Impossible): string =>
  `the board is unreachable: ${reason}`;

/** Writes the summary on standard error, if `--stats` or a terminal calls for one. */
export function summarize(io: Io, { puzzles, first }: Cases<Case>, answers: Answers, stats = false): void {
  if (stats) {
    const lines = answers.map(
      (answer, index) => `case ${first + index + 1}: ${describe(answer, describeCase(puzzles[index]).bound)}`,
    );
    note(io, lines.join("\n"));
  }
  if (stats || io.screenOf("stderr").isTerminal) note(io, summaryOf(io, puzzles, answers));
}

export function describeProgress({ finished, moves, lowerBound }: rotation.Progress, boards: number): string {
  const done = boards > 1 ? `${grouped(finished)} of ${grouped(boards)} boards done, ` : "";
  if (moves === 0) return `${done}looking for a first solution`;
  return `${done}best ${counted(moves, "move")}, at least ${grouped(lowerBound)} needed`;
}

/** Returns a listener that writes a line for each board's first solution, and for each shorter one. */
export function logImprovements(io: Io, first: number): (index: number, answer: rotation.Answer) => void {
  const fewest = new Map<number, number>();
  return (index, answer) => {
    if (answer.status !== "solved" || answer.moves.length === fewest.get(index)) return;
    fewest.set(index, answer.moves.length);
    note(
      io,
      `${io.elapsed().toFixed(2)} s: case ${first + index + 1}: ${counted(answer.moves.length, "move")}`,
    );
  };
}

/** What the search has proven is not called a bound, since that is the name of the measure in moves/bound. */
const describeProof = ({ shortest, lowerBound }: rotation.Solution): string =>
  shortest ? "proven shortest" : `at least ${grouped(lowerBound)} needed, not proven shortest`;

function describe(answer: rotation.Answer | undefined, bound: number): string {
  if (!answer) return UNANSWERED;
  if (answer.status === "impossible") return "unreachable";
  return `${counted(answer.moves.length, "move")}, bound ${grouped(bound)}, ${describeProof(answer)}`;
}

function summaryOf(io: Io, puzzles: readonly Case[], answers: Answers): string {
  const lengths = answers.map((each) => (each?.status === "solved" ? each.moves.length : undefined));
  const summary = rotation.summarize(puzzles, lengths, undefined, targetsOf(puzzles));
  const proven = answers.filter((each) => each?.status === "solved" && each.shortest).length;
  const quality = `${describeSummary(summary)}, ${grouped(proven)} proven shortest`;
  return `${counted(puzzles.length, "board")} in ${io.elapsed().toFixed(2)} s: ${quality}`;
}

/** Names the boards that are unreachable, unproven under `--optimal`, or past the contest's limit. Returns the exit code. */
export function reportShortfalls(
  io: Io,
  { puzzles, first }: Cases<Case>,
  answers: Answers,
  optimal = false,
): number {
  const reasons = answers.map((each) => {
    if (!each) return UNANSWERED;
    if (each.status === "impossible") return whyUnreachable(each);
    if (!optimal || each.shortest) return false;
    return `the search was stopped at ${counted(each.moves.length, "move")}, ${describeProof(each)}`;
  });
  const exitCode = reportUnanswered(io, reasons, first);
  const warnings = answers.flatMap((each, index) => {
    const limit = rotation.moveLimit(puzzles[index], puzzles[index].target);
    return each?.status === "solved" && each.moves.length > limit
      ? `warning: case ${first + index + 1}: ${grouped(each.moves.length)} moves are more than the contest's limit of ${grouped(limit)}`
      : [];
  });
  for (const warning of warnings.slice(0, MAX_WARNINGS)) note(io, warning);
  if (warnings.length > MAX_WARNINGS)
    note(io, `warning: and so are those of ${counted(warnings.length - MAX_WARNINGS, "more case")}`);
  return exitCode;
}
