import type { Clock } from "../clock.js";
import type { Incumbent } from "../common/index.js";
import { firstMovesOf } from "./first-moves.js";
import { IdaStar, MAX_LENGTH } from "./ida/ida-star.js";
import { ProofRecord } from "./ida/proof-record.js";
import { type Tier, tiersOf, withTables } from "./patterns/tiers.js";

/** The proof of one game that `hasTiers`, which goes on from call to call. */
export class Prover {
  /** The tiers that are still to come. */
  private readonly tiers: Tier[];
  private search: IdaStar | undefined;
  /** The length that the search has been started on. */
  private length = -1;
  /** How long it has searched with its present tier. */
  private searched = 0;

  constructor(
    private readonly best: Incumbent,
    private readonly clock: Clock,
    private readonly record: ProofRecord = new ProofRecord(),
  ) {
    this.tiers = tiersOf(best.game);
  }

  /**
   * Raises the incumbent's bound by IDA*, until it meets the solution, a shorter one is found, or `end` comes. The last and
   * dearest round is not needed when the incumbent is shortest already. Building tables may go on until `deadline`.
   */
  prove(end: number, deadline: number = end): void {
    const { best, clock, tiers } = this;
    while (!best.isShortest && best.lowerBound < MAX_LENGTH && clock.now() < end && !clock.stopped()) {
      const start = clock.now();
      const canRise = tiers.length > 0 && tiers[0].buildTime < deadline - start;
      const patience = canRise ? tiers[0].patience - this.searched : Number.POSITIVE_INFINITY;
      if (patience <= 0) this.rise();
      else if (!this.search) return;
      else {
        this.searchUntil(this.search, Math.min(end, start + Math.max(1, patience)));
        this.searched += clock.now() - start;
      }
    }
  }

  private rise(): void {
    const { best, clock, record } = this;
    const tier = this.tiers.shift() as Tier;
    // Charged whether or not the tables are there already, so that a fixed effort always gives the same result.
    clock.spend(tier.buildTime);
    this.search = new IdaStar(best.game, withTables(tier, clock), {
      record,
      isFirstMove: firstMovesOf(best.game),
    });
    this.length = -1;
    this.searched = 0;
  }

  private searchUntil(search: IdaStar, end: number): void {
    const { best } = this;
    // Every move changes the parity of the tiles' order, so the lengths of any two solutions differ by an even number.
    const length = best.lowerBound + ((best.moves.length - best.lowerBound) & 1);
    if (length === best.moves.length) {
      best.raiseBound(length);
      return;
    }
    if (length !== this.length) search.start(length);
    this.length = length;
    const found = search.next(end, this.clock);
    if (found === "none") best.raiseBound(length + 2);
    else if (found !== "unknown") best.offer(found);
  }
}
