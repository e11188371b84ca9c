const DECAY = 0.95;
const RESCALE_AT = 1e100;

/** The VSIDS heuristic for choosing a decision: a heap of variables, by how much they took part in recent conflicts. */
export class Vsids {
  private readonly activity: number[] = [];
  private readonly heap: number[] = [];
  /** Each variable's index in the heap, or -1. */
  private readonly index: number[] = [];
  private increment = 1;

  add(variable: number): void {
    // Not 0, which would make this an array of integers until the first conflict.
    this.activity[variable] = Number.MIN_VALUE;
    this.index[variable] = -1;
    this.restore(variable);
  }

  /** Puts a variable back, if it is out. */
  restore(variable: number): void {
    if (this.index[variable] < 0) this.rise(variable, this.heap.push(variable) - 1);
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.index[variable] >= 0) this.rise(variable, this.index[variable]);
  }

  /** Makes later bumps count for more. */
  age(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_AT) return;
    for (let variable = 0; variable < this.activity.length; variable++) this.activity[variable] /= RESCALE_AT;
    this.increment /= RESCALE_AT;
  }

  /** Takes out the most active variable, or returns -1 if there is none. */
  take(): number {
    const { heap, index, activity } = this;
    const last = heap.pop();
    if (last === undefined) return -1;
    const top = heap.length > 0 ? heap[0] : last;
    index[top] = -1;
    if (top === last) return top;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      heap[at] = heap[child];
      index[heap[at]] = at;
      at = child;
    }
    heap[at] = last;
    index[last] = at;
    return top;
  }

  private rise(variable: number, from: number): void {
    const { heap, index, activity } = this;
    let at = from;
    while (at > 0 && activity[heap[(at - 1) >> 1]] < activity[variable]) {
      heap[at] = heap[(at - 1) >> 1];
      index[heap[at]] = at;
      at = (at - 1) >> 1;
    }
    heap[at] = variable;
    index[variable] = at;
  }
}
