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

/** Writes records as they change. No write waits for the one before, since the page may be gone by then. */
export class Writer {
  /** The latest row under each key, until it is stored. */
  private readonly unsaved = new Map<string, Row>();
  private readonly underWay = new WeakSet<Row>();
  private isDue = false;
  private writes: Promise<unknown> = Promise.resolve();
  private hasFailed = false;

  constructor(
    private readonly storage: Storage,
    /** Called once for each run of failures. */
    private readonly onFailure: () => void,
  ) {}

  add(name: string, [kind, id, value]: Entry): void {
    this.unsaved.set(`${name}/${kind}/${id}`, [[VERSION, name, kind, id], value]);
    // All that one action changes goes in one write.
    if (!this.isDue) this.writes = Promise.all([this.writes, Promise.resolve().then(() => this.writeAll())]);
    this.isDue = true;
  }

  /** Resolves when all so far has been written, or has failed to be. */
  async settled(): Promise<void> {
    await this.writes;
  }

  private async writeAll(): Promise<void> {
    this.isDue = false;
    const batch = [...this.unsaved].filter(([, row]) => !this.underWay.has(row));
    for (const [, row] of batch) this.underWay.add(row);
    const isLatest = ([key, row]: [string, Row]): boolean => this.unsaved.get(key) === row;
    const tries = (part: [string, Row][]): Promise<boolean> =>
      this.storage.write(part.map(([, row]) => row)).then(
        () => {
          for (const [key] of part.filter(isLatest)) this.unsaved.delete(key);
          return true;
        },
        () => false,
      );
    // One file that is too large must not keep the small records out.
    const isWhole =
      (await tries(batch)) ||
      (await Promise.all(batch.filter(isLatest).map((one) => tries([one])))).every(Boolean);
    for (const [, row] of batch) this.underWay.delete(row);
    if (!isWhole && !this.hasFailed) this.onFailure();
    this.hasFailed = !isWhole;
  }
}
