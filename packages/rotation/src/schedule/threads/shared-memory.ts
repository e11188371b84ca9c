// What the threads of a batch share. A copy of a view of shared memory is still a view of it, so nothing large is copied.
import type { Game } from "../../model/game.js";
import { MEMORY_LENGTH } from "../../solvers/solver.js";
import type { Pass } from "../run-pass.js";

/** What every worker starts with. */
export interface Shared {
  readonly games: readonly Game[];
  readonly threads: number;
  /** For atomic access: `NEXT_TURN`, `STOP`, `GIVE_UP`, and from `SETTLED` on a flag for each game. */
  readonly control: Int32Array;
  /** Each game's `Task.memory`, if threads may work on one game together. */
  readonly memories: readonly Uint16Array[];
}

/** Counts the turns of a pass that threads have taken. */
export const NEXT_TURN = 0;
/** Set when every search must finish the quickest way. */
export const STOP = 1;
/** Set when games that have no solution yet are to be left without. */
export const GIVE_UP = 2;
/** From here on, each game has a flag that is set once its answer is final. */
export const SETTLED = 3;

/** In a larger batch there are games enough for every thread, until nearly the end. */
const MAX_MEMORIES = 1000;

/** Copies of the lists in one block of shared memory. */
function shareLists<List>(
  lists: readonly ArrayLike<number>[],
  View: new (
    buffer: SharedArrayBuffer,
    offset: number,
    length: number,
  ) => List & { set(list: ArrayLike<number>): void },
): List[] {
  const buffer = new SharedArrayBuffer(4 * lists.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  return lists.map((list) => {
    const view = new View(buffer, 4 * end, list.length);
    view.set(list);
    end += list.length;
    return view;
  });
}

export function shareGames(games: readonly Game[], threads: number, isFixedWork: boolean): Shared {
  const homes = shareLists<Int32Array>(
    games.map((game) => game.homes),
    Int32Array,
  );
  const hasMemories = !isFixedWork && games.length <= MAX_MEMORIES;
  return {
    games: games.map((game, index) => ({ ...game, homes: homes[index] })),
    threads,
    control: new Int32Array(new SharedArrayBuffer(4 * (SETTLED + games.length))),
    memories: hasMemories ? games.map(() => new Uint16Array(new SharedArrayBuffer(2 * MEMORY_LENGTH))) : [],
  };
}

export function sharePass(pass: Pass): Pass {
  const moves = shareLists<Uint32Array>(
    pass.known.map((known) => known?.moves ?? []),
    Uint32Array,
  );
  return { ...pass, known: pass.known.map((known, index) => known && { ...known, moves: moves[index] }) };
}
