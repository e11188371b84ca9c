import type { AnyAnswer } from "@gridwright/io-core";
import { computed, signal } from "@preact/signals";
import type { Judgement } from "./common-calls.js";
import { type Comparison, type Rules, textOf } from "./rules.js";
import type { Solutions } from "./solutions.js";

/** What the cases are of. */
interface Source<Puzzle> {
  /** The pair of files on show. A choice holds for the pair that it was made in. */
  pair(): unknown;
  puzzles(): readonly Puzzle[];
  judgement(): Judgement | undefined;
}

/** The table of Check: how each case compares with the solver's answer, their order, and which is chosen. */
export class Cases<Puzzle, Answer extends AnyAnswer> {
  private readonly worstFirst = signal(false);
  private readonly chosen = signal<{ pair: unknown; index: number } | undefined>(undefined);
  private readonly puzzles = computed(() => this.source.puzzles());
  private readonly inputs = computed(() => this.puzzles.value.map((puzzle) => textOf(this.rules, puzzle)));
  private readonly ordered = computed(() => {
    const indexes = [...this.puzzles.value.keys()];
    const judgement = this.worstFirst.value && this.source.judgement();
    if (!judgement) return indexes;
    // A wrong case comes before any gain, which is at most 1.
    const badness = judgement.cases.map(({ ok }, index) => (ok ? (this.comparisonAt(index)?.gain ?? 0) : 2));
    return indexes.sort((a, b) => badness[b] - badness[a]);
  });

  constructor(
    private readonly rules: Rules<Puzzle, unknown, unknown, Answer>,
    private readonly solutions: Solutions<Puzzle, Answer>,
    private readonly source: Source<Puzzle>,
  ) {}

  /** Each case as input. */
  get texts(): readonly string[] {
    return this.inputs.value;
  }

  get order(): readonly number[] {
    return this.ordered.value;
  }

  /** The chosen case. Until one is chosen it is the first in order, which can change as the solver's answers come. */
  get index(): number {
    const chosen = this.chosen.value;
    if (!chosen || chosen.pair !== this.source.pair()) return this.order[0] ?? 0;
    return Math.max(0, Math.min(chosen.index, this.puzzles.value.length - 1));
  }

  get isWorstFirst(): boolean {
    return this.worstFirst.value;
  }

  choose(index: number | undefined): void {
    this.chosen.value = index === undefined ? undefined : { pair: this.source.pair(), index };
  }

  setWorstFirst(isWanted: boolean): void {
    this.choose(isWanted ? undefined : this.index);
    this.worstFirst.value = isWanted;
  }

  /** Undefined until the case is both judged and solved, and for a puzzle that has no points. */
  comparisonAt(index: number): Comparison | undefined {
    const verdict = this.source.judgement()?.cases[index];
    const { scoring } = this.rules;
    const best = scoring && verdict && this.solutions.of(this.texts[index]);
    return best && scoring.compare(verdict, best);
  }
}
