import type { AnyAnswer } from "@gridwright/io-core";
import { signal } from "@preact/signals";
import type { Collection } from "./collection.js";
import type { FileCalls } from "./common-calls.js";
import type { Job } from "./job.js";
import type { Page } from "./page.js";
import type { RecordOf } from "./records.js";
import { type Rules, revived } from "./rules.js";

/** The one best answer to each puzzle, which every screen and every download shows. A puzzle is named by its input. */
export class Solutions<Puzzle, Answer extends AnyAnswer> {
  /** The search for a first answer to one puzzle. */
  readonly finding: Job<FileCalls<Answer>>;
  private readonly known = new Map<string, Answer | undefined>();
  private readonly changes = signal(0);

  constructor(
    private readonly rules: Rules<Puzzle, unknown, unknown, Answer>,
    page: Page<FileCalls<Answer>>,
    readonly stored: Collection<"solution">,
  ) {
    this.finding = page.newJob();
  }

  /** A stored answer is tested when it is first wanted. */
  of(text: string): Answer | undefined {
    // Reading the signal makes a view follow what is learned.
    this.changes.value;
    if (!this.known.has(text)) {
      const answers = this.itemsOf(text).flatMap(({ value }) => this.revive(value) ?? []);
      this.known.set(text, answers.reduce<Answer | undefined>(this.rules.better, undefined));
    }
    return this.known.get(text);
  }

  /** Looks for an answer in the background, unless one is known. */
  find(text: string): void {
    if (this.of(text) || this.finding.isBusyWith(text)) return;
    const request = { input: text, cases: [0], seconds: this.rules.secondsFor?.(1) };
    this.finding.run(
      (worker) => worker.solve(request),
      ([answer]) => this.learn(text, answer),
      text,
    );
  }

  /** Takes the answer if it is better than the best so far. It stays in memory until the puzzle is kept. */
  learn(text: string, answer: Answer): void {
    const kept = this.of(text);
    const best = this.rules.better(kept, answer);
    if (best === kept) return;
    this.known.set(text, best);
    this.changes.value = this.changes.peek() + 1;
  }

  /** Stores the best answer, if there is one that is not stored yet. */
  keep(text: string): void {
    const answer = this.of(text);
    const [item] = this.itemsOf(text);
    if (answer && item?.value.answer !== answer)
      (item ?? this.stored.create({ puzzle: text, answer })).save({ puzzle: text, answer });
  }

  /** Takes an answer from a backup, if it is right and is better than the best so far. */
  restore(record: RecordOf<"solution">): void {
    const answer = this.revive(record);
    if (!answer) return;
    this.learn(record.puzzle, answer);
    this.keep(record.puzzle);
  }

  /** Takes the answer out of the store. It stays in memory, so it can be kept again. */
  forget(text: string): void {
    this.of(text);
    for (const item of this.itemsOf(text)) this.stored.delete(item);
  }

  private revive({ puzzle, answer }: RecordOf<"solution">): Answer | undefined {
    const { rules } = this;
    return revived(() => rules.reviveAnswer(rules.problem.parse(puzzle)[0], answer));
  }

  private itemsOf(text: string): Collection<"solution">["saved"] {
    return this.stored.saved.filter(({ value }) => value.puzzle === text);
  }
}
