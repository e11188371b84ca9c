import { InputError, type Problem } from "@gridwright/io-core";
import { PASTED } from "./checks.js";
import { describeFault, dismiss, failure } from "./notice.js";
import type { Place } from "./page.js";
import { revived } from "./rules.js";
import type { Workspace } from "./workspace.js";

/** A larger input would hold the page up while it is read. An output is judged in a worker, and may be as large as for the command. */
export const MAX_INPUT_BYTES = 16 * 2 ** 20;

export const tooLarge = (name: string): string =>
  `${name} is larger than the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB for an input. Use the command line for it.`;

/** A file that has been read. One that is too large to be an input has only its bytes. */
export interface OpenedFile {
  readonly name: string;
  readonly text?: string;
  /** What to keep if it is an output. */
  readonly asOutput: string | Blob;
}

export const pasted = (text: string): OpenedFile => ({ name: PASTED, text, asOutput: text });

/** With its cases, or with none if it is no valid input. */
type Read = OpenedFile & { readonly puzzles: readonly unknown[] };

const withCases = (problem: Problem, file: OpenedFile): Read => ({
  ...file,
  puzzles: revived(() => problem.parse(file.text ?? "")) ?? [],
});

/** How much of a text can be read as answers to these puzzles, right or wrong. */
function answered(problem: Problem, puzzles: readonly unknown[], text = ""): "all" | "some" | "none" {
  if (puzzles.length === 0) return "none";
  try {
    problem.parseAnswers(puzzles, text);
    return "all";
  } catch (error) {
    return error instanceof InputError && (error.caseNumber ?? 0) > 1 ? "some" : "none";
  }
}

/**
 * Opens files that were dropped outside the boxes of Check, or text that was pasted there. A valid input is an input, unless it
 * can be read as the answers to one. All else is an output.
 */
export function openDropped(workspace: Workspace, place: Place, files: readonly OpenedFile[]): void {
  const { rules, page, games, checks } = workspace;
  const { problem } = rules;
  const onShow = place === "play" ? [games.current.puzzle] : checks.reading.puzzles;
  const read = files.map((file) => withCases(problem, file));
  // Its own cases count too: an output of three moves is also a board, though nobody would write a board so.
  const questions = [onShow, ...read.map(({ puzzles }) => puzzles)];
  const inputs = read.filter(
    ({ puzzles, text }) =>
      puzzles.length > 0 && !questions.some((each) => answered(problem, each, text) === "all"),
  );
  const outputs = read.filter((file) => !inputs.includes(file));
  const [output] = outputs;
  dismiss(page.notice);
  if (outputs.length > 1)
    page.notice.value = failure(
      `Drop one input and one output at a time: neither ${output.name} nor ${outputs[1].name} is an input.`,
    );
  else if (read.length > 1) openInCheck(workspace, inputs, output);
  else if (place === "play") openInPlay(workspace, read[0], output !== undefined);
  else if (output) openOutput(workspace, output);
  else if (answered(problem, onShow, inputs[0].text) === "some")
    page.notice.value = failure(
      `${inputs[0].name} could be an input, or an output for some of these cases. Put it in the box that it is meant for.`,
    );
  else openInCheck(workspace, inputs);
}

/** Opens what the user has said is a puzzle, though it may read as an answer too. */
export function openPuzzle(workspace: Workspace, file: OpenedFile): void {
  dismiss(workspace.page.notice);
  openInPlay(workspace, withCases(workspace.rules.problem, file), false);
}

function openInCheck({ page, checks }: Workspace, inputs: readonly OpenedFile[], output?: OpenedFile): void {
  page.goTo("check");
  for (const { name, text = "" } of inputs) checks.setInput(text, name);
  if (output) checks.setOutput(output.asOutput, output.name);
}

/** One puzzle is played. Several, or the answers to the game or to the input of Check, go to Check. */
function openInPlay(workspace: Workspace, file: Read, isOutput: boolean): void {
  const { rules, page, games, checks } = workspace;
  const { name, text, puzzles } = file;
  const answers = (cases: readonly unknown[]): boolean => answered(rules.problem, cases, text) === "all";
  if (text === undefined) page.notice.value = failure(tooLarge(name));
  else if (isOutput && answers([games.current.puzzle])) {
    const input = { name: games.current.item.value.name, text: games.current.text, asOutput: "" };
    openInCheck(workspace, [input], file);
  } else if (isOutput && answers(checks.reading.puzzles)) openInCheck(workspace, [], file);
  else if (puzzles.length === 0)
    page.notice.value = failure(`${name} cannot be read as a puzzle. ${faultOf(rules.problem, text)}.`);
  else if (puzzles.length > 1) openInCheck(workspace, [file]);
  else {
    games.start(puzzles[0], { file: name });
    const notes: string[] = [];
    rules.notesOn?.(text, (note) => notes.push(`Note: ${note}.`));
    if (notes.length > 0) page.notice.value = { text: notes.join(" ") };
  }
}

/** What cannot be read as answers either may be a bad input, so the page says how it was taken, and offers the other way. */
function openOutput({ rules: { problem }, page, checks }: Workspace, { name, text, asOutput }: Read): void {
  const { puzzles } = checks.reading;
  const pair = checks.current;
  const before = pair.value;
  const asTheOutput = (): void => checks.setOutput(asOutput, name);
  const fault = text === undefined ? undefined : faultOf(problem, text);
  if (puzzles.length === 0 && fault) {
    const action = { label: "It is the output", run: asTheOutput };
    page.notice.value = { ...failure(`${name} is no input. ${fault}.`), action };
    return;
  }
  asTheOutput();
  if (text === undefined) {
    if (puzzles.length === 0)
      page.notice.value = { text: `${name} is too large for an input here, so it is taken for an output.` };
  } else if (fault && text.trim() !== "" && answered(problem, puzzles, text) === "none") {
    const run = (): void => {
      checks.shelf.show(pair);
      pair.save(before);
      checks.setInput(text, name);
    };
    page.notice.value = {
      text: `${name} is no input, so it is taken for the output.`,
      action: { label: "It is the input", run },
    };
  }
}

export function faultOf(problem: Pick<Problem, "parse">, text: string): string | undefined {
  try {
    problem.parse(text);
    return undefined;
  } catch (error) {
    return describeFault(error).text;
  }
}
