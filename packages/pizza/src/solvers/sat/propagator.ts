/** Twice a variable's number if it is true, and one more if it is false. So `literal ^ 1` is its opposite. */
export type Literal = number;

export const UNSET = 0;
export const TRUE = 1;
export const FALSE = -1;
/** A reason is a clause's address, `DECIDED`, or `-2 - literal` for the one false literal that forced a value. */
export const DECIDED = -1;
/** A clause in the store is its length, its glue (0 if it was not learned), and its literals. */
export const HEADER = 2;

/** Unit propagation with two watched literals: the clauses, and the values that they force under a stack of decisions. */
export class Propagator {
  variables = 0;
  /** By literal. */
  readonly values: Int8Array;
  /** By variable. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  /** The true literals in the order in which they were set, and where each decision's stretch begins. */
  readonly trail: Int32Array;
  readonly levelStarts: number[] = [];
  trailLength = 0;
  store: Int32Array = new Int32Array(256);
  storeLength = 0;
  /** Whether the clauses conflict with no decision made. */
  contradictory = false;
  private head = 0;
  /** By true literal: the literals that follow, and the groups in which no other may be true. */
  private readonly implications: Literal[][] = [];
  private readonly groups: (readonly Literal[])[][] = [];
  /** By false literal: pairs of a clause's address and a blocking literal, which spares reading the clause while it is true. */
  private readonly watches: number[][] = [];

  constructor(maxVariables: number) {
    this.values = new Int8Array(2 * maxVariables);
    this.levels = new Int32Array(maxVariables);
    this.reasons = new Int32Array(maxVariables);
    this.trail = new Int32Array(maxVariables);
  }

  get level(): number {
    return this.levelStarts.length;
  }

  newVariable(): Literal {
    this.implications.push([], []);
    this.groups.push([], []);
    this.watches.push([], []);
    return 2 * this.variables++;
  }

  /** Must come before any clause. */
  addAtMostOne(group: readonly Literal[]): void {
    for (const literal of group) this.groups[literal].push(group);
  }

  /** Undoes all decisions first. */
  addClause(literals: readonly Literal[]): void {
    this.backtrack(0);
    const open: Literal[] = [];
    for (const literal of literals) {
      if (this.values[literal] === TRUE) return;
      if (this.values[literal] === UNSET) open.push(literal);
    }
    if (open.length === 0) this.contradictory = true;
    else if (open.length === 1) this.assign(open[0], DECIDED);
    else this.attach(open, 0);
  }

  /** Stores a clause of two literals or more, and returns it as a reason for the first. */
  attach(literals: readonly Literal[], glue: number): number {
    const first = literals[0];
    const second = literals[1];
    if (literals.length === 2) {
      this.implications[first ^ 1].push(second);
      this.implications[second ^ 1].push(first);
      return -2 - second;
    }
    const address = this.storeLength;
    this.storeLength += HEADER + literals.length;
    if (this.storeLength > this.store.length) {
      const larger = new Int32Array(2 * this.storeLength);
      larger.set(this.store);
      this.store = larger;
    }
    this.store[address] = literals.length;
    this.store[address + 1] = glue;
    this.store.set(literals, address + HEADER);
    this.watches[first].push(address, second);
    this.watches[second].push(address, first);
    return address;
  }

  /** Rebuilds the store from the clauses that `keep` passes, less what is settled. No decision may be in force. */
  compact(keep: (address: number) => boolean): void {
    const { store, storeLength, values } = this;
    this.store = new Int32Array(store.length);
    this.storeLength = 0;
    for (const list of this.watches) list.length = 0;
    for (let address = 0; address < storeLength; address += HEADER + store[address]) {
      if (store[address + 1] > 0 && !keep(address)) continue;
      const open: Literal[] = [];
      let satisfied = false;
      for (let at = address + HEADER, end = at + store[address]; at < end && !satisfied; at++) {
        satisfied = values[store[at]] === TRUE;
        if (values[store[at]] === UNSET) open.push(store[at]);
      }
      if (!satisfied) this.attach(open, store[address + 1]);
    }
  }

  assign(literal: Literal, reason: number): void {
    this.values[literal] = TRUE;
    this.values[literal ^ 1] = FALSE;
    this.levels[literal >> 1] = this.levelStarts.length;
    this.reasons[literal >> 1] = reason;
    this.trail[this.trailLength++] = literal;
  }

  /** Opens a level. The literal must not be false. */
  decide(literal: Literal): void {
    this.levelStarts.push(this.trailLength);
    if (this.values[literal] === UNSET) this.assign(literal, DECIDED);
  }

  backtrack(level: number): void {
    if (this.levelStarts.length <= level) return;
    const start = this.levelStarts[level];
    for (let index = start; index < this.trailLength; index++) {
      this.values[this.trail[index]] = this.values[this.trail[index] ^ 1] = UNSET;
    }
    this.head = this.trailLength = start;
    this.levelStarts.length = level;
  }

  /** Sets all that is forced. Returns a clause whose literals are all false, if it comes to one. */
  propagate(): ArrayLike<Literal> | undefined {
    const { trail, values } = this;
    // Pairs go first, through the whole queue: they are cheap, and give short reasons.
    for (let pairHead = this.head; this.head < this.trailLength; ) {
      if (pairHead === this.trailLength) {
        const conflict = this.visitWatches(trail[this.head++] ^ 1);
        if (conflict >= 0)
          return this.store.subarray(conflict + HEADER, conflict + HEADER + this.store[conflict]);
        continue;
      }
      const literal = trail[pairHead++];
      const reason = -2 - (literal ^ 1);
      const implied = this.implications[literal];
      for (let index = 0; index < implied.length; index++) {
        const other = implied[index];
        if (values[other] === UNSET) this.assign(other, reason);
        else if (values[other] === FALSE) return [literal ^ 1, other];
      }
      const groups = this.groups[literal];
      for (let which = 0; which < groups.length; which++) {
        const group = groups[which];
        for (let index = 0; index < group.length; index++) {
          const other = group[index];
          if (values[other] === UNSET) this.assign(other ^ 1, reason);
          else if (values[other] === TRUE && other !== literal) return [literal ^ 1, other ^ 1];
        }
      }
    }
    return undefined;
  }

  /** Finds each clause that watches `falsified` another literal to watch. Returns one that is all false, or -1. */
  private visitWatches(falsified: Literal): number {
    const { store, values, watches } = this;
    const list = watches[falsified];
    for (let index = 0; index < list.length; ) {
      if (values[list[index + 1]] === TRUE) {
        index += 2;
        continue;
      }
      const address = list[index];
      const start = address + HEADER;
      const other = store[start] ^ store[start + 1] ^ falsified;
      list[index + 1] = other;
      if (values[other] === TRUE) continue;
      const end = start + store[address];
      let at = start + 2;
      while (at < end && values[store[at]] === FALSE) at++;
      if (at < end) {
        store[start] = other;
        store[start + 1] = store[at];
        watches[store[at]].push(address, other);
        store[at] = falsified;
        list[index] = list[list.length - 2];
        list[index + 1] = list[list.length - 1];
        list.pop();
        list.pop();
      } else if (values[other] === FALSE) return address;
      else this.assign(other, address);
    }
    return -1;
  }
}
