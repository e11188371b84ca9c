/** A mob that starts on this cell reaches the grinder. */
export const DRAINS = 1;
/** The cell is part of a loop. */
export const LOOPS = 2;
/** The cell's belt leads off the floor. */
export const FALLS = 3;
/** The cell leads to one that loops or falls. */
export const LOST = 4;
const ON_THE_WAY = 5;

/** A floor's text with its shape. A cell is known by its index in the text. */
export class Floor {
  /** From a cell to the one below it. */
  readonly stride: number;

  constructor(
    readonly text: string,
    readonly rows: number,
    readonly cols: number,
  ) {
    this.stride = cols + 1;
  }

  rowOf(at: number): number {
    return Math.floor(at / this.stride);
  }

  colOf(at: number): number {
    return at % this.stride;
  }

  /** Where the belt at `at` leads, or -1 if that is off the floor. */
  next(at: number): number {
    const belt = this.text[at];
    const distance = belt === "U" || belt === "D" ? this.stride : 1;
    const to = belt === "U" || belt === "L" ? at - distance : at + distance;
    return to < 0 || to >= this.text.length || this.text[to] === "\n" ? -1 : to;
  }

  /** The fate of every cell, in linear time. Any `*` counts as a grinder. */
  fates(): Uint8Array {
    const { text } = this;
    const fates = new Uint8Array(text.length);
    for (let at = text.indexOf("*"); at >= 0; at = text.indexOf("*", at + 1)) fates[at] = DRAINS;
    for (let start = 0; start < text.length; start++) {
      if (fates[start] !== 0 || text[start] === "\n") continue;
      let at = start;
      while (fates[at] === 0) {
        const to = this.next(at);
        fates[at] = to < 0 ? FALLS : ON_THE_WAY;
        if (to >= 0) at = to;
      }
      const fate = fates[at] === DRAINS ? DRAINS : LOST;
      for (; fates[at] === ON_THE_WAY; at = this.next(at)) fates[at] = LOOPS;
      for (at = start; fates[at] === ON_THE_WAY; at = this.next(at)) fates[at] = fate;
    }
    return fates;
  }
}
