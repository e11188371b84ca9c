// One board in any of Twiddle's modes. The contest's solver takes 2×2 blocks, and the permutation engine the rest.
import { InputError, type Random } from "@gridwright/io-core";
import { inverse, undone } from "../model/board.js";
import { cancelMoves } from "../model/cancel-moves.js";
import { type Game, isOneBlock, isPlain, isSolved, play } from "../model/game.js";
import { gameBound } from "../model/game-bounds.js";
import { groupOf, isExceptional, scrambleOf } from "../model/group/game-group.js";
import type { Clock } from "./clock.js";
import { solveTiny, TINY_CELLS } from "./exact/tiny-table.js";
import { search } from "./grid/improve/anytime-search.js";
import { withFlips, withOwnHomes } from "./grid/other-modes.js";
import { GroupSearch } from "./group/group-search.js";
import type { Outcome } from "./solver.js";

/** With 2×2 blocks, the engine finds shorter solutions than the contest's solver up to this many cells. */
const ENGINE_CELLS = { distinct: 36, repeated: 30 };
/** There the contest's solver only gives it a start, with this share of the time and at most this many microseconds. */
const [START_SHARE, MAX_START_TIME] = [0.1, 100_000];
/** The microseconds that turning a cell's tile upright takes. */
const FLIP_TIME = 4;
/** A larger board with 2×2 blocks cannot be proven, and gets this many microseconds if the time is left open. */
const UNPROVABLE_TIME = 5e6;

export interface GameTask {
  /** It can be solved. */
  readonly game: Game;
  /** In microseconds. May be infinite if `optimal` is set. */
  readonly time: number;
  readonly optimal: boolean;
  readonly known?: Uint32Array;
  /** Solves the board that the undoing of a solution solves, for another way into the same puzzle. */
  readonly backwards?: boolean;
  readonly onImprove?: (best: Outcome) => void;
}

export function searchGame(task: GameTask, clock: Clock, random: Random): Outcome {
  const { game, time } = task;
  const cells = game.homes.length;
  if (isPlain(game)) {
    const moves = cells <= TINY_CELLS ? solveTiny(game) : undefined;
    return moves
      ? { moves, lowerBound: moves.length, isTileByTile: false }
      : search({ ...task, board: game }, clock, random);
  }
  if (isOneBlock(game)) return solveOneBlock(task);
  if (task.backwards && !game.goal) return searchBackwards(task, clock, random);
  if (game.block || cells <= TINY_CELLS) return searchGroup(task, clock, random);
  if (cells > (game.goal ? ENGINE_CELLS.repeated : ENGINE_CELLS.distinct))
    return searchPlaces({ ...task, time: Number.isFinite(time) ? time : UNPROVABLE_TIME }, clock, random);
  const end = clock.now() + time;
  const start = searchPlaces({ ...task, time: Math.min(START_SHARE * time, MAX_START_TIME) }, clock, random);
  return searchGroup({ ...task, time: end - clock.now(), known: start.moves }, clock, random);
}

function solveOneBlock({ game, onImprove }: GameTask): Outcome {
  const turns = [[], [0], [1]].find((tried) => isSolved(play(game, tried))) ?? [0, 0];
  const outcome = { moves: Uint32Array.from(turns), lowerBound: turns.length, isTileByTile: false };
  onImprove?.(outcome);
  return outcome;
}

function searchBackwards(
  { game, known, onImprove, ...task }: GameTask,
  clock: Clock,
  random: Random,
): Outcome {
  const { homes } = inverse(game);
  const facings = game.facings?.map((_, cell, all) => -all[homes[cell]] & 3);
  const forwards = (outcome: Outcome): Outcome => ({ ...outcome, moves: undone(outcome.moves) });
  const mirror = { game: { ...game, homes, facings }, known: known && undone(known), backwards: false };
  return forwards(
    searchGame({ ...task, ...mirror, onImprove: (best) => onImprove?.(forwards(best)) }, clock, random),
  );
}

function searchPlaces({ game, time, known, onImprove }: GameTask, clock: Clock, random: Random): Outcome {
  const lowerBound = gameBound(game);
  const flipTime = game.facings ? FLIP_TIME * game.homes.length : 0;
  let best = known && { moves: cancelMoves(game, known), lowerBound, isTileByTile: false };
  const offer = (found: Outcome): Outcome => {
    const moves = withFlips(game, found.moves);
    if (best && best.moves.length <= moves.length) return best;
    best = { moves, lowerBound, isTileByTile: found.isTileByTile };
    onImprove?.(best);
    return best;
  };
  let isFirst = true;
  // Turning tiles upright is too slow to do for every small gain.
  const offerFirst = (found: Outcome): void => {
    if (isFirst || !game.facings) offer(found);
    isFirst = false;
  };
  const board = withOwnHomes(game);
  return offer(
    search(
      { board, time: Math.max(0, time - flipTime), optimal: false, onImprove: offerFirst },
      clock,
      random,
    ),
  );
}

function searchGroup(
  { game, time, optimal, known, onImprove }: GameTask,
  clock: Clock,
  random: Random,
): Outcome {
  const { group, invariants, toMoves, toWord } = groupOf(game);
  const scramble = scrambleOf(game);
  const labelling = invariants.label(scramble);
  if ("stray" in labelling) throw new Error("a tile has no home");
  const engine = new GroupSearch(
    {
      ...{ group, invariants, scramble, labelling, time, optimal },
      isSmall: isExceptional(game) || game.homes.length <= TINY_CELLS,
      known: known && group.join(toWord(known)),
      lowerBound: gameBound(game),
      onImprove: (word, lowerBound) => onImprove?.({ moves: toMoves(word), lowerBound, isTileByTile: false }),
    },
    clock,
    random,
  );
  engine.run();
  if (!engine.best)
    throw new InputError(
      "this game is beyond gridwright's method, which found no way to cycle three of its tiles",
    );
  return { moves: toMoves(engine.best), lowerBound: engine.lowerBound, isTileByTile: false };
}
