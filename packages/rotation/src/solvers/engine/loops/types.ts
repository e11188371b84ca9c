// The types of the shared loops. The kernel's build puts kernel/types.ts in this file's place.

export type Int = number;
export type Ints = Int32Array;
export type Bytes = Uint8Array | Int8Array;

/** What `placeTiles` works on: the arrays of a `PaddedBoard` and of its `SweepOrder`, the swaps, and room for the moves. */
export interface Walk {
  readonly rows: Int;
  readonly cols: Int;
  readonly stride: Int;
  readonly tiles: Ints;
  readonly spots: Ints;
  readonly moveAt: Ints;
  readonly order: Ints;
  readonly blockRanks: Ints;
  readonly ranks: Ints;
  readonly swaps: Ints;
  readonly moves: Ints;
}
