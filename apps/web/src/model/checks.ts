import type { AnyAnswer } from "@gridwright/io-core";
import { batch, computed, signal } from "@preact/signals";
import { Cases } from "./cases.js";
import type { Collection, Item } from "./collection.js";
import type { FileCalls, Judgement } from "./common-calls.js";
import type { Job } from "./job.js";
import { describeFault, dismiss, failure } from "./notice.js";
import type { Page } from "./page.js";
import type { RecordOf } from "./records.js";
import type { Rules } from "./rules.js";
import { Shelf } from "./shelf.js";
import type { Solutions } from "./solutions.js";

/** Longer text is not put in a box, where it would make typing slow. */
export const MAX_SHOWN = 300_000;
/** The solver's answers are stored for a file of up to this many cases. */
const MAX_KEPT_ANSWERS = 200;

/** The name of text that was pasted on the page, in place of a file's. */
export const PASTED = "Pasted text";

type Texts = RecordOf<"check">;
const EMPTY: Texts = { input: "", output: "" };

/** An empty file is an output, and an empty box is none. */
export const hasOutput = ({ output, outputName }: Texts): boolean =>
  output !== "" || outputName !== undefined;

export function describeTexts(texts: Texts): string {
  const input = texts.inputName ?? (texts.input === "" ? "No input" : "Typed input");
  return hasOutput(texts) ? `${input}, with ${texts.outputName ?? "an output"}` : input;
}

/** The input as it stands: its cases and how they were read, or else what is wrong with it. */
export interface Reading<Puzzle> {
  readonly puzzles: readonly Puzzle[];
  readonly notes?: readonly string[];
  readonly fault?: { readonly text: string; readonly excerpt: string };
}

/** The model of Check: pairs of an input and an output. The text is the puzzle, so there is nothing to load. */
export class Checks<Puzzle, Answer extends AnyAnswer> {
  readonly judging: Job<FileCalls<Answer>>;
  /** The search for the answers that are to be downloaded. */
  readonly solving: Job<FileCalls<Answer>>;
  /** The search for the answers that an output is compared with. */
  readonly comparing: Job<FileCalls<Answer>>;
  readonly shelf: Shelf<"check">;
  readonly cases: Cases<Puzzle, Answer>;
  private readonly input = computed(() => this.current.value.input);
  private readonly read = computed(() => this.readInput(this.input.value));
  private readonly judged = signal<{ texts: Texts; judgement: Judgement } | undefined>(undefined);

  constructor(
    private readonly rules: Rules<Puzzle, unknown, unknown, Answer>,
    private readonly page: Page<FileCalls<Answer>>,
    private readonly solutions: Solutions<Puzzle, Answer>,
    readonly stored: Collection<"check">,
  ) {
    this.judging = page.newJob();
    this.solving = page.newJob();
    this.comparing = page.newJob();
    this.cases = new Cases(rules, solutions, {
      pair: () => this.current,
      puzzles: () => this.reading.puzzles,
      judgement: () => this.judgement,
    });
    this.shelf = new Shelf(stored, { blank: () => EMPTY });
  }

  get current(): Item<Texts> {
    return this.shelf.current;
  }

  get reading(): Reading<Puzzle> {
    return this.read.value;
  }

  /** Only ever that of the texts on show. */
  get judgement(): Judgement | undefined {
    const { texts, judgement } = this.judged.value ?? {};
    return texts === this.current.value ? judgement : undefined;
  }

  /** Typed text, or with a `name` a file's. The output stays. An opened file is never changed, and never replaces other text. */
  setInput(input: string, inputName?: string): void {
    const old = this.current.value;
    if (inputName && old.inputName === inputName && old.input === input) return;
    this.change(
      { input, inputName },
      old.inputName !== undefined || (inputName !== undefined && old.input !== ""),
    );
    if (inputName) this.cases.choose(undefined);
  }

  /** A file takes the place of an earlier file, which is still on the disk. Every other output is kept beside a new one. */
  setOutput(output: string | Blob, outputName?: string): void {
    const old = this.current.value;
    const isFile = (name: string | undefined): boolean => name !== undefined && name !== PASTED;
    const isTyping = outputName === undefined;
    const losesNothing =
      old.output === "" || old.output === output || (isFile(old.outputName) && isFile(outputName));
    this.change({ output, outputName }, !isTyping && !losesNothing);
  }

  /** Judges the texts on show, unless that is done or there is nothing to judge. */
  judge(): void {
    const texts = this.current.value;
    if (this.judgement || this.judging.isBusyWith(texts)) return;
    if (this.reading.puzzles.length === 0 || !hasOutput(texts)) {
      this.judging.cancel();
      return;
    }
    const onJudged = (judgement: Judgement): void => {
      this.judged.value = { texts, judgement };
      this.compare();
    };
    this.judging.run((worker) => worker.judge(texts.input, texts.output), onJudged, texts);
  }

  /** Solves the cases that have no answer yet, and downloads the best answer to each. */
  downloadOutput(): void {
    const { rules, page, solutions } = this;
    const { texts } = this.cases;
    this.solveAll(this.solving, (answers) => {
      if (texts.length <= MAX_KEPT_ANSWERS) for (const text of texts) solutions.keep(text);
      page.download(`${rules.problem.name}-output.txt`, rules.problem.format(answers));
      const unknown = answers.findIndex(({ status }) => status === "unknown");
      if (unknown >= 0)
        page.notice.value = failure(
          `The search ran out of time in case ${unknown + 1}, which the output leaves unanswered.`,
        );
    });
  }

  /** `then` gets the best answer to every case. */
  private solveAll(job: Job<FileCalls<Answer>>, then?: (answers: Answer[]) => void): void {
    const { rules, solutions } = this;
    const { texts } = this.cases;
    const open = [...texts.keys()].filter((index) => !solutions.of(texts[index]));
    const request = { input: this.input.value, cases: open, seconds: rules.secondsFor?.(open.length) };
    job.run(
      (worker) => worker.solve(request),
      (found) => {
        const fresh = new Map(open.map((index, at) => [index, found[at]]));
        batch(() => {
          for (const [index, answer] of fresh) solutions.learn(texts[index], answer);
        });
        then?.(texts.map((text, index) => solutions.of(text) ?? (fresh.get(index) as Answer)));
      },
      texts,
    );
  }

  /** Looks for the solver's answers, where an output is scored against them. */
  private compare(): void {
    if (!this.rules.scoring) return;
    const { texts } = this.cases;
    const isWanted = texts.some((text) => !this.solutions.of(text));
    if (isWanted && !this.comparing.isBusyWith(texts)) this.solveAll(this.comparing);
  }

  private change(change: Partial<Texts>, keepsOld: boolean): void {
    const texts = { ...this.current.value, ...change };
    dismiss(this.page.notice);
    if (keepsOld) {
      const { index, isWorstFirst } = this.cases;
      this.shelf.start(texts);
      if (!isWorstFirst) this.cases.choose(index);
    }
    this.current.save(texts);
  }

  private readInput(text: string): Reading<Puzzle> {
    const { problem, notesOn } = this.rules;
    if (text.trim() === "") return { puzzles: [] };
    try {
      const puzzles = problem.parse(text);
      const notes: string[] = [];
      if (text.length <= MAX_SHOWN) notesOn?.(text, (note) => notes.push(note));
      return { puzzles, notes };
    } catch (error) {
      return { puzzles: [], fault: describeFault(error) };
    }
  }
}
