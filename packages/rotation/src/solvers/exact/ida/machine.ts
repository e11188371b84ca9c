import { attach } from "./access.js";
import { LOOP_HEX } from "./loop.generated.js";
import * as loop from "./loop.js";

type Loop = typeof loop;

declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Loop };
};

const PAGE_BYTES = 1 << 16;

/** A buffer of zeros, and the loop that works on it. */
export interface Machine extends Loop {
  readonly buffer: ArrayBuffer;
}

let compiled: object | undefined;

/** Throws where WebAssembly cannot start. */
export function wasmMachine(byteLength: number): Machine {
  const pages = Math.ceil(byteLength / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  compiled ??= new WebAssembly.Module(
    Uint8Array.from(LOOP_HEX.match(/../g) ?? [], (digits) => Number.parseInt(digits, 16)),
  );
  const { run, retreat } = new WebAssembly.Instance(compiled, { env: { memory } }).exports;
  return { buffer: memory.buffer, run, retreat };
}

/** It gives the same results, several times slower. */
export function jsMachine(byteLength: number): Machine {
  const buffer = new ArrayBuffer(byteLength);
  const attached =
    <T>(call: () => T) =>
    (): T => {
      attach(buffer);
      return call();
    };
  return { buffer, run: attached(loop.run), retreat: attached(loop.retreat) };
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
