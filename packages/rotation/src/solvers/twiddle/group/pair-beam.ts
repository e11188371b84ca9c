// A beam search, which keeps the boards that seem nearest to the goal. On a large game it stalls short
// of the goal, and what it has then are skeletons: words that leave only a few tiles misplaced.

import type { Invariants, Labelling } from "../../../model/group/invariants.js";
import type { PermutationGroup, Scramble, Word } from "../../../model/group/permutation-group.js";
import type { Clock } from "../../clock.js";
import { Shortlist } from "../../common/index.js";
import { type BreadthFirstSearch, positionOf } from "../../exact/index.js";
import { cyclesNeeded } from "./leftover.js";
import { BATCH, type PairHeuristic } from "./pair-heuristic.js";

const MAX_SKELETONS = 200;
/** The most children of one level. */
const MAX_CHILDREN = 1 << 21;
/** Microseconds for a child, beside its heuristic. */
const TIME_PER_CHILD = 0.15;
/** Past its planned levels, a beam still shares out its time over this many more. */
const TAIL = 4;

/** What a beam searches with. */
export interface BeamInput {
  readonly group: PermutationGroup;
  readonly invariants: Invariants;
  readonly scramble: Scramble;
  readonly labelling: Labelling;
  readonly heuristic: PairHeuristic;
  readonly keys: Int32Array;
  readonly nearGoal: BreadthFirstSearch;
}

export interface BeamPlan {
  readonly end: number;
  /** How many levels the time is shared out over. */
  readonly levels: number;
  /** Only a solution of fewer moves is of use. */
  readonly toBeat: number;
  /** What each three-cycle will add to a skeleton. */
  readonly movesPerCycle: number;
}

/** The boards of one level. A step is `parent * moves + move`. */
interface Level {
  readonly points: Uint16Array;
  readonly signatures: Int32Array;
  readonly steps: Int32Array;
}

export class PairBeam {
  solution: Word | undefined;
  private readonly shortlist = new Shortlist<[level: number, index: number]>(MAX_SKELETONS);
  private readonly steps: Int32Array[] = [];
  private level: Level;
  private seen = new Int32Array(0);
  private readonly board: Uint16Array;
  private readonly hasTwins: boolean;

  constructor(
    private readonly beamInput: BeamInput,
    private readonly plan: BeamPlan,
  ) {
    const { points, kinds } = beamInput.scramble;
    this.level = {
      points,
      signatures: Int32Array.of(beamInput.labelling.signature),
      steps: Int32Array.of(-1),
    };
    this.board = points.slice();
    this.hasTwins = new Set(kinds).size < kinds.length;
  }

  /** The most promising first. After each the signature is 0, or equal tiles can make it so. */
  get skeletons(): Word[] {
    return this.shortlist.sorted().map(([level, index]) => this.wordTo(level, index));
  }

  run(clock: Clock): void {
    const { group, heuristic } = this.beamInput;
    const { end, levels, toBeat } = this.plan;
    let timePerBoard = group.moves * (TIME_PER_CHILD + heuristic.cost);
    const widest = Math.min(MAX_CHILDREN / group.moves, (4 * (end - clock.now())) / levels / timePerBoard);
    this.seen = new Int32Array(
      2 ** Math.ceil(Math.log2(Math.max(1024, Math.min(2 * MAX_CHILDREN, 4 * widest * group.moves)))),
    );
    for (let depth = 1; depth < (this.solution?.length ?? toBeat) && this.level.steps.length > 0; depth++) {
      const start = clock.now();
      const boards = this.level.steps.length;
      const levelsLeft = Math.max(TAIL, Math.min(levels, this.solution?.length ?? levels) - depth);
      if (start >= end || clock.stopped()) return;
      const costs = this.weighChildren(depth, clock);
      const width = Math.min(widest, (end - clock.now()) / levelsLeft / timePerBoard);
      this.descend(cheapest(costs, Math.max(1, Math.floor(width))));
      timePerBoard += ((clock.now() - start) / boards - timePerBoard) * Math.min(0.5, boards / width);
    }
  }

  private wordTo(level: number, index: number): Word {
    const { moves } = this.beamInput.group;
    const word: Word = [];
    for (let depth = level, at = index; depth > 0; depth--) {
      word.push(this.steps[depth - 1][at] % moves);
      at = Math.floor(this.steps[depth - 1][at] / moves);
    }
    return word.reverse();
  }

