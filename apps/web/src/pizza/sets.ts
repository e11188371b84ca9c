// The model of Make: sets of puzzles, each with an Undo of its own.

import { grouped } from "@gridwright/io-core";
import {
  type Answer,
  type BookletOptions,
  formatInput,
  type GenerateOptions,
  type PartialBoard,
  type Puzzle,
  parse,
  problem,
  type Rating,
  renderSvg,
} from "@gridwright/pizza";
import { signal } from "@preact/signals";
import type { Item } from "../model/collection.js";
import { faultOf } from "../model/intake.js";
import type { Job } from "../model/job.js";
import { dismiss, failure } from "../model/notice.js";
import type { Page } from "../model/page.js";
import { randomSeed } from "../model/random-seed.js";
import type { RecordOf } from "../model/records.js";
import { revived } from "../model/rules.js";
import type { Shelf } from "../model/shelf.js";
import { shifted, withSteps } from "../model/undo-log.js";
import type { Workspace } from "../model/workspace.js";
import type { Shown } from "../shared/solution-toggle.js";
import type { Level } from "./rules.js";
import { describeChange, describeFlaws, firstDifference, flawOf } from "./sentences.js";
import type { PizzaCalls, Rated } from "./worker-calls.js";

/** A booklet holds no more. */
const MAX_PUZZLES = 1000;
const KEPT_STEPS = 100;

export type PizzaWorkspace = Workspace<Puzzle, PartialBoard, Shown, Answer, Level, PizzaCalls>;
type SetItem = Item<RecordOf<"set">>;

/** A set's puzzles, each as input. */
export const textsOf = ({ log }: RecordOf<"set">): readonly string[] => log.steps[log.done - 1] ?? [];

/** The puzzle and the card of a set that are being edited. */
interface Choice {
  readonly set: SetItem;
  readonly puzzle: number;
  readonly card?: number;
}

export class Sets {
  /** The pages that the booklet is to have. */
  readonly part = signal<NonNullable<BookletOptions["part"]>>("all");
  readonly generating: Job<PizzaCalls>;
  readonly rating: Job<PizzaCalls>;
  readonly printing: Job<PizzaCalls>;
  private readonly choice = signal<Choice | undefined>(undefined);
  private readonly latest = signal<{ readonly set: SetItem; readonly text: string } | undefined>(undefined);
  private readonly ratings = signal<ReadonlyMap<string, Rating>>(new Map());
  private readonly parsed = new Map<string, Puzzle | undefined>();

  constructor(
    private readonly page: Page<PizzaCalls>,
    private readonly shelf: Shelf<"set">,
  ) {
    this.generating = page.newJob();
    this.rating = page.newJob();
    this.printing = page.newJob();
  }

  get current(): SetItem {
    return this.shelf.current;
  }

  get texts(): readonly string[] {
    return textsOf(this.current.value);
  }

  /** Undefined until something is chosen in the set on show. */
  get chosen(): Choice | undefined {
    return this.choice.value?.set === this.current ? this.choice.value : undefined;
  }

  /** What the latest change did to the set on show, in words. */
  get news(): string | undefined {
    return this.latest.value?.set === this.current ? this.latest.value.text : undefined;
  }

  /** The index of the puzzle that is being edited, or -1 in an empty set. */
  get index(): number {
    return Math.min(this.chosen?.puzzle ?? 0, this.texts.length - 1);
  }

  /** Undefined if it is damaged. */
  puzzleOf(text: string): Puzzle | undefined {
    if (!this.parsed.has(text))
      this.parsed.set(
        text,
        revived(() => parse(text)[0]),
      );
    return this.parsed.get(text);
  }

  ratingOf(text: string): Rating | undefined {
    return this.ratings.value.get(text);
  }

  choose(puzzle: number, card?: number): void {
    this.choice.value = { set: this.current, puzzle, card };
  }

  setTitle(title: string): void {
    this.current.save({ ...this.current.value, title });
  }

  /** Undoes for -1, and redoes for 1, and goes to what that changes. False if there is nothing to. */
  shift(by: number): (() => void) | false {
    const { value } = this.current;
    const log = shifted(value.log, by);
    if (log.done === value.log.done) return false;
    return () => {
      const before = this.texts;
      this.current.save({ ...value, log });
      const after = this.texts;
      const at = firstDifference(before, after);
      const isEdit = before.length === after.length && before[at + 1] === after[at + 1];
      const cardsOf = (texts: readonly string[]): string[] =>
        this.puzzleOf(texts[at])?.clues.map(({ sauce, topping, pattern }) => sauce + topping + pattern) ?? [];
      this.choose(at, isEdit ? firstDifference(cardsOf(before), cardsOf(after)) : undefined);
      this.latest.value = {
        set: this.current,
        text: `${by < 0 ? "Undone" : "Redone"}. ${describeChange(before, after, at, by < 0)}`,
      };
    };
  }

