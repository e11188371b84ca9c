/** A byte offset in the kernel's memory. No plain number passes for one. */
export type Address = number & { readonly isAddress: true };

/** What is used of a `WebAssembly.Memory`. */
export interface RawMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** Where an entry of an array in the kernel's memory lies. */
export function addressOf(array: Int32Array | Int16Array | Uint8Array, index = 0): Address {
  return (array.byteOffset + index * array.BYTES_PER_ELEMENT) as Address;
}

const PAGE_BYTES = 1 << 16;
/** Room for the tables and the largest search. The system commits only the pages that are touched. */
const MEMORY_BYTES = 160 << 20;

/** Hands out zeroed arrays. */
export interface Allocator {
  ints(length: number): Int32Array;
  shorts(length: number): Int16Array;
  bytes(length: number): Uint8Array;
}

export const HEAP: Allocator = {
  ints: (length) => new Int32Array(length),
  shorts: (length) => new Int16Array(length),
  bytes: (length) => new Uint8Array(length),
};

/** The kernel's memory, handed out from the bottom up. It never grows, so views of it stay valid. */
export class Memory implements Allocator {
  readonly buffer: ArrayBuffer;
  private permanentEnd: number;
  private end: number;

  constructor(memory: RawMemory, firstFree: Address) {
    memory.grow(MEMORY_BYTES / PAGE_BYTES);
    this.buffer = memory.buffer;
    this.end = this.permanentEnd = firstFree;
  }

  /** Uninitialized space, followed by enough slack for a whole vector. */
  reserve(byteCount: number): Address {
    const start = (this.end + 15) & ~15;
    this.end = start + byteCount + 16;
    if (this.end > this.buffer.byteLength)
      throw new RangeError("the search needs more memory than its kernel has");
    return start as Address;
  }

  ints(length: number): Int32Array {
    return new Int32Array(this.buffer, this.reserve(4 * length), length).fill(0);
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