  /** By step, the heuristic of the child, or -1 for one that has been seen. */
  private weighChildren(depth: number, clock: Clock): Int32Array {
    const { group, heuristic } = this.beamInput;
    const costs = new Int32Array(this.level.steps.length * group.moves).fill(-1);
    const batch = new Int32Array(BATCH);
    const estimates = new Int32Array(BATCH);
    for (let step = 0; step < costs.length && !clock.stopped(); ) {
      let count = 0;
      for (; count < BATCH && step < costs.length; step++)
        if (this.enterChild(depth, step, count)) batch[count++] = step;
      heuristic.estimate(count, estimates);
      for (let index = 0; index < count; index++) costs[batch[index]] = estimates[index];
    }
    clock.spend(costs.length * (TIME_PER_CHILD + heuristic.cost));
    return costs;
  }

  /** Puts a child in its place in the batch, and says whether it is new. */
  private enterChild(depth: number, step: number, place: number): boolean {
    const { group, heuristic, keys, nearGoal, scramble } = this.beamInput;
    const { images, cells, moves, rankOf, points: pointCount } = group;
    const { board, seen } = this;
    const { points, steps } = this.level;
    const { ranks } = heuristic;
    const parent = (step / moves) | 0;
    const move = step - parent * moves;
    if (depth > 1 && move === ((steps[parent] % moves) ^ 1)) return false;
    let hash = 0;
    for (let tile = 0; tile < cells; tile++) {
      const point = images[move * pointCount + points[parent * cells + tile]];
      board[tile] = point;
      ranks[tile * BATCH + place] = rankOf[point];
      hash = (hash + keys[scramble.kinds[tile] * pointCount + point]) | 0;
    }
    if (seen[hash & (seen.length - 1)] === hash) return false;
    seen[hash & (seen.length - 1)] = hash;
    if (nearGoal.mayHave(hash)) this.land(depth, parent, move, hash);
    return true;
  }

  private land(depth: number, parent: number, move: number, hash: number): void {
    const { nearGoal, scramble, group } = this.beamInput;
    const index = nearGoal.find(positionOf(this.board, scramble.kinds), hash);
    if (index < 0) return;
    const word = group.join(this.wordTo(depth - 1, parent), [move], nearGoal.wayIn(index));
    if (word.length < (this.solution?.length ?? Number.POSITIVE_INFINITY)) this.solution = word;
  }

  private descend(steps: Int32Array): void {
    const { group, invariants, labelling } = this.beamInput;
    const { cells, moves, images } = group;
    const { level, board, shortlist } = this;
    const points = new Uint16Array(steps.length * cells);
    const signatures = new Int32Array(steps.length);
    const scratch = { element: new Uint16Array(cells), seen: new Uint8Array(cells) };
    const depth = this.steps.push(steps);
    for (let index = 0; index < steps.length; index++) {
      const parent = Math.floor(steps[index] / moves);
      const move = steps[index] % moves;
      for (let tile = 0; tile < cells; tile++)
        points[index * cells + tile] = board[tile] =
          images[move * group.points + level.points[parent * cells + tile]];
      signatures[index] = invariants.after(level.signatures[parent], move);
      if ((signatures[index] & ~labelling.free) !== 0) continue;
      const cost = depth + this.plan.movesPerCycle * this.cyclesLeft(scratch);
      if (cost < shortlist.bar) shortlist.add(cost, [depth, index]);
    }
    this.level = { points, signatures, steps };
  }

  /** Equal tiles have no fixed home, so their cycles cannot be counted. We estimate one for every two misplaced tiles. */
  private cyclesLeft({ element, seen }: { element: Uint16Array; seen: Uint8Array }): number {
    const { board } = this;
    const { scramble, labelling } = this.beamInput;
    let misplaced = 0;
    for (let tile = 0; tile < board.length; tile++) {
      element[labelling.homes[tile] >> 2] = board[tile];
      const isTurned = (board[tile] & 3) !== 0;
      if (isTurned || scramble.goal[board[tile] >> 2] !== scramble.kinds[tile]) misplaced++;
    }
    return this.hasTwins ? misplaced / 2 : cyclesNeeded(element, seen);
  }
}

/** The indexes of the `count` least costs that are not -1. */
function cheapest(costs: Int32Array, count: number): Int32Array {
  let highest = 0;
  for (let index = 0; index < costs.length; index++) highest = Math.max(highest, costs[index]);
  const tally = new Int32Array(highest + 2);
  for (let index = 0; index < costs.length; index++) tally[costs[index] + 1]++;
  let bar = 0;
  let below = 0;
  while (bar <= highest && below + tally[bar + 1] < count) below += tally[++bar];
  const chosen = new Int32Array(count);
  let taken = 0;
  let ties = count - below;
  for (let index = 0; index < costs.length; index++)
    if (costs[index] >= 0 && (costs[index] < bar || (costs[index] === bar && ties-- > 0)))
      chosen[taken++] = index;
  return chosen.subarray(0, taken);
}