  /** Adds the puzzles of any input, and goes to the first of them. */
  addText(text: string): void {
    const fault = faultOf(problem, text);
    const { length } = this.texts;
    dismiss(this.page.notice);
    if (fault) this.page.notice.value = failure(fault);
    else if (this.append(this.current, parse(text))) this.choose(length);
  }

  /** Makes puzzles in the background. They go at the end of the set that asked, and what is being edited stays on show. */
  addBatch(options: GenerateOptions): void {
    const item = this.current;
    const seed = randomSeed();
    this.generating.run(
      (worker) => worker.generate({ ...options, seed }),
      (puzzles) => this.append(item, puzzles),
    );
  }

  /** Replaces the chosen puzzle, unless it could then not be read again. */
  edit(puzzle: Puzzle): void {
    this.page.attempt(() => {
      const text = formatInput([puzzle]);
      parse(text);
      if (text !== this.texts[this.index])
        this.change(this.current, this.texts.with(this.index, text), this.index);
    });
  }

  /** Moves the chosen puzzle up for -1, and down for 1. */
  move(by: number): void {
    const { texts, index } = this;
    const moved = texts.toSpliced(index, 1).toSpliced(index + by, 0, texts[index]);
    this.change(this.current, moved, Math.min(index, index + by));
    this.choose(index + by);
  }

  remove(): void {
    const { texts, index } = this;
    this.change(this.current, texts.toSpliced(index, 1), index);
    this.choose(index);
  }

  /** Rates the puzzles that have no rating yet, the chosen one first. */
  rate(): void {
    const open = [...new Set([this.texts[this.index], ...this.texts])].filter(
      (text) => text && this.puzzleOf(text) && !this.ratings.peek().has(text),
    );
    if (open.length > 0)
      this.rating.run<Rated>(
        (worker, report) => worker.rate(open, report),
        (rated) => {
          this.ratings.value = new Map([...this.ratings.peek(), ...rated]);
        },
      );
  }

  /**
   * Prints or downloads the booklet of the set as it is now. If a puzzle is flawed, that waits until the teacher has been told.
   * `told` are the puzzles of which they have been.
   */
  booklet(how: "Print" | "Download", told: readonly string[] = []): void {
    const { page, texts } = this;
    const part = this.part.value;
    if (texts.length === 0) {
      page.notice.value = failure("This set is empty, so there is no booklet.");
      return;
    }
    const { title } = this.current.value;
    this.printing.run(
      (worker) => worker.booklet({ texts, part, title }),
      ({ html, ratings }) => {
        const flawed = texts.filter((_, index) => flawOf(ratings[index]));
        if (flawed.some((text) => !told.includes(text))) {
          const action = { label: `${how} anyway`, run: () => this.booklet(how, flawed) };
          page.notice.value = { ...failure(describeFlaws(ratings)), action, isKept: true };
        } else if (how === "Print") page.print(html);
        else page.download(`pizza-${part === "all" ? "booklet" : part}.html`, [html]);
      },
    );
  }

  /** Downloads one puzzle to hand out. If it is flawed, that waits until the teacher has been told. */
  downloadSheet(puzzle: Puzzle): void {
    const { page } = this;
    const text = formatInput([puzzle]);
    const run = (): void => page.attempt(() => page.download("pizza-sheet.svg", [renderSvg(puzzle)]));
    this.printing.run<Rated>(
      (worker) => worker.rate([text]),
      ([[, rating]]) => {
        const flaw = flawOf(rating);
        if (flaw)
          page.notice.value = {
            ...failure(`This puzzle has ${flaw}.`),
            action: { label: "Download anyway", run },
          };
        else run();
      },
    );
  }

  private append(item: SetItem, puzzles: readonly Puzzle[]): boolean {
    const texts = textsOf(item.value);
    const fits = texts.length + puzzles.length <= MAX_PUZZLES;
    if (fits) this.change(item, [...texts, ...puzzles.map((puzzle) => formatInput([puzzle]))], texts.length);
    else this.page.notice.value = failure(`A set holds at most ${grouped(MAX_PUZZLES)} puzzles.`);
    return fits;
  }

  /** `at` is the first puzzle that it concerns. */
  private change(item: SetItem, texts: readonly string[], at: number): void {
    this.latest.value = { set: item, text: describeChange(textsOf(item.value), texts, at) };
    const steps = withSteps(item.value.log, texts).steps.slice(-KEPT_STEPS);
    item.save({ ...item.value, log: { steps, done: steps.length } });
  }
}

const models = new WeakMap<PizzaWorkspace, Sets>();

/** The same model on every call, so that it outlives the screen. */
export function setsOf(workspace: PizzaWorkspace): Sets {
  const sets = models.get(workspace) ?? new Sets(workspace.page, workspace.sets);
  models.set(workspace, sets);
  return sets;
}
