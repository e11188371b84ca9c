import type { Change, Snapshot } from "./records.js";
import type { Shelf } from "./shelf.js";

const KEPT_CHANGES = 500;

/** The changes that can be undone, and those that can be made again. */
export class History {
  /** The gesture, such as one drag, that the latest change was part of. */
  private gesture: unknown;

  constructor(private readonly shelf: Shelf) {}

  private get lists(): { past: Change[]; future: Change[] } {
    return this.shelf.get("history") ?? { past: [], future: [] };
  }

  get undoLabel(): string | undefined {
    return this.lists.past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.lists.future.at(-1)?.label;
  }

  /** The changes of one `gesture` are undone together. */
  record(change: Change, gesture?: unknown): void {
    const past = this.lists.past.slice(1 - KEPT_CHANGES);
    const earlier = gesture !== undefined && gesture === this.gesture ? past.pop() : undefined;
    this.gesture = gesture;
    this.shelf.set("history", "", {
      past: [...past, { ...change, before: (earlier ?? change).before }],
      future: [],
    });
  }

  /** These two return what to restore, if there is anything. */
  undo(): Snapshot | undefined {
    const { past, future } = this.lists;
    return this.shift(past.slice(0, -1), [...future, ...past.slice(-1)], past.at(-1)?.before);
  }

  redo(): Snapshot | undefined {
    const { past, future } = this.lists;
    return this.shift([...past, ...future.slice(-1)], future.slice(0, -1), future.at(-1)?.after);
  }

  private shift(past: Change[], future: Change[], snapshot?: Snapshot): Snapshot | undefined {
    this.gesture = undefined;
    if (snapshot) this.shelf.set("history", "", { past, future });
    return snapshot;
  }
}
