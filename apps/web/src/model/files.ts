import type { Problem } from "@gridwright/io-core";
import { revived } from "./play.js";
import type { Place, RecordOf } from "./records.js";
import type { Shelf } from "./shelf.js";

/** A visit starts with at most this many deals that nobody has touched. */
export const KEPT_DEALS = 50;

/** The files of one kind of puzzle. Opening one never takes another away. */
export class Files<Puzzle> {
  private readonly parsed = new WeakMap<object, readonly Puzzle[] | undefined>();
  private lastStamp = 0;

  constructor(
    private readonly problem: Problem<Puzzle>,
    private readonly shelf: Shelf,
  ) {}

  /** The time, but never the same twice. */
  private stamp(): number {
    this.lastStamp = Math.max(Date.now(), this.lastStamp + 1);
    return this.lastStamp;
  }

  /** The latest on show comes first. */
  get recent(): Place[] {
    const visits = this.shelf.all("visit").filter(([id]) => this.shelf.get("file", id));
    return visits.sort(([, a], [, b]) => b.at - a.at).map(([file, { index }]) => ({ file, index }));
  }

  /** Undefined if the file is gone, or damaged. */
  puzzlesOf(file: string): readonly Puzzle[] | undefined {
    const record = this.shelf.get("file", file);
    if (record && !this.parsed.has(record))
      this.parsed.set(
        record,
        revived(() => this.problem.parse(record.text)),
      );
    return record && this.parsed.get(record);
  }

  has({ file, index }: Place): boolean {
    return this.puzzlesOf(file)?.[index] !== undefined;
  }

  /** Throws an `InputError` if the text is bad. A file that is here already is found again. */
  add(name: string, text: string, isDeal = false): Place {
    const known = this.recent.find(({ file }) => this.shelf.get("file", file)?.text === text);
    if (known && this.has(known)) {
      if (!isDeal) this.keep(known);
      return known;
    }
    const puzzles = this.problem.parse(text);
    const made = this.stamp();
    const file = `${made.toString(36)}${Math.random().toString(36).slice(2, 8)}`;
    this.write(file, { name, text, made, ...(isDeal && { isSpare: true }) }, puzzles);
    return { file, index: 0 };
  }

  replace({ file, index }: Place, puzzle: Puzzle): void {
    const [record, puzzles] = [this.shelf.get("file", file), this.puzzlesOf(file)?.with(index, puzzle)];
    if (record && puzzles) this.write(file, { ...record, text: this.problem.formatInput(puzzles) }, puzzles);
  }

  private write(file: string, record: RecordOf<"file">, puzzles: readonly Puzzle[]): void {
    this.parsed.set(record, puzzles);
    this.shelf.set("file", file, record);
  }

  visit({ file, index }: Place): void {
    this.shelf.set("visit", file, { index, at: this.stamp() });
  }

  /** Makes a deal the user's own, so that it is never pruned. */
  keep(place: Place): void {
    const [record, puzzles] = [this.shelf.get("file", place.file), this.puzzlesOf(place.file)];
    if (!record?.isSpare || !puzzles) return;
    this.write(place.file, { ...record, isSpare: false }, puzzles);
    // Another window may have pruned it since this one opened it.
    this.visit(place);
  }

  /** Deletes the older deals that nobody has touched, and returns their puzzles. All else stays. */
  prune(isPlayed: (puzzle: Puzzle) => boolean): Puzzle[] {
    const spare = this.recent.filter(({ file }) => this.shelf.get("file", file)?.isSpare);
    return spare.slice(KEPT_DEALS).flatMap(({ file }) => {
      const puzzles = this.puzzlesOf(file) ?? [];
      if (puzzles.some(isPlayed)) return [];
      for (const kind of ["file", "visit"] as const) this.shelf.set(kind, file, undefined);
      return puzzles;
    });
  }
}
