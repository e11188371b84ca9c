import { type Signal, signal } from "@preact/signals";
import type { Collection, Item } from "./collection.js";
import type { Kind, RecordOf } from "./records.js";

interface Options<K extends Kind> {
  /** What is shown while nothing is stored. */
  blank(): RecordOf<K>;
  /** False for a damaged item. */
  canOpen?(item: Item<RecordOf<K>>): boolean;
  /** Hears that an item was deleted, or was brought back. */
  onChange?(item: Item<RecordOf<K>>): void;
}

/** A collection of which one item is on show: the games of Play, the files of Check, or the sets of Make. */
export class Shelf<K extends Kind> {
  private readonly shown: Signal<Item<RecordOf<K>>>;
  /** By id, the version that this window showed last. Another window may have stored one of its own. */
  private readonly seen = new Map<string, Item<RecordOf<K>>>();
  /** The deleted items that were on show at the time. */
  private readonly wasShown = new WeakSet<Item<RecordOf<K>>>();

  constructor(
    readonly stored: Collection<K>,
    private readonly options: Options<K>,
  ) {
    this.shown = signal(this.latest());
    this.show(this.current);
  }

  get current(): Item<RecordOf<K>> {
    return this.shown.value;
  }

  /** False if there is no such item, or it is damaged. */
  show(item: Item<RecordOf<K>> | undefined): boolean {
    if (!item || !this.canOpen(item)) return false;
    this.seen.set(item.id, item);
    this.shown.value = item;
    return true;
  }

  /** Shows a new item. */
  start(value: RecordOf<K> = this.options.blank()): void {
    this.show(this.stored.create(value));
  }

  /** The item that an entry of the browser's history names, as this window had it. */
  find(id: string | undefined, revision: string | undefined): Item<RecordOf<K>> | undefined {
    const { saved } = this.stored;
    const seen = id === undefined ? undefined : this.seen.get(id);
    return (
      saved.find((item) => item.revision.value === revision) ??
      (seen?.isDeleted.value ? undefined : seen) ??
      saved.find((item) => item.id === id)
    );
  }

  delete(item: Item<RecordOf<K>>): void {
    this.stored.delete(item);
    if (item === this.current) {
      this.wasShown.add(item);
      this.show(this.latest());
    }
    this.options.onChange?.(item);
  }

  undelete(item: Item<RecordOf<K>>): void {
    this.stored.undelete(item);
    if (this.wasShown.delete(item)) this.show(item);
    this.options.onChange?.(item);
  }

  private canOpen(item: Item<RecordOf<K>>): boolean {
    return this.options.canOpen?.(item) ?? true;
  }

  private latest(): Item<RecordOf<K>> {
    return this.stored.saved.find((item) => this.canOpen(item)) ?? this.stored.create(this.options.blank());
  }
}
