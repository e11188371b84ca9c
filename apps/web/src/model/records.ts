// What is stored for one kind of puzzle, a record under each key. Any change of these shapes but a new optional field
// needs a new version of the keys, and a migration from this one.
import * as v from "valibot";

export const VERSION = "v1";

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A case of a file. */
export const Place = v.object({ file: v.string(), index });
export type Place = v.InferOutput<typeof Place>;

/** One side of a change. It has only the fields that the change touched. */
const Snapshot = v.object({
  ...Place.entries,
  puzzle: v.optional(v.string()),
  game: v.optional(v.unknown()),
  draft: v.optional(v.nullable(v.string())),
  output: v.optional(v.string()),
});
export type Snapshot = v.InferOutput<typeof Snapshot>;

const Change = v.object({ label: v.string(), before: Snapshot, after: Snapshot });
export type Change = v.InferOutput<typeof Change>;

const SCHEMAS = {
  /** By an id of its own: cases that were loaded together, as input. `isSpare` marks a deal that nobody has touched. */
  file: v.object({ name: v.string(), text: v.string(), made: v.number(), isSpare: v.optional(v.boolean()) }),
  /** By a file's id: the case that it is open at, and when it was last on show. */
  visit: v.object({ index, at: v.number() }),
  /** By a file's id: someone's output, to be judged. */
  output: v.string(),
  /** By the puzzle itself, as input. So a game is found again however its puzzle comes back. */
  work: v.object({ game: v.unknown(), best: v.optional(v.unknown()), at: v.number() }),
  /** These two have the id "". */
  draft: v.string(),
  history: v.object({ past: v.array(Change), future: v.array(Change) }),
};

export type Kind = keyof typeof SCHEMAS;
export type RecordOf<K extends Kind> = v.InferOutput<(typeof SCHEMAS)[K]>;
/** Without a value, the record is deleted. */
export type Entry = readonly [kind: Kind, id: string, value?: unknown];

export function isSound([kind, , value]: readonly [string, string, unknown?]): boolean {
  return Object.hasOwn(SCHEMAS, kind) && (value === undefined || v.is(SCHEMAS[kind as Kind], value));
}
