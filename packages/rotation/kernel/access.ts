// Stands in for src/solvers/exact/machine/access.ts, so that the loops of the exact searches compile as they are.
export type Int = i32;

// @inline
export function byteAt(address: i32): i32 {
  return load<u8>(address);
}

// @inline
export function shortAt(address: i32): i32 {
  return load<u16>(address);
}

// @inline
export function intAt(address: i32): i32 {
  return load<i32>(address);
}

// @inline
export function setInt(address: i32, value: i32): void {
  store<i32>(address, value);
}

// @inline
export function lowestBit(bits: i32): i32 {
  return ctz<i32>(bits);
}

// @inline
export function bitCount(bits: i32): i32 {
  return popcnt<i32>(bits);
}
