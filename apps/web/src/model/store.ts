import { type Entry, type Kind, VERSION } from "./records.js";

/** A key is `[VERSION, puzzle, kind, id]`. Without a value, the key is deleted. */
export type Row = readonly [key: readonly string[], value?: unknown];

/** Where records outlast the page. Either function may fail. */
export interface Storage {
  read(): Promise<readonly Row[]>;
  /** Writes all of them, or none. */
  write(rows: readonly Row[]): Promise<void>;
}

/** The rows of this version that belong to one kind of puzzle. */
export function entriesFor(name: string, rows: readonly Row[]): Entry[] {
  return rows.flatMap(([key, value]): Entry[] =>
    Array.isArray(key) && key[0] === VERSION && key[1] === name ? [[key[2] as Kind, key[3], value]] : [],
  );
}

/** Writes records as they change, each once for all that happens to it during the write before. */
export class Writer {
  private readonly unsaved = new Map<string, Row>();
  private writing: Promise<void> | undefined;
  private hasFailed = false;

  constructor(
    private readonly storage: Storage,
    /** Called once for each run of failures. */
    private readonly onFailure: () => void,
  ) {}

  add(name: string, [kind, id, value]: Entry): void {
    this.unsaved.set(`${name}/${kind}/${id}`, [[VERSION, name, kind, id], value]);
    this.writing ??= Promise.resolve().then(() => this.writeAll());
  }

  /** Resolves when all so far has been written, or has failed to be. */
  async settled(): Promise<void> {
    await this.writing;
  }

  private async writeAll(): Promise<void> {
    const refused = new Map<string, Row>();
    while (this.unsaved.size > 0) {
      const rows = [...this.unsaved];
      this.unsaved.clear();
      for (const [key] of rows) refused.delete(key);
      if (await this.tries(rows.map(([, row]) => row))) continue;
      // One file that is too large must not keep the small records out.
      for (const [key, row] of rows) if (!(await this.tries([row]))) refused.set(key, row);
    }
    for (const [key, row] of refused) this.unsaved.set(key, row);
    if (refused.size > 0 && !this.hasFailed) this.onFailure();
    this.hasFailed = refused.size > 0;
    this.writing = undefined;
  }

  private tries(rows: readonly Row[]): Promise<boolean> {
    return this.storage.write(rows).then(
      () => true,
      () => false,
    );
  }
}
