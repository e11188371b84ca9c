import type { Desk } from "./desk.js";
import { revived } from "./play.js";

export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** Opens dropped files: input as input, and then what can only be an output as that. Says whether there was one. */
export function openDropped(desk: Desk, files: readonly NamedText[]): boolean {
  const { problem } = desk.play;
  const inputs = files.filter(({ text }) => revived(() => problem.parse(text)));
  for (const { name, text } of inputs) desk.open(name, text);
  const other = files.find((file) => !inputs.includes(file));
  if (!other) return false;
  // Bad input can start as an output does, so every case must have an answer that can be read.
  const isOutput =
    inputs.length > 0 || revived(() => problem.parseAnswers(desk.shown.puzzles, other.text)) !== undefined;
  if (isOutput) desk.openOutput(other.name, other.text);
  else if (!desk.open(other.name, other.text) && desk.notice.value)
    desk.notice.value = {
      ...desk.notice.value,
      text: `${desk.notice.value.text}. If it is an output, drop it on "Check an output".`,
    };
  return isOutput;
}
