import * as loops from "./loops/all.js";

/** A byte offset in the kernel's memory. No plain number passes for one. */
export type Address = number & { readonly isAddress: true };

/** What is used of a `WebAssembly.Memory`. */
export interface RawMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** Where an entry of an array in the kernel's memory lies. */
export function addressOf(array: ArrayBufferView & { BYTES_PER_ELEMENT: number }, index = 0): Address {
  return (array.byteOffset + index * array.BYTES_PER_ELEMENT) as Address;
}

export type Loops = typeof loops;

/** Hands out arrays of zeros, or of another `value`. */
export interface Allocator {
  /** The shared loops, in the form that reaches these arrays. */
  readonly loops: Loops;
  ints(length: number, value?: number): Int32Array;
  copyOf(values: ArrayLike<number>): Int32Array;
  shorts(length: number): Int16Array;
  bytes(length: number): Uint8Array;
}

export const HEAP: Allocator = {
  loops,
  ints: (length, value = 0) => new Int32Array(length).fill(value),
  copyOf: (values) => new Int32Array(values),
  shorts: (length) => new Int16Array(length),
  bytes: (length) => new Uint8Array(length),
};

/** A buffer that is handed out from the bottom up. It never grows, so views of it stay valid. */
export class Memory implements Allocator {
  private permanentEnd: number;

  constructor(
    readonly buffer: ArrayBuffer,
    private end: number,
    readonly loops: Loops,
  ) {
    this.permanentEnd = end;
  }

  /** Uninitialized space, followed by enough slack for a whole vector. */
  reserve(byteCount: number): Address {
    const start = (this.end + 15) & ~15;
    this.end = start + byteCount + 16;
    if (this.end > this.buffer.byteLength)
      throw new RangeError("the search needs more memory than its kernel has");
    return start as Address;
  }

  ints(length: number, value = 0): Int32Array {
    return new Int32Array(this.buffer, this.reserve(4 * length), length).fill(value);
  }

  copyOf(values: ArrayLike<number>): Int32Array {
    const copy = new Int32Array(this.buffer, this.reserve(4 * values.length), values.length);
    copy.set(values);
    return copy;
  }

  shorts(length: number): Int16Array {
    return new Int16Array(this.buffer, this.reserve(2 * length), length).fill(0);
  }

  bytes(length: number): Uint8Array {
    return new Uint8Array(this.buffer, this.reserve(length), length).fill(0);
  }

  /** Makes all that has been handed out permanent. */
  keep(): void {
    this.permanentEnd = this.end;
  }

  /** Takes back all that is not permanent. */
  clear(): void {
    this.end = this.permanentEnd;
  }
}
