import type { AnyAnswer } from "@gridwright/io-core";
import type { Signal } from "@preact/signals";
import type * as jobs from "../shared/jobs.js";
import { Checks } from "./checks.js";
import { Collection } from "./collection.js";
import { Games } from "./games.js";
import { Jobs, type StartJob } from "./jobs.js";
import { mishap, type Notice } from "./notice.js";
import type { Kind } from "./records.js";
import type { Rules } from "./rules.js";
import { Solutions } from "./solutions.js";
import type { Row, Storage, Writer } from "./store.js";

export type Place = "play" | "check" | "make";

/** What the model needs of a browser. */
export interface Host {
  readonly storage: Storage;
  readonly startJob: StartJob;
  download(name: string, parts: Iterable<string | Uint8Array>): void;
  print(html: string): void;
}

/** What the workspaces share. */
interface Page {
  readonly host: Host;
  readonly writer: Writer;
  readonly notice: Signal<Notice | undefined>;
  show(puzzle: string, place: Place): void;
}

/** All of a user's work on one kind of puzzle. */
export class Workspace<
  Puzzle = unknown,
  Move = unknown,
  Aid = unknown,
  Answer extends AnyAnswer = AnyAnswer,
  Level = unknown,
> {
  readonly notice: Signal<Notice | undefined>;
  readonly jobs: Jobs;
  readonly solutions: Solutions<Puzzle, Answer>;
  readonly games: Games<Puzzle, Move, Aid, Answer, Level>;
  readonly checks: Checks<Puzzle, Answer>;
  /** For a puzzle that has Make. */
  readonly sets: Collection<"set">;
  readonly download: Host["download"];
  readonly print: Host["print"];

  constructor(
    readonly rules: Rules<Puzzle, Move, Aid, Answer, Level>,
    private readonly page: Page,
    rows: readonly Row[],
  ) {
    const open = <K extends Kind>(kind: K): Collection<K> => {
      const collection = new Collection(rules.problem.name, kind, page.writer);
      collection.take(rows);
      return collection;
    };
    ({ download: this.download, print: this.print } = page.host);
    this.notice = page.notice;
    this.jobs = new Jobs(page.host.startJob, (error) => {
      this.notice.value = mishap(error);
    });
    this.solutions = new Solutions(rules, open("solution"));
    this.games = new Games(this, open("game"), open("level"));
    this.checks = new Checks(this, open("check"));
    this.sets = open("set");
  }

  /** The puzzle as input, which is how the model names it. */
  textOf(puzzle: Puzzle): string {
    return this.rules.problem.formatInput([puzzle]);
  }

  goTo(place: Place): void {
    this.page.show(this.rules.problem.name, place);
  }

  /** Looks for an answer in the background, unless one is known. */
  findAnswer(text: string): void {
    if (this.solutions.of(text) || this.jobs.isBusy("answer", text)) return;
    const request = {
      name: this.rules.problem.name,
      input: text,
      cases: [0],
      seconds: this.rules.secondsFor?.(1),
    };
    this.jobs.run<typeof jobs.solve>(
      { slot: "answer", path: "shared/solve", subject: text },
      request,
      ([answer]) => this.solutions.learn(text, answer as Answer),
    );
  }

  /** Brings the lists of games and files up to date with what other windows have stored. */
  async refresh(): Promise<void> {
    await this.page.writer.settled();
    const rows = await this.page.host.storage.read().catch(() => undefined);
    if (!rows) return;
    this.games.stored.take(rows, (item) => item === this.games.current.item);
    this.checks.stored.take(rows, (item) => item === this.checks.current);
  }

  /** Does something that may throw, and says so if it does. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.notice.value = mishap(error);
    }
  }
}
