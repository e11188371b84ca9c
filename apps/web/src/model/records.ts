// What is stored. Any change of these shapes but a new optional field needs a new version, and a migration from this one.
import * as v from "valibot";

export const VERSION = "v2";

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const logOf = <Step extends v.GenericSchema>(step: Step) =>
  v.pipe(
    v.object({ steps: v.pipe(v.array(step), v.readonly()), done: Count }),
    v.check(({ steps, done }) => done <= steps.length),
  );

/** Each is stored as `{ id, at, value }`, under the key `[VERSION, puzzle, kind, revision]`. A puzzle is held as its input. */
export const SCHEMAS = {
  game: v.object({
    name: v.string(),
    puzzle: v.string(),
    log: logOf(v.unknown()),
    aid: v.optional(v.unknown()),
    isSolved: v.optional(v.boolean()),
    /** What it was dealt at. A puzzle that the player brought has none. */
    level: v.optional(v.unknown()),
  }),
  /** The best answer known to a puzzle. */
  solution: v.object({ puzzle: v.string(), answer: v.unknown() }),
  /** The texts of Check. A name is there if the text came from a file, and an output too long to show is a `Blob`. */
  check: v.object({
    input: v.string(),
    inputName: v.optional(v.string()),
    output: v.union([v.string(), v.instance(Blob)]),
    outputName: v.optional(v.string()),
  }),
  /** A set of Make. Each step of its log is the whole list of puzzles. */
  set: v.object({ title: v.string(), log: logOf(v.pipe(v.array(v.string()), v.readonly())) }),
  /** What New deals. */
  level: v.unknown(),
};

export type Kind = keyof typeof SCHEMAS;
export type RecordOf<K extends Kind> = v.InferOutput<(typeof SCHEMAS)[K]>;
