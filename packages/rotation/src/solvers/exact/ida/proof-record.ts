import { MEMORY_LENGTH } from "../../solver.js";

/** A search for one board falls into at most this many parts. */
export const PROOF_PARTS: number = MEMORY_LENGTH;

/**
 * Which parts of a proof are done. With it a proof that was cut short goes on where it was, and threads that share
 * its memory divide one proof between them. A part is the solutions that start with certain moves.
 *
 * A part's mark is twice the length that someone is searching it for, plus 1 once it is known to have no solution
 * of that length. Marks only rise, and nobody tries a length before all shorter ones are ruled out.
 */
export class ProofRecord {
  constructor(private readonly marks: Uint16Array = new Uint16Array(PROOF_PARTS)) {}

  /** Returns whether the mark was lower. */
  private raise(part: number, mark: number): boolean {
    for (;;) {
      const before = Atomics.load(this.marks, part);
      if (before >= mark) return false;
      if (Atomics.compareExchange(this.marks, part, before, mark) === before) return true;
    }
  }

  /** Takes a part, unless someone has taken it already. */
  claim(part: number, length: number): boolean {
    return this.raise(part, 2 * length);
  }

  clear(part: number, length: number): void {
    this.raise(part, 2 * length + 1);
  }

  isClear(part: number, length: number): boolean {
    return Atomics.load(this.marks, part) > 2 * length;
  }
}
