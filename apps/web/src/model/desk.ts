import { type AnyAnswer, counted } from "@gridwright/io-core";
import { batch, type Signal, signal } from "@preact/signals";
import { Files } from "./files.js";
import { History } from "./history.js";
import { describeFault, type Notice } from "./notice.js";
import { type Play, revived } from "./play.js";
import type { Place, Snapshot } from "./records.js";
import type { Shelf } from "./shelf.js";
import { type Work, Works } from "./works.js";

/** Longer text came from a file, and is neither shown in a box nor kept for Undo. */
export const MAX_SHOWN = 300_000;

/** The case on show. */
export interface Shown<Puzzle, Game, Answer> extends Place, Work<Game, Answer> {
  readonly puzzle: Puzzle;
  /** The puzzle as input. */
  readonly text: string;
  readonly puzzles: readonly Puzzle[];
}

/** All of a user's work on one kind of puzzle. Whatever replaces some of it can be undone. */
export class Desk<Puzzle = unknown, Game = unknown, Answer extends AnyAnswer = AnyAnswer> {
  readonly files: Files<Puzzle>;
  readonly works: Works<Puzzle, Game, Answer>;
  readonly history: History;
  private readonly place: Signal<Place>;

  constructor(
    readonly play: Play<Puzzle, Game, Answer>,
    readonly shelf: Shelf,
    /** Every change clears it, so that none outlives its cause. */
    readonly notice: Signal<Notice | undefined>,
  ) {
    this.files = new Files(play.problem, shelf);
    this.works = new Works(play, shelf);
    this.history = new History(shelf);
    for (const puzzle of this.files.prune((each) => this.works.isPlayed(each))) this.works.forget(puzzle);
    this.place = signal(this.files.recent.find((place) => this.files.has(place)) ?? this.addExample());
  }

  private addExample(): Place {
    const place = this.files.add("The example", this.play.problem.example);
    this.files.visit(place);
    return place;
  }

  get shown(): Shown<Puzzle, Game, Answer> {
    const place = this.place.value;
    const puzzles = this.files.puzzlesOf(place.file) ?? [];
    const puzzle = puzzles[place.index];
    return { ...place, puzzles, puzzle, text: this.works.textOf(puzzle), ...this.works.of(puzzle) };
  }

  /** The whole file on show, as input. */
  get input(): string {
    return this.shelf.get("file", this.place.value.file)?.text ?? "";
  }

  /** What the user has typed, and not loaded. */
  get draft(): string | undefined {
    return this.shelf.get("draft");
  }

  /** Someone's output for the file on show. */
  get output(): string {
    return this.shelf.get("output", this.place.value.file) ?? "";
  }

  /** Shows another case, if there is one at that place. */
  goTo(place: Place): boolean {
    const exists = this.files.has(place);
    if (exists) this.restore({ file: place.file, index: place.index });
    return exists;
  }

  type(text: string): void {
    this.restore({ ...this.place.value, draft: text === this.input ? null : text });
  }

  typeOutput(output: string): void {
    this.restore({ ...this.place.value, output });
  }

  /** Shows the cases of `text`, or else says what is wrong with it and changes nothing. */
  open(name: string, text: string, source: "file" | "draft" | "deal" = "file"): boolean {
    let place: Place;
    try {
      place = this.files.add(name, text, source === "deal");
    } catch (error) {
      this.notice.value = describeFault(error, source === "draft" ? undefined : name);
      return false;
    }
    this.change(`opening ${name}`, { ...place, draft: null });
    const cases = counted(this.shown.puzzles.length, "case");
    const notes: string[] = [];
    if (text.length <= MAX_SHOWN) this.play.notesOn?.(text, (note) => notes.push(` Note: ${note}.`));
    this.notice.value = { text: `Opened ${name}: ${cases}.${notes.join("")}`, offersUndo: true };
    return true;
  }

  /** True unless there is a draft that cannot be read. */
  loadDraft(): boolean {
    return this.draft === undefined || this.open("pasted input", this.draft, "draft");
  }

  discardDraft(): void {
    this.change("discarding the text", { ...this.place.value, draft: null });
  }

  openOutput(name: string, output: string): void {
    this.change(`opening ${name}`, { ...this.place.value, output });
  }

  /** Changes the game on show. */
  move(label: string, game: Game, gesture?: unknown): void {
    this.change(label, { ...this.place.value, game }, gesture);
  }

  /** Changes the puzzle on show. It keeps the other cases, and its game if that still fits. */
  edit(label: string, puzzle: Puzzle, gesture?: unknown): void {
    const [text, { game }] = [this.works.textOf(puzzle), this.shown];
    if (text !== this.shown.text) this.change(label, { ...this.place.value, puzzle: text, game }, gesture);
  }

  undo(): void {
    batch(() => this.restore(this.history.undo()));
  }

  redo(): void {
    batch(() => this.restore(this.history.redo()));
  }

  private change(label: string, after: Snapshot, gesture?: unknown): void {
    const { file, index, text, game } = this.shown;
    const before: Snapshot = {
      ...{ file, index },
      ...("puzzle" in after && { puzzle: text }),
      ...("game" in after && { game }),
      ...("draft" in after && this.draft !== undefined && { draft: this.draft }),
      ...("output" in after && { output: this.output }),
    };
    const kept = ({ output, ...rest }: Snapshot): Snapshot =>
      output === undefined || output.length > MAX_SHOWN ? rest : { ...rest, output };
    batch(() => {
      // Redoing an opening must not wipe a draft that was typed since.
      const redone = before.draft === undefined ? { ...after, draft: undefined } : after;
      this.history.record({ label, before: kept(before), after: kept(redone) }, gesture);
      this.restore(after, !("puzzle" in after));
    });
  }

  /** A game that comes from the store or from another puzzle is tested first. */
  private restore(snapshot: Snapshot | undefined, isGameSound = false): void {
    if (!snapshot || !this.files.has(snapshot)) return;
    const { file, index, puzzle: text, game, draft, output } = snapshot;
    batch(() => {
      this.notice.value = undefined;
      if (file !== this.place.value.file || index !== this.place.value.index) {
        this.place.value = { file, index };
        this.files.visit(snapshot);
      }
      if (text !== undefined || game !== undefined || output) this.files.keep({ file, index });
      const edited = text === undefined ? undefined : revived(() => this.play.problem.parse(text)[0]);
      if (edited) this.files.replace(snapshot, edited);
      const { puzzle } = this.shown;
      if (game !== undefined)
        this.works.update(puzzle, { game: isGameSound ? (game as Game) : this.works.gameFrom(puzzle, game) });
      if (draft !== undefined) this.shelf.set("draft", "", draft ?? undefined);
      if (output !== undefined) this.shelf.set("output", file, output || undefined);
    });
  }
}
