import type { Game } from "../../model/game.js";
import { type GameGroup, groupOf, scrambleOf } from "../../model/group/game-group.js";
import type { Word } from "../../model/group/permutation-group.js";
import type { Clock } from "../clock.js";
import { BreadthFirstSearch, hashKeys, positionOf } from "./breadth-first-search.js";

/** Microseconds to look at one neighbour of a board, for each cell. */
const TIME_PER_CELL = 0.03;
const BOARDS_PER_PAUSE = 64;

/**
 * Perimeter search, for a game in any mode. A breadth-first search from the goal knows the distances near it, and a
 * depth-first search tries all moves until it must be within that perimeter.
 */
export class PerimeterSearch {
  private readonly known: GameGroup;
  private readonly nearGoal: BreadthFirstSearch;
  private readonly points: Uint16Array;
  private readonly kinds: Uint16Array;
  private readonly branching: number;
  private boards = 0;

  constructor(
    private readonly game: Game,
    private readonly clock: Clock,
  ) {
    const { points, kinds, goal } = scrambleOf(game);
    this.known = groupOf(game);
    this.points = points;
    this.kinds = kinds;
    const { group } = this.known;
    this.branching = group.branching;
    const centre = goal.map((kind) => 4 * kind);
    this.nearGoal = new BreadthFirstSearch(group, hashKeys(group), centre, game.clockwise ? 0 : undefined);
  }

  /** All the solutions of one length, where none is shorter, and `undefined` at each pause. */
  *solutionsOf(length: number): Generator<Uint32Array | undefined> {
    const { nearGoal } = this;
    while (this.shouldGrow(length) && !nearGoal.isFull && !nearGoal.isWhole) {
      nearGoal.expand();
      if (this.isPauseDue()) yield;
    }
    if (this.isNear(this.points, length)) yield* this.extend([], this.points, length);
  }

  /** Whether the perimeter holds fewer boards than the depth-first search would try outside it. */
  private shouldGrow(length: number): boolean {
    const { radius, count } = this.nearGoal;
    return radius < length && count < this.known.group.moves * this.branching ** (length - radius - 1);
  }

  /** Reports the work on one board. */
  private isPauseDue(): boolean {
    const { moves, cells } = this.known.group;
    this.clock.spend(TIME_PER_CELL * moves * cells);
    return ++this.boards % BOARDS_PER_PAUSE === 0;
  }

  /** Whether so many moves may be enough. */
  private isNear(points: Uint16Array, moves: number): boolean {
    return moves > this.nearGoal.radius || this.nearGoal.isWithin(positionOf(points, this.kinds), moves);
  }

  private *extend(word: Word, points: Uint16Array, left: number): Generator<Uint32Array | undefined> {
    const { group, toMoves } = this.known;
    if (left === 0) return yield toMoves(word);
    if (this.isPauseDue()) yield;
    const next = new Uint16Array(points.length);
    for (let move = 0; move < group.moves; move++) {
      if (!this.mayFollow(word, move)) continue;
      next.set(points);
      group.move(next, move);
      if (this.isNear(next, left - 1)) yield* this.extend([...word, move], next, left - 1);
    }
  }

  /** As with sleep sets, moves that share no cell come in the order of their blocks, and a half turn goes clockwise. */
  private mayFollow(word: Word, move: number): boolean {
    const { group } = this.known;
    const isClockwise = (move & 1) === 1;
    if (this.game.clockwise && !isClockwise) return false;
    let at = word.length - 1;
    for (; at >= 0 && !group.overlap(word[at], move); at--) if (word[at] > move) return false;
    if (at < 0 || word[at] >> 1 !== move >> 1 || this.game.clockwise) return true;
    return isClockwise && word[at] === move && word[at - 1] !== move;
  }
}
