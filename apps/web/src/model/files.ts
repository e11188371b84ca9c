import type { Problem } from "@gridwright/io-core";
import { revived } from "./play.js";
import type { Place, RecordOf } from "./records.js";
import type { Shelf } from "./shelf.js";

/** What a visit starts with: the latest files, and the games of the latest cases. */
export const [KEPT_FILES, KEPT_GAMES] = [50, 2000];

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
  add(name: string, text: string): Place {
    const known = this.recent.find(({ file }) => this.shelf.get("file", file)?.text === text);
    if (known && this.has(known)) return known;
    const puzzles = this.problem.parse(text);
    const made = this.stamp();
    const file = `${made.toString(36)}${Math.random().toString(36).slice(2, 8)}`;
    this.write(file, { name, text, made }, puzzles);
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

  /** Keeps the store from growing for ever. */
  prune(): void {
    for (const { file } of this.recent.slice(KEPT_FILES))
      for (const kind of ["file", "visit", "output"] as const) this.shelf.set(kind, file, undefined);
    const work = this.shelf.all("work").sort(([, a], [, b]) => b.at - a.at);
    for (const [puzzle] of work.slice(KEPT_GAMES)) this.shelf.set("work", puzzle, undefined);
  }
}
