import type { Clock } from "../clock.js";
import type { Incumbent } from "../common/index.js";
import { additiveHeuristics, tablesTime } from "./additive-heuristic.js";
import { IdaStar } from "./ida-star.js";
import { ProofRecord } from "./proof-record.js";

/** The search recurses for each move, and would never end at such a depth anyway. */
const MAX_LENGTH = 1000;
/** Pattern databases are built once a search without them has taken this share of the time that they take. */
const SHARE_WITHOUT_TABLES = 0.05;

/** The proof of one board, which goes on from call to call. */
export class Prover {
  private search: IdaStar | undefined;
  private hasTables = false;

  constructor(
    private readonly best: Incumbent,
    private readonly clock: Clock,
    private readonly record = new ProofRecord(),
  ) {}

  /**
   * Raises the incumbent's bound by IDA*, until it meets the solution, a shorter one is found,
   * or `end` comes. The last and dearest round is not needed when the incumbent is shortest already.
   */
  prove(end: number): void {
    const { best, clock } = this;
    if (best.isShortest || best.lowerBound > MAX_LENGTH) return;
    this.search ??= new IdaStar(best.game, [], clock, this.record);
    const tableTime = this.hasTables ? 0 : tablesTime(best.game);
    if (tableTime > 0 && tableTime < end - clock.now()) {
      this.deepen(this.search, clock.now() + SHARE_WITHOUT_TABLES * tableTime);
      if (best.isShortest) return;
      // Charged whether or not the tables are there already, so that a fixed effort always gives the same result.
      clock.spend(tableTime);
      this.search = new IdaStar(best.game, additiveHeuristics(best.game, clock), clock, this.record);
      this.hasTables = true;
    }
    this.deepen(this.search, end);
  }

  private deepen(search: IdaStar, end: number): void {
    const { best } = this;
    while (!best.isShortest) {
      const found = search.find(best.lowerBound, end);
      if (found === "unknown") return;
      if (found === "none") best.raiseBound(best.lowerBound + 2);
      else best.offer(found);
    }
  }
}
