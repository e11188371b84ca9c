// No stored record is ever overwritten. A change is stored under a new key, and deletes the revision that it was made from.
// If two windows change one record, both revisions stay. So neither can harm the other's work, and they need not talk.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Kind, type RecordOf, SCHEMAS, VERSION } from "./records.js";
import type { Key, Row, Writer } from "./store.js";

const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

let lastStamp = 0;
/** The time, but never the same twice. */
function stamp(): number {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return lastStamp;
}

/** One game, file or set. It takes no room in the store until it is first saved. */
export class Item<T> {
  private readonly state: Signal<T>;
  /** Undefined while it has never been saved. */
  readonly revision: Signal<string | undefined>;
  /** A deleted item can still change, as when a search ends, but is not stored again. */
  readonly isDeleted = signal(false);

  constructor(
    readonly id: string,
    value: T,
    private readonly onSave: () => void,
    revision?: string,
    /** When it was last saved. */
    public at = 0,
  ) {
    this.state = signal(value);
    this.revision = signal(revision);
  }

  get value(): T {
    return this.state.value;
  }

  save(value: T = this.state.peek()): void {
    this.state.value = value;
    if (!this.isDeleted.peek()) this.onSave();
  }

  /** Changes it in memory, for the next `save` to store. */
  hold(value: T): void {
    this.state.value = value;
  }
}

/** The records of one kind, for one puzzle. */
export class Collection<K extends Kind> {
  private readonly items = signal<readonly Item<RecordOf<K>>[]>([]);
  private readonly retired = new Set<string>();

  constructor(
    private readonly puzzle: string,
    private readonly kind: K,
    private readonly writer: Writer,
  ) {}

  /** Those that have been saved, the latest first. */
  get saved(): Item<RecordOf<K>>[] {
    return this.items.value.filter(({ revision }) => revision.value).sort((a, b) => b.at - a.at);
  }

  /** Those that were deleted since the page was opened. */
  get deleted(): Item<RecordOf<K>>[] {
    return this.items.value.filter(({ isDeleted }) => isDeleted.value);
  }

  create(value: RecordOf<K>): Item<RecordOf<K>> {
    const item = this.itemOf(randomId(), value);
    this.list(item);
    return item;
  }

  /** Stores a record from a backup, with the time that it had. */
  add(id: string, at: number, value: RecordOf<K>): void {
    // Otherwise to undo its deletion would give it twice.
    this.items.value = this.items
      .peek()
      .filter((item) => !(item.isDeleted.peek() && item.id === id && item.at === at));
    this.store(this.itemOf(id, value), at);
  }

  delete(item: Item<RecordOf<K>>): void {
    item.isDeleted.value = true;
    this.writer.write(item, this.retire(item));
    item.revision.value = undefined;
    this.list(item);
  }

  /** It comes back at its old place in the list. */
  undelete(item: Item<RecordOf<K>>): void {
    item.isDeleted.value = false;
    this.store(item, item.at);
  }

  /** Takes in the store's rows. A damaged one is passed over. What another window has replaced goes, unless it `isInUse`. */
  take(rows: readonly Row[], isInUse: (item: Item<RecordOf<K>>) => boolean = () => false): void {
    const Stored = v.object({ id: v.string(), at: v.number(), value: SCHEMAS[this.kind] as v.GenericSchema });
    const own = rows.filter(
      ([key]) => Array.isArray(key) && String(key.slice(0, 3)) === String(this.keyOf("").slice(0, 3)),
    );
    const stored = new Set(own.map(([key]) => key[3]));
    const kept = this.items.peek().filter((item) => {
      const revision = item.revision.peek();
      return !revision || stored.has(revision) || this.writer.isUnsaved(item) || isInUse(item);
    });
    const known = new Set(kept.map((item) => item.revision.peek()));
    const added = own.flatMap(([[, , , revision], row]) =>
      !known.has(revision) && !this.retired.has(revision) && v.is(Stored, row)
        ? this.itemOf(row.id, row.value as RecordOf<K>, revision, row.at)
        : [],
    );
    this.items.value = [...kept, ...added];
  }

  private itemOf(id: string, value: RecordOf<K>, revision?: string, at?: number): Item<RecordOf<K>> {
    const item = new Item(id, value, (): void => this.store(item), revision, at);
    return item;
  }

  /** It is not among the items if it is new, or if another window has replaced it. */
  private list(item: Item<RecordOf<K>>): void {
    if (!this.items.peek().includes(item)) this.items.value = [...this.items.peek(), item];
  }

  private keyOf(revision: string): Key {
    return [VERSION, this.puzzle, this.kind, revision];
  }

  /** The row that deletes its present revision, if it has one. */
  private retire({ revision }: Item<RecordOf<K>>): Row[] {
    const old = revision.peek();
    if (old) this.retired.add(old);
    return old ? [[this.keyOf(old)]] : [];
  }

  private store(item: Item<RecordOf<K>>, at = stamp()): void {
    const stale = this.retire(item);
    const revision = randomId();
    item.at = at;
    item.revision.value = revision;
    this.list(item);
    this.writer.write(item, [
      ...stale,
      [this.keyOf(revision), { id: item.id, at: item.at, value: item.value }],
    ]);
  }
}
