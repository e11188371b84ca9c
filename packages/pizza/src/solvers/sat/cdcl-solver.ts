import type { Pausable } from "../pausable.js";
import { ConflictAnalysis } from "./conflict-analysis.js";
import { DECIDED, FALSE, HEADER, type Literal, Propagator, TRUE, UNSET } from "./propagator.js";
import { Vsids } from "./vsids.js";

/** Conflicts between two restarts. */
const RESTART_INTERVAL = 300;
/** Learned clauses are first halved when there are this many. */
const FIRST_CLAUSE_LIMIT = 2000;
/** What each halving adds to that limit. */
const CLAUSE_LIMIT_STEP = 300;
const MAX_CLAUSE_LIMIT = 30_000;

/** A CDCL SAT solver (conflict-driven clause learning), with VSIDS, restarts, and solving under assumptions. */
export class CdclSolver extends Propagator {
  conflicts = 0;
  /** After a search fails: some of its assumptions that cannot all hold. */
  failedAssumptions: Literal[] = [];
  /** A constraint beyond the clauses. Called whenever nothing more is forced, it may return a false clause. */
  extraCheck: () => Literal[] | undefined = () => undefined;
  private readonly order = new Vsids();
  private readonly analysis = new ConflictAnalysis(this, (variable) => this.order.bump(variable));
  private learned = 0;
  private clauseLimit = FIRST_CLAUSE_LIMIT;

  override newVariable(): Literal {
    const literal = super.newVariable();
    this.order.add(literal >> 1);
    return literal;
  }

  override backtrack(level: number): void {
    if (this.levelStarts.length <= level) return;
    for (let index = this.levelStarts[level]; index < this.trailLength; index++) {
      this.order.restore(this.trail[index] >> 1);
    }
    super.backtrack(level);
  }

  /** Whether the clauses can hold with the assumptions true. If so, `values` shows how, until the next change. */
  *solve(assumptions: readonly Literal[] = []): Pausable<boolean> {
    for (;;) {
      const result = this.searchUntilRestart(assumptions);
      yield;
      if (result !== undefined) return result;
    }
  }

  private searchUntilRestart(assumptions: readonly Literal[]): boolean | undefined {
    this.backtrack(0);
    this.failedAssumptions = [];
    const restartAt = this.conflicts + RESTART_INTERVAL;
    while (!this.contradictory) {
      const conflict = this.propagate() ?? this.extraCheck();
      if (conflict) this.learnFrom(conflict);
      else if (this.conflicts >= restartAt) return undefined;
      else if (this.level === 0 && this.learned > this.clauseLimit) this.forgetClauses();
      else if (this.level < assumptions.length) {
        const assumption = assumptions[this.level];
        if (this.values[assumption] === FALSE) {
          this.failedAssumptions = [assumption, ...this.analysis.decisionsAgainst(assumption)];
          return false;
        }
        this.decide(assumption);
      } else if (!this.decideNext()) return true;
    }
    return false;
  }

  private decideNext(): boolean {
    if (this.trailLength === this.variables) return false;
    let variable = this.order.take();
    while (this.values[2 * variable] !== UNSET) variable = this.order.take();
    // Always true: a piece in a cell rules out far more than its absence does.
    this.decide(2 * variable);
    return true;
  }

  private learnFrom(conflict: ArrayLike<Literal>): void {
    this.conflicts++;
    if (this.level === 0) {
      this.contradictory = true;
      return;
    }
    const clause = this.analysis.learn(conflict);
    this.order.age();
    if (clause.length === 1) {
      this.backtrack(0);
      this.assign(clause[0], DECIDED);
      return;
    }
    // A clause's glue, or literal block distance, is the number of levels that it spans. The fewer, the more useful it tends to be.
    const levels = new Set<number>();
    for (const literal of clause) levels.add(this.levels[literal >> 1]);
    this.backtrack(this.levels[clause[1] >> 1]);
    this.assign(clause[0], this.attach(clause, levels.size));
    if (clause.length > 2) this.learned++;
  }

  /** Keeps the half of the learned clauses with the least glue, and of equal ones the newest. */
  private forgetClauses(): void {
    const { store } = this;
    const addresses: number[] = [];
    for (let address = 0; address < this.storeLength; address += HEADER + store[address]) {
      if (store[address + 1] > 0) addresses.push(address);
    }
    addresses.sort((a, b) => store[a + 1] - store[b + 1] || b - a);
    const kept = new Set(addresses.slice(0, addresses.length >> 1));
    this.compact((address) => kept.has(address));
    this.learned = kept.size;
    this.clauseLimit = Math.min(MAX_CLAUSE_LIMIT, this.clauseLimit + CLAUSE_LIMIT_STEP);
  }

  isTrue(literal: Literal): boolean {
    return this.values[literal] === TRUE;
  }
}
