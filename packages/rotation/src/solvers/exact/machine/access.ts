// How the loops reach their buffer, by byte addresses. The kernel's build puts kernel/access.ts in this file's place.

export type Int = number;

let bytes = new Uint8Array(0);
let shorts = new Uint16Array(0);
let ints = new Int32Array(0);

/** The loops work on this buffer from now on. */
export function attach(buffer: ArrayBuffer): void {
  if (buffer === bytes.buffer) return;
  bytes = new Uint8Array(buffer);
  shorts = new Uint16Array(buffer);
  ints = new Int32Array(buffer);
}

export const byteAt = (address: Int): Int => bytes[address];
export const shortAt = (address: Int): Int => shorts[address >> 1];
export const intAt = (address: Int): Int => ints[address >> 2];

export function setInt(address: Int, value: Int): void {
  ints[address >> 2] = value;
}

/** The population count, by adding the bits in pairs, then in fours, then in bytes. */
export function bitCount(bits: Int): Int {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export { lowestBit } from "../bit-maps.js";
