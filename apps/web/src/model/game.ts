import type { AnyAnswer } from "@gridwright/io-core";
import { computed, signal } from "@preact/signals";
import type { Item } from "./collection.js";
import type { RecordOf } from "./records.js";
import { type Rules, revived } from "./rules.js";
import { doneSteps, shifted, type UndoLog, withSteps } from "./undo-log.js";

/** One puzzle in play. Its puzzle never changes, and its Undo is its own. */
export class Game<Puzzle = unknown, Move = unknown, Aid = unknown, Level = unknown> {
  readonly puzzle: Puzzle;
  /** The puzzle as input. */
  readonly text: string;
  /** What it was dealt at. A puzzle that the player brought has none. */
  readonly level: Level | undefined;
  /** The hint on show, in its puzzle's own form. It goes with the next move, and is not stored. */
  readonly hint = signal<unknown>(undefined);
  private readonly log = computed(() => this.item.value.log as UndoLog<Move>);
  private readonly done = computed(() => doneSteps(this.log.value));
  /** The gesture, such as one drag, that the latest move was part of. */
  private gesture: unknown;

  /** Throws if the record is damaged. `onSave` hears each time that it is stored. */
  constructor(
    private readonly rules: Rules<Puzzle, Move, Aid, AnyAnswer, Level>,
    readonly item: Item<RecordOf<"game">>,
    private readonly onSave: () => void,
  ) {
    const { puzzle: text, log, aid, level } = item.value;
    [this.puzzle] = rules.problem.parse(text);
    this.text = text;
    this.level = revived(() => rules.reviveLevel(level));
    rules.reviveMoves(this.puzzle, log.steps);
    item.hold({
      ...item.value,
      log: rules.mendLog?.(log as UndoLog<Move>) ?? log,
      aid: revived(() => rules.reviveAid(this.puzzle, aid)),
    });
  }

  /** The same list for as long as the position is the same. */
  get moves(): readonly Move[] {
    return this.done.value;
  }

  get aid(): Aid | undefined {
    return this.item.value.aid as Aid | undefined;
  }

  get progress(): string {
    const progress = this.rules.describeProgress(this.puzzle, this.moves);
    return this.item.value.isSolved ? `solved, ${progress}` : progress;
  }

  get canUndo(): boolean {
    return this.log.value.done > 0;
  }

  get canRedo(): boolean {
    return this.log.value.done < this.log.value.steps.length;
  }

  /** Each move is undone alone, but a move replaces the one before it that had the same `gesture`. */
  play(moves: readonly Move[], gesture?: unknown): void {
    const goesOn = gesture !== undefined && gesture === this.gesture;
    this.moveTo(withSteps(shifted(this.log.value, -goesOn), ...moves));
    this.gesture = gesture;
  }

  undo(): void {
    if (this.canUndo) this.moveTo(shifted(this.log.value, -1));
  }

  redo(): void {
    if (this.canRedo) this.moveTo(shifted(this.log.value, 1));
  }

  /** With `isPassing` the change waits for a later one to be stored, as the frames of a playback do. */
  setAid(aid: Aid | undefined, isPassing = false): void {
    if (isPassing) this.item.hold({ ...this.item.value, aid });
    else this.save({ aid });
  }

  private moveTo(log: UndoLog<Move>): void {
    this.gesture = undefined;
    this.hint.value = undefined;
    this.save({ log, isSolved: this.rules.isSolved(this.puzzle, doneSteps(log)) });
  }

  private save(change: Partial<RecordOf<"game">>): void {
    this.item.save({ ...this.item.value, ...change });
    this.onSave();
  }
}
