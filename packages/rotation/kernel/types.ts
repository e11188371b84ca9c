// Stands in for src/solvers/engine/loops/types.ts, so that the kernel can compile that folder as it is.
import { get, set } from "./arrays";

export type Int = i32;

/** An address that can be indexed like an array. */
@unmanaged
export class Ints {
  @inline
  @operator("[]")
  read(index: i32): i32 {
    return get(changetype<usize>(this), index);
  }

  @inline
  @operator("[]=")
  write(index: i32, value: i32): void {
    set(changetype<usize>(this), index, value);
  }
}

@unmanaged
export class Bytes {
  @inline
  @operator("[]")
  read(index: i32): i32 {
    return load<u8>(changetype<usize>(this) + index);
  }

  @inline
  @operator("[]=")
  write(index: i32, value: i32): void {
    store<u8>(changetype<usize>(this) + index, value);
  }
}

@unmanaged
export class Walk {
  rows: i32;
  cols: i32;
  stride: i32;
  tiles: Ints;
  spots: Ints;
  moveAt: Ints;
  order: Ints;
  blockRanks: Ints;
  ranks: Ints;
  swaps: Ints;
  moves: Ints;
}
