import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { DAMAGED, type Link, linkTo, readLink } from "../link.js";
import { describeTexts } from "./checks.js";
import type { CommonCalls } from "./common-calls.js";
import { migrateV1 } from "./migrate-v1.js";
import { dismiss, failure, type Notice } from "./notice.js";
import { type Host, Page, type Place } from "./page.js";
import { Count, type Kind } from "./records.js";
import { type Rules, revived } from "./rules.js";
import type { Shelf } from "./shelf.js";
import { type Row, Writer } from "./store.js";
import { Workspace } from "./workspace.js";

/** What an entry of the browser's history keeps beside its address: the game, the file or the set on show, and the case of a file. */
const Visit = v.object({
  kind: v.string(),
  place: v.picklist(["play", "check", "make"]),
  id: v.optional(v.string()),
  revision: v.optional(v.string()),
  index: v.optional(Count),
  /** The level of the game, which is not stored until it is played. */
  level: v.optional(v.unknown()),
  /** The revisions that all the places have open, for a reload. */
  open: v.optional(v.array(v.string())),
});
export type Visit = v.InferOutput<typeof Visit>;

/** The whole model: a workspace for each kind of puzzle, and which place of which is on show. */
export class Playground {
  readonly notice = signal<Notice | undefined>(undefined);
  readonly workspaces: ReadonlyMap<string, Workspace>;
  readonly writer: Writer;
  readonly place = signal<Place>("play");
  private readonly kind: Signal<string>;

  private constructor(all: readonly Rules[], host: Host, stored: readonly Row[] | undefined) {
    this.writer = new Writer(host.storage);
    this.writer.isFailing.value = stored === undefined;
    this.workspaces = new Map(
      all.map((rules) => {
        const migrated = migrateV1(rules, stored ?? []);
        if (migrated.length > 0) this.writer.write(rules, migrated);
        const { name } = rules.problem;
        const page = new Page<CommonCalls>(name, host, this.notice, (place) => this.show(name, place));
        return [name, new Workspace(rules, page, this.writer, [...(stored ?? []), ...migrated])];
      }),
    );
    this.kind = signal(all[0].problem.name);
  }

  static async open(all: readonly Rules[], host: Host): Promise<Playground> {
    return new Playground(all, host, await host.storage.read().catch(() => undefined));
  }

  get workspace(): Workspace {
    return this.workspaces.get(this.kind.value) as Workspace;
  }

  get visit(): Visit {
    const { shelves, games, checks } = this.workspace;
    const place = this.place.value;
    const { id, revision } = shelves[place].current;
    return {
      kind: this.kind.value,
      place,
      id,
      revision: revision.value,
      index: place === "check" ? checks.cases.index : undefined,
      level: place === "play" ? games.shelf.current.value.level : undefined,
      open: this.shelves.flatMap(({ current }) => current.revision.value ?? []),
    };
  }

  /** The link to the puzzle in play, unless that is too large for one. */
  get link(): string | undefined {
    return linkTo(this.kind.value, this.workspace.games.current.text);
  }

  get fragment(): string {
    const kind = this.kind.value;
    const place = this.place.value;
    return place === "play" ? (this.link ?? `#${kind}`) : `#${kind}/${place}`;
  }

  /** For the window, and so for its entry in the browser's history. */
  get title(): string {
    const { rules, games, checks, sets } = this.workspace;
    const describe = {
      play: () => `${games.shelf.current.value.name}: ${games.current.progress}`,
      check: () => `Check: ${describeTexts(checks.current.value)}`,
      make: () => `Make: ${sets.current.value.title || "a set with no title"}`,
    }[this.place.value];
    return `${describe()} – ${rules.problem.title} – gridwright`;
  }

  show(kind: string, place: Place): void {
    batch(() => {
      dismiss(this.notice);
      if (this.workspaces.has(kind)) this.kind.value = kind;
      this.place.value = place;
    });
  }

  /** Goes where an address says. `visit` names the very game or file, where the fragment names a puzzle. False if it is damaged. */
  follow(fragment: string, visit?: unknown): boolean {
    return batch(() => {
      if (v.is(Visit, visit) && this.goBack(visit)) return true;
      try {
        this.openLink(readLink(fragment), v.is(Visit, visit) ? visit.level : undefined);
        return true;
      } catch (error) {
        this.show([...this.workspaces.keys()].find((kind) => fragment.includes(`/${kind}/`)) ?? "", "play");
        this.notice.value = failure((error as Error).message);
        return false;
      }
    });
  }

  /** Brings every workspace up to date with what other windows have stored. */
  async refresh(): Promise<void> {
    const rows = await this.writer.readAll();
    if (rows) for (const workspace of this.workspaces.values()) workspace.take(rows);
  }

  /** After a reload, each place has open what it had, and not whatever was saved last. */
  reopen(visit: unknown): void {
    if (!v.is(Visit, visit)) return;
    for (const shelf of this.shelves)
      shelf.show(shelf.stored.saved.find(({ revision }) => visit.open?.includes(revision.value ?? "")));
  }

  private get shelves(): Shelf<Kind>[] {
    return [...this.workspaces.values()].flatMap(({ shelves }) => Object.values(shelves));
  }

  /** False if its game is not to be found, which the link then starts again. */
  private goBack({ kind, place, id, revision, index = 0 }: Visit): boolean {
    const workspace = this.workspaces.get(kind);
    if (!workspace) return false;
    const shelf = workspace.shelves[place];
    if (!shelf.show(shelf.find(id, revision))) {
      if (place === "play") return false;
      // It was empty, or has been deleted.
      if (id !== undefined) shelf.start();
    }
    if (place === "check") workspace.checks.cases.choose(index);
    this.show(kind, place);
    return true;
  }

  private openLink({ kind, place = "play", text }: Link, level: unknown): void {
    this.show(kind, place);
    if (text === undefined) return;
    const { rules, games, checks } = this.workspace;
    const puzzles = revived(() => rules.problem.parse(text));
    if (!puzzles) throw new Error(DAMAGED);
    games.resume(puzzles[0], { level: revived(() => rules.reviveLevel(level)) });
    if (puzzles.length > 1) checks.setInput(text, "a link");
  }
}
