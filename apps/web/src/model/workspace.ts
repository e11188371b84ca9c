import type { AnyAnswer } from "@gridwright/io-core";
import { Checks } from "./checks.js";
import { Collection } from "./collection.js";
import type { CommonCalls } from "./common-calls.js";
import { Games } from "./games.js";
import type { Page, Place } from "./page.js";
import type { Kind } from "./records.js";
import type { Rules } from "./rules.js";
import { Shelf } from "./shelf.js";
import { Solutions } from "./solutions.js";
import type { Row, Writer } from "./store.js";

/** All of a user's work on one kind of puzzle. It puts the parts together, and none of them knows it. */
export class Workspace<
  Puzzle = unknown,
  Move = unknown,
  Aid = unknown,
  Answer extends AnyAnswer = AnyAnswer,
  Level = unknown,
  Calls extends CommonCalls<Puzzle, Answer, Level> = CommonCalls<Puzzle, Answer, Level>,
> {
  readonly solutions: Solutions<Puzzle, Answer>;
  readonly games: Games<Puzzle, Move, Aid, Answer, Level, Calls>;
  readonly checks: Checks<Puzzle, Answer>;
  /** For a puzzle that has Make. */
  readonly sets: Shelf<"set">;

  constructor(
    readonly rules: Rules<Puzzle, Move, Aid, Answer, Level>,
    readonly page: Page<Calls>,
    private readonly writer: Writer,
    rows: readonly Row[],
  ) {
    const open = <K extends Kind>(kind: K): Collection<K> => {
      const collection = new Collection(rules.problem.name, kind, writer);
      collection.take(rows);
      return collection;
    };
    this.solutions = new Solutions<Puzzle, Answer>(rules, page, open("solution"));
    this.games = new Games(rules, page, this.solutions, open("game"), open("level"));
    this.checks = new Checks<Puzzle, Answer>(rules, page, this.solutions, open("check"));
    this.sets = new Shelf(open("set"), { blank: () => ({ title: "", log: { steps: [], done: 0 } }) });
  }

  /** What each place shows. */
  get shelves(): Readonly<Record<Place, Shelf<Kind>>> {
    return { play: this.games.shelf, check: this.checks.shelf, make: this.sets };
  }

  /** Brings the lists up to date with what other windows have stored. */
  async refresh(): Promise<void> {
    const rows = await this.writer.readAll();
    if (rows) this.take(rows);
  }

  take(rows: readonly Row[]): void {
    this.solutions.stored.take(rows);
    for (const shelf of Object.values(this.shelves))
      shelf.stored.take(rows, (item) => item === shelf.current);
  }
}
