import type { Random } from "@gridwright/io-core";
import type { Invariants, Labelling } from "../../../model/group/invariants.js";
import type { PermutationGroup, Scramble, Word } from "../../../model/group/permutation-group.js";
import type { Clock } from "../../clock.js";
import { BidirectionalSearch, hashKeys } from "../../exact/index.js";
import { CommutatorSearch, FAIR_CYCLE } from "./commutator-search.js";
import { Inserter } from "./insertion.js";
import { type BeamInput, PairBeam } from "./pair-beam.js";
import { PairHeuristic } from "./pair-heuristic.js";
import { ThreeCycles } from "./three-cycles.js";

/** How the time is shared out. Times are in microseconds, and a share is of what is left of the round. */
const PLAN = {
  /** The first solution gets this much for each cell and stage, whatever the clock says, and may run this late. */
  firstTimePerCell: 50,
  firstOverrun: 10_000,
  longestDetour: 100,
  /** Rounds grow by this factor, and the last takes what is left. */
  firstRound: 15_000,
  growth: 5,
  longestRound: 20e6,
  /** The bidirectional search, where it can finish and where it cannot. */
  provingShare: 0.8,
  bidirectionalShare: 0.05,
  /** The decimal digits in the number of boards, up to which that search can finish. */
  provableDigits: 12.5,
  tablesShare: 0.2,
  /** The heuristic takes no more pairs than this for each microsecond that a beam of one board has for a child. */
  pairsPerTime: 10,
  commutatorShare: 0.3,
  spreadShare: 0.15,
  /** The beam's share, which is larger where the three-cycles are easy, unless the last beam stalled. Insertion gets the rest. */
  beamShare: 0.55,
  easyBeamShare: 0.85,
  easyCycle: 8,
  /** A beam has stalled if its best words have under this share of the levels that it planned for. */
  stall: 0.4,
  /** If the best solution is within this multiple of a beam's depth, the next beam plans to reach the goal. */
  reach: 2.5,
};

/** A board that can be solved, and what is asked of its search. */
export interface GroupTask {
  readonly group: PermutationGroup;
  readonly invariants: Invariants;
  readonly scramble: Scramble;
  /** Whether the bidirectional search is sure to finish soon. Such a game may have no three-cycle. */
  readonly isSmall: boolean;
  /** May be infinite if `optimal` is set: the search then ends when a proof has filled its memory. */
  readonly time: number;
  readonly optimal: boolean;
  readonly known?: Word;
  readonly lowerBound: number;
  readonly onImprove?: (word: Word, lowerBound: number) => void;
}

/**
 * The anytime search for one board. Each round runs a bidirectional search, which can prove a solution shortest, and then a
 * beam search, whose unfinished words are completed by inserting three-cycles.
 */
export class GroupSearch {
  /** Undefined only if the game is beyond the method. */
  best: Word | undefined;
  private readonly keys: Int32Array;
  private readonly bidirectional: BidirectionalSearch;
  private readonly cycles: ThreeCycles;
  private readonly labelling: Labelling;
  private commutators: CommutatorSearch | undefined;
  private beamInput: BeamInput | undefined;
  private readonly digits: number;
  /** The levels that the next beam plans for. */
  private levels: number;
  /** Whether the latest beam reached the goal alone. */
  private hasLanded = false;
  private hasStalled = false;

