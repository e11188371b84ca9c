import { Random } from "@gridwright/io-core";
import { groupOf, scrambleOf } from "../model/group/game-group.js";
import { toGame } from "../model/to-game.js";
import { workClock } from "../solvers/clock.js";
import { CommutatorSearch } from "../solvers/twiddle/group/commutator-search.js";
import { ThreeCycles } from "../solvers/twiddle/group/three-cycles.js";
import { gameOf } from "./naive-twiddle.js";

/** The group of a type of game, with its solved board and a source of random words. */
export function groupFor(type) {
  const game = toGame(gameOf(type));
  const random = new Random(1);
  const parts = groupOf(game);
  const randomWord = (length) => Array.from({ length }, () => random.between(0, parts.group.moves - 1));
  return { ...parts, random, randomWord, solved: scrambleOf(game) };
}

/** Three-cycles from a fixed amount of search, spread for `time` microseconds of work. */
export function cyclesFor({ group, invariants }, time) {
  const commutators = new CommutatorSearch(group, invariants, new Random(1));
  for (let tries = 0; tries < 20_000; tries++) commutators.tryOnce();
  const cycles = new ThreeCycles(group);
  const words = commutators.takeFresh();
  for (const word of words) cycles.add(word);
  cycles.spreadUntil(time, workClock());
  return { cycles, words, shortest: commutators.cycleLength };
}
