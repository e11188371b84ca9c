import type { AnyAnswer } from "@gridwright/io-core";
import { type Signal, signal } from "@preact/signals";
import type { Collection, Item } from "./collection.js";
import type { CommonCalls } from "./common-calls.js";
import { Game } from "./game.js";
import type { Job } from "./job.js";
import { failure } from "./notice.js";
import type { Page } from "./page.js";
import { randomSeed } from "./random-seed.js";
import type { RecordOf } from "./records.js";
import { type Rules, revived, textOf } from "./rules.js";
import type { Solutions } from "./solutions.js";

type GameItem = Item<RecordOf<"game">>;

/** The model of Play: one puzzle's games, and which of them is on show. */
export class Games<
  Puzzle,
  Move,
  Aid,
  Answer extends AnyAnswer,
  Level,
  Calls extends CommonCalls<Puzzle, Answer, Level>,
> {
  readonly dealing: Job<CommonCalls<Puzzle, Answer, Level>>;
  /** The search for a hint or a solution that the player has asked for. */
  readonly helping: Job<Calls>;
  private readonly opened = new WeakMap<GameItem, Game<Puzzle, Move, Aid> | undefined>();
  private readonly shown: Signal<Game<Puzzle, Move, Aid>>;

  constructor(
    private readonly rules: Rules<Puzzle, Move, Aid, Answer, Level>,
    private readonly page: Page<Calls>,
    private readonly solutions: Solutions<Puzzle, Answer>,
    readonly stored: Collection<"game">,
    private readonly levels: Collection<"level">,
  ) {
    this.dealing = page.newJob();
    this.helping = page.newJob();
    this.shown = signal(this.latest());
  }

  get current(): Game<Puzzle, Move, Aid> {
    return this.shown.value;
  }

  /** What New deals. */
  get level(): Level {
    const { rules } = this;
    return revived(() => rules.reviveLevel(this.levels.saved[0].value)) ?? rules.firstLevel;
  }

  /** False if there is no such game, or it is damaged. */
  show(item: GameItem | undefined): boolean {
    const game = item && this.gameOf(item);
    if (game) this.shown.value = game;
    return game !== undefined;
  }

  /** Always a new game, even of a puzzle that has been played before. */
  start(puzzle: Puzzle, name?: string): void {
    this.shown.value = this.create(puzzle, name);
  }

  /** Shows the latest game of this puzzle, or else a new one. */
  resume(puzzle: Puzzle): void {
    const text = textOf(this.rules, puzzle);
    if (
      text !== this.current.text &&
      !this.stored.saved.some((item) => item.value.puzzle === text && this.show(item))
    )
      this.start(puzzle);
  }

  /** Deals in the background. If the player has played on meanwhile, the new puzzle waits until it is asked for. */
  deal(chosen?: Level): void {
    const { notice } = this.page;
    if (chosen !== undefined) (this.levels.saved[0] ?? this.levels.create(chosen)).save(chosen);
    const game = this.current;
    const { moves } = this.current;
    const seed = randomSeed();
    notice.value = undefined;
    const { level } = this;
    this.dealing.run(
      (worker) => worker.deal(level, seed),
      ({ puzzle, best, note }) => {
        if (best) this.solutions.learn(textOf(this.rules, puzzle), best);
        const open = (): void => {
          this.start(puzzle);
          notice.value = note ? { text: note } : undefined;
        };
        if (this.current === game && game.moves === moves) open();
        else {
          const run = (): void => {
            this.page.goTo("play");
            open();
          };
          notice.value = { text: "Your new puzzle is ready.", action: { label: "Play it", run } };
        }
      },
    );
  }

  /** Shows a game from the list. */
  open(item: GameItem): void {
    if (!this.show(item)) this.page.notice.value = failure("This game is damaged, and cannot be opened.");
  }

  delete(item: GameItem): void {
    const { puzzle } = item.value;
    if (item === this.current.item) this.helping.cancel();
    this.stored.delete(item);
    if (!this.stored.saved.some(({ value }) => value.puzzle === puzzle)) this.solutions.forget(puzzle);
    if (item === this.current.item) this.shown.value = this.latest();
  }

  private latest(): Game<Puzzle, Move, Aid> {
    const { problem, first } = this.rules;
    const item = this.stored.saved.find((each) => this.gameOf(each));
    return (item && this.gameOf(item)) ?? this.create(problem.parse(first)[0]);
  }

  private create(puzzle: Puzzle, name = this.rules.describe(puzzle)): Game<Puzzle, Move, Aid> {
    const item = this.stored.create({
      name,
      puzzle: textOf(this.rules, puzzle),
      log: { steps: [], done: 0 },
    });
    return this.gameOf(item) as Game<Puzzle, Move, Aid>;
  }

  private gameOf(item: GameItem): Game<Puzzle, Move, Aid> | undefined {
    const { rules, solutions } = this;
    if (!this.opened.has(item))
      this.opened.set(
        item,
        revived(() => new Game(rules, item, () => solutions.keep(item.value.puzzle))),
      );
    return this.opened.get(item);
  }
}
