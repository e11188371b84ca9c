// Turns version 1 of the store into today's. It had files of cases, one game for each puzzle, and one list of changes to undo.
import * as v from "valibot";
import { Count, type Kind, type RecordOf, VERSION } from "./records.js";
import { type Rules, revived } from "./rules.js";
import type { Row } from "./store.js";
import type { UndoLog } from "./undo-log.js";

const Snapshot = v.object({
  file: v.string(),
  index: Count,
  puzzle: v.optional(v.string()),
  game: v.optional(v.unknown()),
});
const Change = v.object({ before: Snapshot, after: Snapshot });
type Change = v.InferOutput<typeof Change>;

/** Their keys were `["v1", puzzle, kind, id]`. The id of a `work` was its puzzle, and that of a `visit` or an `output` its file's. */
const V1 = {
  file: v.object({ name: v.string(), text: v.string(), made: v.number(), isSpare: v.optional(v.boolean()) }),
  visit: v.object({ index: Count, at: v.number() }),
  output: v.string(),
  work: v.object({ game: v.unknown(), best: v.optional(v.unknown()), at: v.number() }),
  draft: v.string(),
  history: v.object({ past: v.array(Change), future: v.array(Change) }),
};
const RotationGame = v.object({
  turns: v.array(v.instance(Uint32Array)),
  line: v.optional(v.unknown()),
  showsRoute: v.optional(v.boolean()),
});

/** A turn of rotation was the solver's moves that had been watched, and then the player's one. */
const movesOfTurn = (turn: Uint32Array): unknown[] => [
  ...(turn.length > 1 ? [{ moves: turn.slice(0, -1), isSolvers: true }] : []),
  { moves: turn.slice(-1) },
];

/** The moves that lead through these states of a game, for each state. Pizza's and grinder's moves are the states themselves. */
function movesThrough(states: readonly unknown[]): unknown[][] {
  let before: readonly Uint32Array[] = [];
  return states.map((state) => {
    if (!v.is(RotationGame, state)) return [state];
    const goesOn = before.every((turn, index) => String(turn) === String(state.turns[index]));
    const added = state.turns.slice(goesOn ? before.length : 0).flatMap(movesOfTurn);
    before = state.turns;
    return goesOn ? added : ["restart", ...added];
  });
}

function logOf(past: readonly unknown[], present: unknown, future: readonly unknown[]): UndoLog<unknown> {
  const isBlank = (state: unknown): boolean => /^(null|[[\],".*]|\\n)*$/.test(JSON.stringify(state) ?? "");
  const states = [...past, present];
  const moves = movesThrough([...states, ...future]);
  // A game starts blank, which is no move.
  if (isBlank(states[0])) moves[0] = [];
  return { steps: moves.flat(), done: moves.slice(0, states.length).flat().length };
}

/** The rows that replace one puzzle's rows of version 1. They are the same on every run, so two windows may both write them. */
export function migrateV1(rules: Rules, rows: readonly Row[]): Row[] {
  const { problem } = rules;
  const changes: Row[] = [];
  function read<K extends keyof typeof V1>(kind: K): Map<string, v.InferOutput<(typeof V1)[K]>> {
    const own = rows.filter(
      ([key, value]) => String(key.slice?.(0, 3)) === `v1,${problem.name},${kind}` && v.is(V1[kind], value),
    );
    for (const [key] of own) changes.push([key]);
    return new Map(own.map(([key, value]) => [key[3], value as v.InferOutput<(typeof V1)[K]>]));
  }
  function add<K extends Kind>(kind: K, at: number, value: RecordOf<K>): void {
    const id = `v1-${at}-${changes.length}`;
    changes.push([[VERSION, problem.name, kind, id], { id, at, value }]);
  }
  const files = read("file");
  const visits = read("visit");
  const outputs = read("output");
  const works = read("work");
  const { past = [], future = [] } = read("history").get("") ?? {};
  const draft = read("draft").get("");

  /** By puzzle: the name and the time of its game, and the changes of that which could be undone. */
  const games = new Map<string, { name?: string; at: number; isOwn: (change: Change) => boolean }>();
  for (const [puzzle, { game, at }] of works)
    if (logOf([], game, []).done > 0 || (v.is(RotationGame, game) && game.line))
      games.set(puzzle, { at, isOwn: () => false });
  let latest = 0;
  for (const [id, { name, text, made, isSpare }] of files) {
    const { index: shown = 0, at = made } = visits.get(id) ?? {};
    const puzzles = revived(() => problem.parse(text))?.map((puzzle) => problem.formatInput([puzzle])) ?? [];
    for (const [index, puzzle] of puzzles.entries()) {
      const isOwn = ({ before }: Change): boolean =>
        before.file === id &&
        before.index === index &&
        before.game !== undefined &&
        before.puzzle === undefined;
      const hasGame =
        index === shown || games.has(puzzle) || (works.has(puzzle) && [...past, ...future].some(isOwn));
      const when = index === shown ? at : Math.min(at - 1, works.get(puzzle)?.at ?? at);
      const known = games.get(puzzle);
      const isOutdated = known?.name && when < (known.at ?? 0);
      if (hasGame && !isOutdated)
        games.set(puzzle, {
          name: puzzles.length > 1 ? `${name}, case ${index + 1}` : name,
          at: when,
          isOwn,
        });
    }
    latest = Math.max(latest, at);
    if (isSpare) continue;
    add("check", at, { input: text, inputName: name, output: outputs.get(id) ?? "" });
    if (problem.name === "pizza" && puzzles.length > 0)
      add("set", at, { title: name, log: editsOf(id, puzzles, past) });
  }
  if (draft) add("check", latest + 1, { input: draft, output: "" });

  for (const [text, { name, at, isOwn }] of games) {
    const [puzzle] = revived(() => problem.parse(text)) ?? [];
    if (puzzle === undefined) continue;
    const { game } = works.get(text) ?? {};
    const undone = past.filter(isOwn).map(({ before }) => before.game);
    const redone = future.filter(isOwn).map(({ after }) => after.game);
    const isSound = (log: UndoLog<unknown>): boolean =>
      revived(() => [rules.reviveMoves(puzzle, log.steps)]) !== undefined;
    // States from before an edit of the puzzle may not fit it.
    const log = [logOf(undone, game, redone.toReversed()), logOf([], game, [])].find(isSound) ?? {
      steps: [],
      done: 0,
    };
    const aid = v.is(RotationGame, game)
      ? { line: game.line, watched: game.showsRoute ? new Uint32Array() : undefined }
      : undefined;
    const isSolved = rules.isSolved(puzzle, log.steps.slice(0, log.done));
    add("game", at, { name: name ?? rules.describe(puzzle), puzzle: text, log, aid, isSolved });
  }
  for (const [puzzle, { best, at }] of works)
    if (best !== undefined) add("solution", at, { puzzle, answer: best });
  return changes;
}

/** A file's puzzles as they were before each edit that could be undone, and as they are. */
function editsOf(
  file: string,
  puzzles: readonly string[],
  past: readonly Change[],
): UndoLog<readonly string[]> {
  const steps = [puzzles];
  for (const { before } of past.toReversed())
    if (before.file === file && before.puzzle && before.index < puzzles.length)
      steps.unshift(steps[0].with(before.index, before.puzzle));
  return { steps, done: steps.length };
}
