import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { DAMAGED, type Link, readLink, writeLink } from "../link.js";
import { Desk } from "./desk.js";
import { failure, type Notice } from "./notice.js";
import { type Play, revived } from "./play.js";
import { Place } from "./records.js";
import { Shelf } from "./shelf.js";
import { entriesFor, type Row, type Storage, Writer } from "./store.js";

/** Browsers refuse addresses not much longer. */
const MAX_LINKED = 500_000;
const NOT_STORED =
  "This browser has no room to store your work, or does not allow it. You can go on, but a reload will lose it.";

/** What an entry of the browser's history keeps beside its address. */
const Visit = v.object({ ...Place.entries, kind: v.string() });
export type Visit = v.InferOutput<typeof Visit>;

/** The whole model: a desk for each kind of puzzle, and which of them is on show. */
export class Playground {
  readonly notice = signal<Notice | undefined>(undefined);
  readonly desks: ReadonlyMap<string, Desk>;
  readonly writer: Writer;
  private readonly kind: Signal<string>;

  private constructor(plays: readonly Play[], storage: Storage, rows: readonly Row[]) {
    this.writer = new Writer(storage, () => {
      this.notice.value = failure(NOT_STORED);
    });
    this.desks = new Map(
      plays.map((play) => {
        const { name } = play.problem;
        const shelf = new Shelf(entriesFor(name, rows), (entry) => this.writer.add(name, entry));
        return [name, new Desk(play, shelf, this.notice)];
      }),
    );
    this.kind = signal(plays[0].problem.name);
  }

  static async open(plays: readonly Play[], storage: Storage): Promise<Playground> {
    return new Playground(plays, storage, await storage.read().catch(() => []));
  }

  get desk(): Desk {
    return this.desks.get(this.kind.value) as Desk;
  }

  get visit(): Visit {
    const { file, index } = this.desk.shown;
    return { kind: this.kind.value, file, index };
  }

  /** The link to the case on show, unless that is too large for one. */
  get link(): string | undefined {
    const { text } = this.desk.shown;
    return text.length > MAX_LINKED ? undefined : writeLink(this.kind.value, text);
  }

  show(kind: string): void {
    batch(() => {
      this.notice.value = undefined;
      if (this.desks.has(kind)) this.kind.value = kind;
    });
  }

  /** Goes where an address says. `visit` names the whole file, where the fragment holds one case. False if it is damaged. */
  follow(fragment: string, visit?: unknown): boolean {
    return batch(() => {
      if (v.is(Visit, visit) && this.desks.get(visit.kind)?.goTo(visit)) {
        this.show(visit.kind);
        return true;
      }
      try {
        this.openLink(readLink(fragment));
        return true;
      } catch (error) {
        this.show([...this.desks.keys()].find((kind) => fragment.includes(`/${kind}/`)) ?? "");
        this.notice.value = failure((error as Error).message);
        return false;
      }
    });
  }

  private openLink({ kind, text }: Link): void {
    this.show(kind);
    if (text === undefined || text === this.desk.shown.text) return;
    if (!revived(() => this.desk.play.problem.parse(text))) throw new Error(DAMAGED);
    this.desk.open("a link", text);
  }

  /** Takes in what another window has stored. Each keeps its own draft and its own Undo, and only loses what it deletes itself. */
  take(rows: readonly Row[]): void {
    const isShared = ([kind, , value]: readonly [string, string, unknown?]): boolean =>
      value !== undefined && kind !== "draft" && kind !== "history";
    batch(() => {
      for (const [name, desk] of this.desks) desk.shelf.take(entriesFor(name, rows).filter(isShared));
    });
  }
}
