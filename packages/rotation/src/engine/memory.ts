import { KERNEL_BASE64 } from "./kernel-binary.js";

/** A byte offset in the kernel's memory. */
type Address = number;

/** The WebAssembly built from kernel/. It keeps one annealer and one beam, set up by the `open` functions. */
interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  firstFreeByte(): Address;
  openAnnealer(rows: number, cols: number, ...arrays: Address[]): void;
  /** Reconsiders the `open` moves and offers new ones. Writes the moves taken to `next`, and counts them. */
  sweep(
    open: Address,
    count: number,
    next: Address,
    price: number,
    temperature: number,
    seed: number,
  ): number;
  measureCirculation(rows: number, cols: number, ...arraysThenScaleAndLimit: number[]): void;
  openEstimate(cornerChanges: Address, windowCosts: Address): void;
  openGrid(rows: number, cols: number, stride: number, ...arrays: Address[]): void;
  openTrail(nodes: Address, descent: Address): void;
  /** Makes the grid show a node. */
  visit(node: number): void;
  /** Visits a node, and forgets every later one. */
  retreat(node: number): void;
  /** Records a move that was made on the grid from outside, and returns its node. */
  extend(move: number): number;
  openBeam(...arraysAndSizes: number[]): void;
  /** Makes the visited `node` the beam's only one. */
  restart(node: number, cost: number): void;
  /** Goes one move deeper and returns -1, or returns a node of this level whose board is sorted. */
  advance(width: number, reach: number): number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Exports };
};

const PAGE_BYTES = 1 << 16;
/** Room for the tables and the largest search. The system commits only the pages that are touched. */
const MEMORY_BYTES = 160 << 20;

/** Hands out zeroed arrays. */
export interface Allocator {
  ints(length: number): Int32Array;
  bytes(length: number): Uint8Array;
}

export const HEAP: Allocator = {
  ints: (length) => new Int32Array(length),
  bytes: (length) => new Uint8Array(length),
};

/** The kernel and its memory, which never grows, so views of it stay valid. */
export class Kernel implements Allocator {
  readonly calls: Exports;
  readonly buffer: ArrayBuffer;
  private permanentEnd: Address;
  private end: Address;

  constructor() {
    const bytes = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
    this.calls = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    this.calls.memory.grow(MEMORY_BYTES / PAGE_BYTES);
    this.buffer = this.calls.memory.buffer;
    this.end = this.permanentEnd = this.calls.firstFreeByte();
  }

  /** Uninitialized space, followed by enough slack for a whole vector. */
  reserve(byteCount: number): Address {
    const start = (this.end + 15) & ~15;
    this.end = start + byteCount + 16;
    if (this.end > this.buffer.byteLength)
      throw new RangeError("the search needs more memory than its kernel has");
    return start;
  }

  ints(length: number): Int32Array {
    return new Int32Array(this.buffer, this.reserve(4 * length), length).fill(0);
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