  constructor(
    private readonly task: GroupTask,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {
    const { group, invariants, scramble } = task;
    this.best = task.known;
    this.keys = hashKeys(group);
    this.bidirectional = new BidirectionalSearch(group, this.keys, scramble);
    this.cycles = new ThreeCycles(group);
    this.labelling = invariants.requireLabelling(scramble);
    this.digits = invariants.digitsOfBoards(scramble);
    // Where most moves commute, the count of boards says too little of the depth.
    this.levels = Math.ceil(Math.max(2 * task.lowerBound, this.digits / Math.log10(group.branching)));
  }

  get lowerBound(): number {
    return Math.min(
      this.best?.length ?? Number.POSITIVE_INFINITY,
      Math.max(this.task.lowerBound, this.bidirectional.lowerBound),
    );
  }

  private get isProven(): boolean {
    return this.best !== undefined && this.best.length <= this.lowerBound;
  }

  run(): void {
    const { clock, task } = this;
    const end = clock.now() + task.time;
    if (task.isSmall) this.searchWhole();
    else this.begin(end);
    for (let time = PLAN.firstRound; this.best && !this.isProven && clock.now() < end && !clock.stopped(); ) {
      if (!Number.isFinite(end) && !this.bidirectional.isOpen) return;
      const left = end - clock.now();
      this.round(left < (1 + PLAN.growth) * time ? left : time);
      time = Math.min(PLAN.longestRound, PLAN.growth * time);
    }
  }

  private offer(word: Word | undefined): void {
    if (!word || word.length >= (this.best?.length ?? Number.POSITIVE_INFINITY)) return;
    this.best = word;
    this.task.onImprove?.(word, this.lowerBound);
  }

  /** The very deepest boards of a small game can fill the memory. Random moves then lead to an ordinary one. */
  private searchWhole(): void {
    const { group, scramble } = this.task;
    const clock = this.best ? this.clock : unstoppable(this.clock);
    this.meetUntil(Number.POSITIVE_INFINITY, clock);
    for (let length = 2; !this.best && length < PLAN.longestDetour; length *= 2) {
      const detour = Array.from({ length }, () => this.random.between(0, group.moves - 1));
      const bidirectional = new BidirectionalSearch(group, this.keys, {
        ...scramble,
        points: group.after(scramble.points, detour),
      });
      bidirectional.searchUntil(Number.POSITIVE_INFINITY, clock);
      this.offer(bidirectional.solution && group.join(detour, bidirectional.solution));
    }
  }

  /** A first solution: by a few moves from each end, or else by three-cycles alone, in a hurry once it runs well past `end`. */
  private begin(end: number): void {
    const { group, invariants } = this.task;
    const { labelling } = this;
    const clock = unstoppable(this.clock);
    const time = PLAN.firstTimePerCell * group.cells;
    this.meetUntil(clock.now() + time, clock);
    if (this.best) return;
    if (!this.discoverUntil(0, clock)) return;
    this.cycles.spreadUntil(clock.now() + time, clock);
    const skeleton = invariants.wordToClear(labelling.signature, labelling.free) ?? [];
    const isLate = (): boolean => this.clock.stopped() || this.clock.now() > end + PLAN.firstOverrun;
    this.finish([skeleton], 0, { ...clock, stopped: isLate });
  }

  private meetUntil(end: number, clock: Clock): void {
    const { bidirectional, lowerBound } = this;
    bidirectional.searchUntil(end, clock, this.best?.length);
    this.offer(bidirectional.solution);
    if (this.best && this.lowerBound > lowerBound) this.task.onImprove?.(this.best, this.lowerBound);
  }

  /** Looks for shorter three-cycles until `end`, and says whether every region has any. */
  private discoverUntil(end: number, clock: Clock): boolean {
    this.commutators ??= CommutatorSearch.warmedUp(this.task.group, this.task.invariants, this.random, clock);
    this.commutators?.searchUntil(end, clock);
    if (!Number.isFinite(this.cycleLength)) return false;
    for (const word of this.commutators?.takeFresh() ?? []) this.cycles.add(word);
    return true;
  }

  private get cycleLength(): number {
    return this.commutators?.cycleLength ?? Number.POSITIVE_INFINITY;
  }

  /** Insertions cancel some of their moves, and need a few to set up. */
  private get movesPerCycle(): number {
    return Math.min(FAIR_CYCLE, 0.85 * this.cycleLength + 2);
  }

  private finish(skeletons: readonly Word[], end: number, clock: Clock): void {
    const { group, invariants, scramble } = this.task;
    const inserter = new Inserter(group, invariants, this.cycles, scramble, this.movesPerCycle);
    this.offer(inserter.finish(skeletons, end, clock));
  }

  private round(time: number): void {
    const { clock, task, keys, bidirectional, labelling } = this;
    const { group, scramble } = task;
    const end = clock.now() + time;
    const share = (part: number): number => clock.now() + part * (end - clock.now());
    const isProving = task.optimal || this.digits <= PLAN.provableDigits;
    this.meetUntil(share(isProving ? PLAN.provingShare : PLAN.bidirectionalShare), clock);
    if (this.isProven) return;
    const toBeat = this.best?.length ?? 0;
    const levels = Math.min(this.levels, toBeat);
    this.beamInput ??= {
      ...task,
      labelling,
      keys,
      nearGoal: bidirectional.nearGoal,
      heuristic: new PairHeuristic(group, scramble, labelling.homes, this.random),
    };
    this.beamInput.heuristic.growUntil(
      share(PLAN.tablesShare),
      clock,
      (PLAN.pairsPerTime * time) / levels / group.moves,
    );
    const isEasy = !this.hasLanded && this.discoverUntil(0, clock) && this.cycleLength <= PLAN.easyCycle;
    const canFinish = !this.hasLanded && this.discoverUntil(share(isEasy ? 0 : PLAN.commutatorShare), clock);
    if (canFinish) this.cycles.spreadUntil(share(PLAN.spreadShare), clock);
    const shareBeforeInsertion = isEasy && !this.hasStalled ? PLAN.easyBeamShare : PLAN.beamShare;
    const beamShare = canFinish ? shareBeforeInsertion : 1;
    const beam = new PairBeam(this.beamInput, {
      end: share(beamShare),
      levels,
      toBeat,
      movesPerCycle: this.movesPerCycle,
    });
    beam.run(clock);
    this.offer(beam.solution);
    this.hasLanded = beam.solution !== undefined || (this.hasLanded && toBeat <= levels);
    const { skeletons } = beam;
    if (canFinish && !this.hasLanded) this.finish(skeletons, end, clock);
    this.planLevels(levels, skeletons);
  }

  /** Sets the depth of the next beam: little more than the best skeletons if this one stalled, or than its solution. */
  private planLevels(levels: number, skeletons: readonly Word[]): void {
    const depth = Math.max(0, ...skeletons.slice(0, 5).map(({ length }) => length));
    this.hasStalled = depth < PLAN.stall * levels;
    const shortest = this.best?.length ?? 0;
    const isInReach = this.hasLanded || shortest <= PLAN.reach * Math.max(depth, levels);
    this.levels = Math.ceil(isInReach ? 0.8 * shortest : Math.max(0.9 * levels, 1.2 * depth));
  }
}

const unstoppable = (clock: Clock): Clock => ({ ...clock, stopped: () => false });
