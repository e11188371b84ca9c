import { attach } from "./access.js";
import { LOOPS_HEX } from "./loops.generated.js";
import * as loops from "./loops.js";

type Loops = typeof loops;

declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Loops };
};

const PAGE_BYTES = 1 << 16;

/** A buffer of zeros, and the loops that work on it. */
export interface Machine extends Loops {
  readonly buffer: ArrayBuffer;
}

let compiled: object | undefined;

/** Throws where WebAssembly cannot start. */
export function wasmMachine(byteLength: number): Machine {
  const pages = Math.ceil(byteLength / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  compiled ??= new WebAssembly.Module(
    Uint8Array.from(LOOPS_HEX.match(/../g) ?? [], (digits) => Number.parseInt(digits, 16)),
  );
  return { ...new WebAssembly.Instance(compiled, { env: { memory } }).exports, buffer: memory.buffer };
}

/** It gives the same results, several times slower. */
export function jsMachine(byteLength: number): Machine {
  const buffer = new ArrayBuffer(byteLength);
  const attached = Object.entries<(...args: number[]) => unknown>(loops).map(([name, loop]) => [
    name,
    (...args: number[]): unknown => {
      attach(buffer);
      return loop(...args);
    },
  ]);
  return { ...Object.fromEntries(attached), buffer };
}

let canStart = true;

/** WebAssembly where it can start. V8 collects all its garbage before it refuses a memory, so it is not asked again. */
export function fastestMachine(byteLength: number): Machine {
  try {
    if (canStart) return wasmMachine(byteLength);
  } catch {
    canStart = false;
  }
  return jsMachine(byteLength);
}
