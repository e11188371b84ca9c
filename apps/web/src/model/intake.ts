import type { Problem } from "@gridwright/io-core";
import { describeFault, failure } from "./notice.js";
import type { Place } from "./page.js";
import { revived } from "./rules.js";
import type { Workspace } from "./workspace.js";

/** A file that has been read. One that is too large to be an input has only its bytes. */
export interface OpenedFile {
  readonly name: string;
  readonly text?: string;
  /** What to keep if it is an output. */
  readonly asOutput: string | Blob;
}

/** Opens files that were dropped on the page: one puzzle in Play, and all else in Check. What is no input is taken for an output. */
export function openDropped(workspace: Workspace, place: Place, files: readonly OpenedFile[]): void {
  const { rules, page, games, checks } = workspace;
  const { problem } = rules;
  // An output of three moves can also be read as a pasted board, though nobody would write a board so.
  const puzzlesIn = (text = ""): readonly unknown[] | undefined => {
    const puzzles = revived(() => problem.parse(text));
    return puzzles?.length === 1 && revived(() => problem.parseAnswers(puzzles, text)) ? undefined : puzzles;
  };
  const read = files.map((file) => ({ ...file, puzzles: puzzlesIn(file.text) }));
  const inputs = read.filter(({ puzzles }) => puzzles);
  const others = read.filter(({ puzzles }) => !puzzles);
  if (others.length > 1) {
    page.notice.value = failure(
      `Drop one input and one output at a time: neither ${others[0].name} nor ${others[1].name} is an input.`,
    );
    return;
  }
  if (place === "play" && files.length === 1 && inputs[0]?.puzzles?.length === 1) {
    games.start(inputs[0].puzzles[0], { file: inputs[0].name });
    const notes: string[] = [];
    rules.notesOn?.(inputs[0].text ?? "", (note) => notes.push(`Note: ${note}.`));
    page.notice.value = notes.length > 0 ? { text: notes.join(" ") } : undefined;
    return;
  }
  const [other] = others;
  // Bad input can start as an output does, so every case must have an answer that can be read.
  const answers = (puzzles: readonly unknown[]): boolean =>
    puzzles.length > 0 && revived(() => problem.parseAnswers(puzzles, other.text ?? "")) !== undefined;
  if (other && inputs.length === 0 && place === "play" && answers([games.current.puzzle]))
    checks.setInput(games.current.text, games.current.item.value.name);
  else if (
    other &&
    inputs.length === 0 &&
    typeof other.asOutput === "string" &&
    !answers(checks.reading.puzzles)
  ) {
    page.notice.value = failure(
      `${other.name} is no input. ${faultOf(problem, other.asOutput)}. If it is an output, drop it on the output's box in Check.`,
    );
    return;
  }
  page.goTo("check");
  for (const { name, text = "" } of inputs) checks.setInput(text, name);
  if (other) checks.setOutput(other.asOutput, other.name);
  if (other && other.text === undefined && checks.reading.puzzles.length === 0)
    page.notice.value = {
      text: `${other.name} is too large for an input here, so it is taken for an output.`,
    };
}

export function faultOf(problem: Pick<Problem, "parse">, text: string): string | undefined {
  try {
    problem.parse(text);
    return undefined;
  } catch (error) {
    return describeFault(error).text;
  }
}
