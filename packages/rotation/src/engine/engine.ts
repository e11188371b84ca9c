import type { Random } from "@gridwright/io-core";
import type { Board } from "../rules/board.js";
import { Annealer, makeNoise } from "./annealer.js";
import { Beam } from "./beam.js";
import { Estimate } from "./estimate.js";
import { Features } from "./features.js";
import { bindCalls, type Calls, KERNEL_BASE64, type KernelExports } from "./kernel.generated.js";
import { type Address, Memory } from "./memory.js";
import { BROAD_WEIGHTS } from "./weights/broad.js";
import { THIN_WEIGHTS } from "./weights/thin.js";

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: KernelExports };
};

function instantiate(): KernelExports {
  const bytes = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}

/** On a thin board only the long way counts, so it has an estimate of its own. */
export type Build = "broad" | "thin";
export const MAX_THIN_SIDE = 3;

/**
 * The kernel with its tables loaded. It runs one stage at a time: opening an annealer or a beam takes the memory
 * of the one before. Only those two wrappers get to call the kernel.
 */
export class Engine {
  readonly features: Features = new Features();
  readonly estimates: Readonly<Record<Build, Estimate>>;
  private readonly calls: Calls;
  private readonly memory: Memory;
  private readonly noise: Address;

  constructor() {
    const exports = instantiate();
    this.calls = bindCalls(exports);
    this.memory = new Memory(exports.memory, exports.firstFreeByte());
    this.estimates = {
      broad: new Estimate(this.memory, this.features, BROAD_WEIGHTS),
      thin: new Estimate(this.memory, this.features, THIN_WEIGHTS),
    };
    this.noise = makeNoise(this.memory);
    this.memory.keep();
  }

  estimateFor({ rows, cols }: Board): Estimate {
    return this.estimates[Math.min(rows, cols) <= MAX_THIN_SIDE ? "thin" : "broad"];
  }

  openAnnealer(board: Board, random: Random): Annealer {
    this.memory.clear();
    return new Annealer(this.calls, this.memory, this.noise, board, random);
  }

  /** `variant` chooses the order of the sweep. */
  openBeam(board: Board, typicalWidth: number, variant: number): Beam {
    this.memory.clear();
    return new Beam(this.calls, this.memory, this.estimateFor(board), board, typicalWidth, variant);
  }
}

const idle: Engine[] = [];

/**
 * Lends out one of this thread's engines, and builds one if none is idle. A search polls its caller, who may
 * start another search, and that must not overwrite the memory of the first.
 */
export function withEngine<T>(use: (engine: Engine) => T): T {
  const engine = idle.pop() ?? new Engine();
  try {
    return use(engine);
  } finally {
    idle.push(engine);
  }
}

/** Why WebAssembly cannot start here, if it cannot. */
export function kernelFault(): string | undefined {
  try {
    instantiate();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
