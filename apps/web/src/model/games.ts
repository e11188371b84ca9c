import type { AnyAnswer } from "@gridwright/io-core";
import type { Collection, Item } from "./collection.js";
import type { CommonCalls } from "./common-calls.js";
import { Game } from "./game.js";
import type { Job } from "./job.js";
import type { Page } from "./page.js";
import { randomSeed } from "./random-seed.js";
import type { RecordOf } from "./records.js";
import { type Rules, revived, textOf } from "./rules.js";
import { Shelf } from "./shelf.js";
import type { Solutions } from "./solutions.js";

type GameItem = Item<RecordOf<"game">>;

/** Where a puzzle came from: the name of its file, or the level that it was dealt at. */
interface Origin<Level> {
  readonly file?: string;
  readonly level?: Level;
}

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
  readonly shelf: Shelf<"game">;
  private readonly opened = new WeakMap<GameItem, Game<Puzzle, Move, Aid, Level> | undefined>();

  constructor(
    private readonly rules: Rules<Puzzle, Move, Aid, Answer, Level>,
    private readonly page: Page<Calls>,
    private readonly solutions: Solutions<Puzzle, Answer>,
    readonly stored: Collection<"game">,
    private readonly levels: Collection<"level">,
  ) {
    this.dealing = page.newJob();
    this.helping = page.newJob();
    this.shelf = new Shelf(stored, {
      blank: () => this.recordOf(rules.problem.parse(rules.first)[0]),
      canOpen: (item) => this.gameOf(item) !== undefined,
      onChange: (item) => this.onChange(item),
    });
  }

  get current(): Game<Puzzle, Move, Aid, Level> {
    return this.gameOf(this.shelf.current) as Game<Puzzle, Move, Aid, Level>;
  }

  /** What New deals. */
  get level(): Level {
    const { rules } = this;
    return revived(() => rules.reviveLevel(this.levels.saved[0].value)) ?? rules.firstLevel;
  }

  setLevel(level: Level): void {
    (this.levels.saved[0] ?? this.levels.create(level)).save(level);
  }

  /** Undefined if it is damaged. */
  gameOf(item: GameItem): Game<Puzzle, Move, Aid, Level> | undefined {
    if (!this.opened.has(item))
      this.opened.set(
        item,
        revived(() => new Game(this.rules, item, () => this.onChange(item))),
      );
    return this.opened.get(item);
  }

  /** Always a new game, even of a puzzle that has been played before. */
  start(puzzle: Puzzle, origin?: Origin<Level>): void {
    this.shelf.start(this.recordOf(puzzle, origin));
  }

  /** Shows the latest game of this puzzle, or else a new one. */
  resume(puzzle: Puzzle, origin?: Origin<Level>): void {
    const text = textOf(this.rules, puzzle);
    if (
      text !== this.current.text &&
      !this.stored.saved.some((item) => item.value.puzzle === text && this.shelf.show(item))
    )
      this.start(puzzle, origin);
  }

  /**
   * Deals in the background. A `chosen` level is the one for New once its puzzle has come, so not if that is cancelled. If the
   * player has played on meanwhile, the new puzzle waits until it is asked for.
   */
  deal(chosen?: Level): void {
    const { notice } = this.page;
    const game = this.current;
    const { moves } = this.current;
    const seed = randomSeed();
    notice.value = undefined;
    const level = chosen ?? this.level;
    this.dealing.run(
      (worker) => worker.deal(level, seed),
      ({ puzzle, best, instead }) => {
        if (chosen !== undefined) this.setLevel(chosen);
        if (best) this.solutions.learn(textOf(this.rules, puzzle), best);
        const open = (): void => {
          this.start(puzzle, { level: instead?.level ?? level });
          notice.value = instead && { text: instead.note };
        };
        if (this.current === game && game.moves === moves) open();
        else {
          const run = (): void => {
            this.page.goTo("play");
            open();
          };
          notice.value = {
            text: "Your new puzzle is ready.",
            action: { label: "Play it", run },
            isKept: true,
          };
        }
      },
    );
  }

  /** A solution is stored for as long as a game of its puzzle is. */
  private onChange(item: GameItem): void {
    const { puzzle } = item.value;
    if (item.isDeleted.value && this.helping.isBusyWith(this.opened.get(item))) this.helping.cancel();
    if (this.stored.saved.some(({ value }) => value.puzzle === puzzle)) this.solutions.keep(puzzle);
    else this.solutions.forget(puzzle);
  }

  private recordOf(puzzle: Puzzle, { file, level }: Origin<Level> = {}): RecordOf<"game"> {
    const { rules } = this;
    const parts = [file, rules.describe(puzzle), level !== undefined && rules.describeLevel?.(level)];
    return {
      name: parts.filter(Boolean).join(", "),
      puzzle: textOf(rules, puzzle),
      log: { steps: [], done: 0 },
      level,
    };
  }
}
