import { signal } from "@preact/signals";

export type Key = readonly string[];
/** Without a value, the key is deleted. */
export type Row = readonly [key: Key, value?: unknown];

/** Where records outlast the page. Either function may fail. */
export interface Storage {
  read(): Promise<readonly Row[]>;
  /** Writes all of them, or none. */
  write(rows: readonly Row[]): Promise<void>;
}

interface Change {
  readonly rows: readonly Row[];
  state: "due" | "under way" | "failed";
}

/** Writes records as they change. No write waits for the one before, since the page may be gone by then. */
export class Writer {
  /** True for as long as some work is in memory only. */
  readonly isFailing = signal(false);
  /** For each owner, its latest change, until that is stored. */
  private readonly unsaved = new Map<object, Change>();
  private writes: Promise<unknown> = Promise.resolve();

  constructor(private readonly storage: Storage) {}

  /** Stores `rows` together. Whatever an earlier change of this owner was to write or delete is deleted with them. */
  write(owner: object, rows: readonly Row[]): void {
    const stale = this.unsaved.get(owner)?.rows.map(([key]): Row => [key]) ?? [];
    const byKey = new Map([...stale, ...rows].map((row) => [String(row[0]), row]));
    this.unsaved.set(owner, { rows: [...byKey.values()], state: "due" });
    this.writes = Promise.all([this.writes, Promise.resolve().then(() => this.writeAll())]).then(() => {});
  }

  isUnsaved(owner: object): boolean {
    return this.unsaved.has(owner);
  }

  /** Resolves when all so far has been written, or has failed to be. */
  async settled(): Promise<void> {
    await this.writes;
  }

  /** What is stored once all so far has been written. Undefined if the store cannot be read. */
  async readAll(): Promise<readonly Row[] | undefined> {
    await this.settled();
    return this.storage.read().catch(() => undefined);
  }

  /** Each change is a write of its own, so that one large file cannot keep the games out. Those that failed are tried again. */
  private async writeAll(): Promise<void> {
    const waiting = [...this.unsaved].filter(([, { state }]) => state !== "under way");
    const writes = waiting.map(async ([owner, change]) => {
      change.state = "under way";
      try {
        await this.storage.write(change.rows);
        if (this.unsaved.get(owner) === change) this.unsaved.delete(owner);
      } catch {
        change.state = "failed";
        this.isFailing.value = true;
      }
    });
    await Promise.all(writes);
    if (this.unsaved.size === 0 && waiting.length > 0) this.isFailing.value = false;
  }
}
