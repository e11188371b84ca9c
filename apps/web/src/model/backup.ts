// One file with all of a user's work. docs/playground.md has its format.
import { counted, MAX_FILE_BYTES } from "@gridwright/io-core";
import { batch } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../checksum.js";
import { listed } from "../listed.js";
import type { Collection } from "./collection.js";
import { textOfOutput } from "./common-calls.js";
import type { Playground } from "./playground.js";
import { type Kind, type RecordOf, SCHEMAS } from "./records.js";
import { revived } from "./rules.js";
import type { Workspace } from "./workspace.js";

const FORMAT = "gridwright-backup";
/** It holds records as `SCHEMAS` has them, so a new version of those needs a new one here. */
const VERSION = 1;

/** The kinds that are counted for the user. A solution goes with its games. */
const COUNTED = ["game", "set", "check"] as const;
const KINDS = [...COUNTED, "solution"] as const;

const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Body = v.object({ checksum: v.string(), records: v.array(v.unknown()) });
const Entry = v.pipe(
  v.object({
    puzzle: v.string(),
    kind: v.picklist(KINDS),
    id: v.string(),
    at: v.number(),
    value: v.unknown(),
  }),
  v.check(({ kind, value }) => v.is(SCHEMAS[kind], value)),
);
type Entry = v.InferOutput<typeof Entry>;

/** JSON has no typed arrays, in which rotation keeps its moves. */
const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, each) => (each instanceof Uint32Array ? { $uint32: [...each] } : each));
const fromJson = (text: string): unknown =>
  JSON.parse(text, (_, each) => (Array.isArray(each?.$uint32) ? Uint32Array.from(each.$uint32) : each));

const collectionOf = ({ games, sets, checks, solutions }: Workspace, kind: Entry["kind"]): Collection<Kind> =>
  ({ game: games, set: sets, check: checks, solution: solutions })[kind].stored;

function describe(entries: readonly Entry[]): string {
  const counts = COUNTED.flatMap((kind) => {
    const { length } = entries.filter((entry) => entry.kind === kind);
    return length > 0 ? counted(length, kind) : [];
  });
  return listed(counts);
}

/** As the store would have it, but with a large output as its text. */
async function plainCopy(value: unknown): Promise<unknown> {
  return v.is(SCHEMAS.check, value)
    ? { ...value, output: await textOfOutput(value.output) }
    : structuredClone(value);
}

/** The file, and what it holds in words. Throws an error with a message for the user. */
export async function backUp(playground: Playground): Promise<{ bytes: Uint8Array; contents: string }> {
  const entries: Entry[] = [];
  await playground.refresh();
  for (const [puzzle, workspace] of playground.workspaces) {
    for (const kind of KINDS)
      for (const { id, at, value } of collectionOf(workspace, kind).saved)
        entries.push({ puzzle, kind, id, at, value: await plainCopy(value) });
  }
  const contents = describe(entries);
  if (!contents) throw new Error("Nothing is stored yet, so there is nothing to back up.");
  // A text can also be too long for the browser to make.
  const bytes = revived(() => {
    const records = toJson(entries);
    const header = `"format":"${FORMAT}","version":${VERSION},"checksum":"${checksum(records)}"`;
    return new TextEncoder().encode(`{${header},"records":${records}}\n`);
  });
  if (!bytes || bytes.length > MAX_FILE_BYTES)
    throw new Error(
      "A backup holds at most 256 MiB. Delete the largest outputs under Earlier files, in Check.",
    );
  return { bytes, contents };
}

/** Whether a text is meant as a backup, sound or not. */
export const isBackup = (text: string): boolean => text.slice(0, 100).includes(`"${FORMAT}"`);

function readEntries(name: string, text: string, { workspaces }: Playground): Entry[] {
  const file = revived((): unknown => JSON.parse(text));
  const damaged = new Error(`${name} is damaged, perhaps cut short. Nothing was restored.`);
  const newer = new Error(`${name} was made by a newer version of the playground. Nothing was restored.`);
  if (!v.is(Header, file))
    throw isBackup(text) ? damaged : new Error(`${name} is not a backup of this playground.`);
  if (file.version > VERSION) throw newer;
  if (file.version !== VERSION || !v.is(Body, file)) throw damaged;
  // The checksum is of the records written afresh, so an editor may change the white space.
  const records = JSON.stringify(file.records);
  const entries = fromJson(records);
  if (checksum(records) !== file.checksum || !v.is(v.array(Entry), entries)) throw damaged;
  if (entries.some(({ puzzle }) => !workspaces.has(puzzle))) throw newer;
  return entries;
}

const Logged = v.object({ title: v.optional(v.string()), log: v.object({ steps: v.array(v.unknown()) }) });

/** Whether Undo leads from a game or a set back to an `earlier` version of it. */
function goesOnFrom(later: unknown, earlier: unknown): boolean {
  if (!v.is(Logged, later) || !v.is(Logged, earlier) || later.title !== earlier.title) return false;
  const { steps } = earlier.log;
  return toJson(later.log.steps.slice(0, steps.length)) === toJson(steps);
}

/** False if it is there already. */
function restoreOne(workspace: Workspace, { kind, id, at, value }: Entry): boolean {
  if (kind === "solution") {
    workspace.solutions.restore(value as RecordOf<"solution">);
    return false;
  }
  const collection = collectionOf(workspace, kind);
  const isThere = collection.saved.some(
    (item) => item.id === id && (item.at === at || (item.at > at && goesOnFrom(item.value, value))),
  );
  if (!isThere) collection.add(id, at, value);
  return !isThere;
}

/** Adds what the file has and the store lacks, and says what that was. Throws an error for the user, before any change. */
export async function restore(playground: Playground, name: string, text: string): Promise<string> {
  const entries = readEntries(name, text, playground);
  await playground.refresh();
  const added = batch(() =>
    entries.filter((entry) => restoreOne(playground.workspaces.get(entry.puzzle) as Workspace, entry)),
  );
  return added.length > 0 ? `Restored ${describe(added)}.` : `All that is in ${name} is here already.`;
}
