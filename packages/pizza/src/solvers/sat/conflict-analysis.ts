import { DECIDED, HEADER, type Literal, type Propagator } from "./propagator.js";

const UNMARKED = 0;
/** The variable is in the clause that is being learned. */
const IN_CLAUSE = 1;
/** It follows from those that are. */
const IMPLIED = 2;
/** It is known not to follow from them. */
const NEEDED = 3;
const MAX_IMPLICATION_DEPTH = 30;

/** Conflict analysis: learns the clause at the first unique implication point (1-UIP), and minimises it recursively. */
export class ConflictAnalysis {
  private readonly marks: Uint8Array;
  private readonly marked: number[] = [];
  private clause: Literal[] = [];
  /** Marked variables of the current level that are not yet replaced by their reasons. */
  private pending = 0;

  constructor(
    private readonly state: Propagator,
    private readonly onInvolved: (variable: number) => void,
  ) {
    this.marks = new Uint8Array(state.levels.length);
  }

  /** A clause that is false now. Only its first literal is of the current level, and its second is the next latest. */
  learn(conflict: ArrayLike<Literal>): Literal[] {
    const { state, marks } = this;
    this.clause = [0];
    this.pending = 0;
    for (let index = 0; index < conflict.length; index++) this.include(conflict[index]);
    for (let index = state.trailLength - 1; ; index--) {
      const variable = state.trail[index] >> 1;
      if (marks[variable] === UNMARKED) continue;
      if (--this.pending === 0) {
        this.clause[0] = state.trail[index] ^ 1;
        break;
      }
      this.includeReasonOf(variable);
    }
    const clause = this.clause.filter((literal, index) => index === 0 || !this.follows(literal >> 1, 0));
    for (let index = 2; index < clause.length; index++) {
      const literal = clause[index];
      if (state.levels[literal >> 1] <= state.levels[clause[1] >> 1]) continue;
      clause[index] = clause[1];
      clause[1] = literal;
    }
    this.unmark();
    return clause;
  }

  /** The decisions that make `literal` false. */
  decisionsAgainst(literal: Literal): Literal[] {
    const { state, marks } = this;
    const decisions: Literal[] = [];
    this.include(literal);
    for (let index = state.trailLength - 1; index >= 0; index--) {
      const variable = state.trail[index] >> 1;
      if (marks[variable] === UNMARKED) continue;
      if (state.reasons[variable] === DECIDED) decisions.push(state.trail[index]);
      else this.includeReasonOf(variable);
    }
    this.unmark();
    return decisions;
  }

  private include(literal: Literal): void {
    const variable = literal >> 1;
    const level = this.state.levels[variable];
    if (this.marks[variable] !== UNMARKED || level === 0) return;
    this.marks[variable] = IN_CLAUSE;
    this.marked.push(variable);
    this.onInvolved(variable);
    if (level === this.state.levelStarts.length) this.pending++;
    else this.clause.push(literal);
  }

  private includeReasonOf(variable: number): void {
    const { store, reasons } = this.state;
    const reason = reasons[variable];
    if (reason < 0) this.include(-2 - reason);
    else for (let at = reason + HEADER, end = at + store[reason]; at < end; at++) this.include(store[at]);
  }

  /** Whether the clause's other literals force the variable's value. */
  private follows(variable: number, depth: number): boolean {
    const { store, reasons } = this.state;
    const reason = reasons[variable];
    if (reason === DECIDED || depth > MAX_IMPLICATION_DEPTH) return false;
    if (reason < 0) return this.isCovered((-2 - reason) >> 1, depth);
    for (let at = reason + HEADER, end = at + store[reason]; at < end; at++) {
      if (store[at] >> 1 !== variable && !this.isCovered(store[at] >> 1, depth)) return false;
    }
    return true;
  }

  private isCovered(variable: number, depth: number): boolean {
    if (this.state.levels[variable] === 0) return true;
    if (this.marks[variable] === UNMARKED) {
      this.marks[variable] = this.follows(variable, depth + 1) ? IMPLIED : NEEDED;
      this.marked.push(variable);
    }
    return this.marks[variable] !== NEEDED;
  }

  private unmark(): void {
    for (const variable of this.marked) this.marks[variable] = UNMARKED;
    this.marked.length = 0;
  }
}
