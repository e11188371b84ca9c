import { counted, InputError, quote } from "@gridwright/io-core";
import { type Answer, toAnswer } from "./puzzle.js";

/** The answers in the output of `formatJson`, one for each of `count` boards, each with its line. */
export function readJsonAnswers(
  count: number,
  output: string,
): { answer: Answer; caseNumber: number; line: number }[] {
  const lines = output
    .split(/\r\n?|\n/)
    .flatMap((text, index) => (text.trim() ? { text, line: index + 1 } : []));
  if (lines.length !== count)
    throw new InputError(
      `expected a line of JSON for each of ${counted(count, "board")}, found ${lines.length}`,
    );
  return lines.map(({ text, line }, index) => {
    const place = { caseNumber: index + 1, line };
    try {
      return { answer: toAnswer(JSON.parse(text.trim())), ...place };
    } catch (error) {
      throw new InputError(
        error instanceof InputError ? error.reason : `expected one whole JSON object, found ${quote(text)}`,
        place,
      );
    }
  });
}
