import { InputError } from "@gridwright/io-core";
import type { Game } from "../../../model/game.js";
import { gameBound } from "../../../model/game-bounds.js";
import { groupOf, isExceptional, scrambleOf } from "../../../model/group/game-group.js";
import type { Word } from "../../../model/group/permutation-group.js";
import { TINY_CELLS } from "../../exact/index.js";
import type { Cost, Outcome, Solver } from "../../solver.js";
import { GroupSearch } from "./group-search.js";

/** Microseconds for a first solution, for each cell and each cell of the block's side. */
const FIRST_TIME = 50;
/** Microseconds for a unit of effort. */
const EFFORT_TIME = 2100;
/** These games gain far more from time than plain boards do, whose weights are 1,500 to 16,000. */
const WEIGHT = 50_000;

const isSmall = (game: Game): boolean => isExceptional(game) || game.homes.length <= TINY_CELLS;

function costOf(game: Game): Cost {
  const cells = game.homes.length;
  const first = FIRST_TIME * cells * (game.block ?? 2);
  const weight = cells <= TINY_CELLS ? 0 : WEIGHT;
  return {
    fallback: first,
    hurried: first,
    quick: first,
    noEffort: 0,
    perEffort: EFFORT_TIME,
    weight,
    moves: cells,
  };
}

/** For any game that can be solved and has more than one block. It knows the game only as a permutation group. */
export const groupSolver: Solver = {
  costOf,
  isSlowToStart: true,
  solve({ game, time, optimal, known, onImprove }, clock, random) {
    const { group, invariants, toMoves, toWord } = groupOf(game);
    const outcomeOf = (word: Word, lowerBound: number): Outcome => ({ moves: toMoves(word), lowerBound });
    const search = new GroupSearch(
      {
        group,
        invariants,
        time,
        optimal,
        scramble: scrambleOf(game),
        isSmall: isSmall(game),
        known: known && group.join(toWord(known.moves)),
        lowerBound: Math.max(gameBound(game), known?.lowerBound ?? 0),
        onImprove: (word, lowerBound) => onImprove?.(outcomeOf(word, lowerBound)),
      },
      clock,
      random,
    );
    search.run();
    if (search.best) return outcomeOf(search.best, search.lowerBound);
    throw new InputError(
      "this game is beyond gridwright's method, which found no way to cycle three of its tiles",
    );
  },
};
