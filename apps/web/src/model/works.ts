import type { AnyAnswer } from "@gridwright/io-core";
import { type Play, revived } from "./play.js";
import type { Shelf } from "./shelf.js";

/** What has been done on one puzzle. */
export interface Work<Game, Answer> {
  readonly game: Game;
  /** The best answer known, whatever has become of the game since. */
  readonly best?: Answer;
}

/** Each puzzle's game and best answer. A stored one is only tested when it is first wanted. */
export class Works<Puzzle, Game, Answer extends AnyAnswer> {
  private readonly keys = new WeakMap<object, string>();
  /** By the record, or by the puzzle while it has none. */
  private readonly sound = new WeakMap<object, Work<Game, Answer>>();

  constructor(
    private readonly play: Play<Puzzle, Game, Answer>,
    private readonly shelf: Shelf,
  ) {}

  /** The puzzle as input. */
  textOf(puzzle: Puzzle): string {
    const text = this.keys.get(puzzle as object) ?? this.play.problem.formatInput([puzzle]);
    this.keys.set(puzzle as object, text);
    return text;
  }

  of(puzzle: Puzzle): Work<Game, Answer> {
    const record = this.shelf.get("work", this.textOf(puzzle));
    const owner = record ?? (puzzle as object);
    const work = this.sound.get(owner) ?? {
      game: this.gameFrom(puzzle, record?.game),
      best:
        record?.best === undefined ? undefined : revived(() => this.play.reviveAnswer(puzzle, record.best)),
    };
    this.sound.set(owner, work);
    return work;
  }

  /** By their indexes, the best answers to those of `puzzles` that have one. */
  bestOfEach(puzzles: readonly Puzzle[]): Map<number, Answer> {
    const answers = new Map<number, Answer>();
    for (const [index, puzzle] of puzzles.entries()) {
      const best = this.shelf.get("work", this.play.problem.formatInput([puzzle])) && this.of(puzzle).best;
      if (best) answers.set(index, best);
    }
    return answers;
  }

  /** A new game, unless `stored` is one that suits the puzzle. */
  gameFrom(puzzle: Puzzle, stored: unknown): Game {
    return revived(() => this.play.reviveGame(puzzle, stored)) ?? this.play.newGame(puzzle);
  }

  update(puzzle: Puzzle, change: Partial<Work<Game, Answer>>): void {
    const work = { ...this.of(puzzle), ...change };
    const record = { ...work, at: Date.now() };
    this.sound.set(record, work);
    this.shelf.set("work", this.textOf(puzzle), record);
  }

  /** Whether its game differs from a new one. Equal puzzles share a game, so that may have been played in any file. */
  isPlayed(puzzle: Puzzle): boolean {
    return JSON.stringify(this.of(puzzle).game) !== JSON.stringify(this.play.newGame(puzzle));
  }

  forget(puzzle: Puzzle): void {
    this.shelf.set("work", this.textOf(puzzle), undefined);
  }

  /** Keeps the answer if it is better than the best so far. */
  learn(puzzle: Puzzle, answer: Answer): void {
    const kept = this.of(puzzle).best;
    const best = this.play.better(kept, answer);
    if (best !== kept) this.update(puzzle, { best });
  }
}
