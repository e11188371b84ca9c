// A game as a permutation group.

import { blockOf, forEachCarried, type Game, goalAt, turnOf } from "../game.js";
import { allMoves, colOf, type PackedMove, rowOf } from "../moves.js";
import { mapMove } from "../symmetry.js";
import { Invariants } from "./invariants.js";
import { PermutationGroup, type Scramble, type Word } from "./permutation-group.js";
import { StabiliserChain } from "./stabiliser-chain.js";

/** Up to this many cells a game may have limits of its own, and is small enough to search whole. */
const MAX_SMALL_CELLS = 12;
const MAX_KEPT = 16;

export interface GameGroup {
  readonly group: PermutationGroup;
  readonly invariants: Invariants;
  /** Built at the first call, since only a small game can afford one. */
  readonly chain: () => StabiliserChain;
  readonly toMoves: (word: Word) => Uint32Array;
  readonly toWord: (moves: Uint32Array) => Word;
}

/** Whether the game is one of the few whose boards the invariants do not tell apart: 2×3, and 3×4 with 3×3 blocks. */
export function isExceptional(game: Game): boolean {
  return game.rows + game.cols === 2 * blockOf(game) + 1 && game.homes.length <= MAX_SMALL_CELLS;
}

const kept = new Map<string, GameGroup>();

/** The game must have more than one block. */
export function groupOf(game: Game): GameGroup {
  const key = String([game.rows, game.cols, game.block, !game.facings]);
  if (kept.size > MAX_KEPT) kept.clear();
  const known = kept.get(key) ?? makeGroup(game);
  kept.set(key, known);
  return known;
}

function makeGroup(game: Game): GameGroup {
  const lastRow = game.rows - blockOf(game);
  const lastCol = game.cols - blockOf(game);
  const moves = allMoves(lastRow + 2, lastCol + 2);
  const numberOf = (move: PackedMove): number => 2 * (rowOf(move) * (lastCol + 1) + colOf(move)) + (move & 1);
  const elements = moves.map((move) => {
    const element = new Uint16Array(game.homes.length).map((_, cell) => 4 * cell);
    forEachCarried(game, move, (from, to) => {
      element[from] = 4 * to + (game.facings ? turnOf(move) : 0);
    });
    return element;
  });
  const symmetries = Array.from({ length: lastRow === lastCol ? 8 : 4 }, (_, symmetry) =>
    moves.map((move) => numberOf(mapMove(lastRow, lastCol, symmetry, move))),
  );
  const group = new PermutationGroup(elements, symmetries);
  let chain: StabiliserChain | undefined;
  return {
    group,
    invariants: new Invariants(group),
    chain() {
      chain ??= new StabiliserChain(group);
      return chain;
    },
    toMoves: (word) => Uint32Array.from(word, (move) => moves[move]),
    toWord: (packed) => Array.from(packed, numberOf),
  };
}

export function scrambleOf(game: Game): Scramble {
  const kinds = Uint16Array.from(game.homes);
  return {
    points: kinds.map((_, cell) => 4 * cell + (game.facings?.[cell] ?? 0)),
    kinds,
    goal: kinds.map((_, cell) => goalAt(game, cell)),
  };
}
