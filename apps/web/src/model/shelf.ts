import { signal } from "@preact/signals";
import { type Entry, isSound, type Kind, type RecordOf } from "./records.js";

/** The records of one kind of puzzle, in memory. Whatever reads them is told when they change. */
export class Shelf {
  private readonly kinds = new Map<Kind, Map<string, unknown>>();
  private readonly changes = signal(0);

  constructor(
    stored: readonly Entry[],
    private readonly onWrite: (entry: Entry) => void,
  ) {
    this.take(stored);
  }

  private of(kind: Kind): Map<string, unknown> {
    const records = this.kinds.get(kind) ?? new Map();
    this.kinds.set(kind, records);
    return records;
  }

  get<K extends Kind>(kind: K, id = ""): RecordOf<K> | undefined {
    this.changes.value;
    return this.of(kind).get(id) as RecordOf<K> | undefined;
  }

  all<K extends Kind>(kind: K): [id: string, record: RecordOf<K>][] {
    this.changes.value;
    return [...this.of(kind)] as [string, RecordOf<K>][];
  }

  set<K extends Kind>(kind: K, id: string, record: RecordOf<K> | undefined): void {
    if (this.of(kind).get(id) === record) return;
    this.put([kind, id, record]);
    this.onWrite([kind, id, record]);
  }

  /** Takes records from the store, or from another window. A damaged one is passed over. */
  take(entries: readonly Entry[]): void {
    for (const entry of entries) if (isSound(entry)) this.put(entry);
  }

  private put([kind, id, record]: Entry): void {
    if (record === undefined) this.of(kind).delete(id);
    else this.of(kind).set(id, record);
    this.changes.value = this.changes.peek() + 1;
  }
}
