import type { Random } from "@gridwright/io-core";
import type { Board } from "../../../model/board.js";
import { Heuristics } from "./heuristics.js";
import { bindCalls, type Calls, KERNEL_BASE64, type KernelExports } from "./kernel.generated.js";
import { KernelAnnealer, makeNoise } from "./kernel-annealer.js";
import { KernelBeam } from "./kernel-beam.js";
import { type Address, addressOf, Memory } from "./memory.js";
import type { Walk } from "./portable.js";
import type { Engine } from "./stages.js";

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: KernelExports };
};

const PAGE_BYTES = 1 << 16;
/** Room for the tables and the largest search. The system commits only the pages that are touched. */
const MEMORY_BYTES = 160 << 20;

export function instantiate(): KernelExports {
  const bytes = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}

/** The WebAssembly kernel with its tables. Only this class, its annealer and its beam get to call it. */
export class KernelEngine implements Engine {
  readonly heuristics: Heuristics;
  private readonly calls: Calls;
  readonly memory: Memory;
  private readonly noise: Address;

  constructor() {
    const exports = instantiate();
    this.calls = bindCalls(exports);
    exports.memory.grow(MEMORY_BYTES / PAGE_BYTES);
    this.memory = new Memory(exports.memory.buffer, exports.firstFreeByte());
    this.heuristics = new Heuristics(this.memory);
    this.noise = makeNoise(this.memory);
    this.memory.keep();
  }

  placeTiles(walk: Walk): number {
    const { rows, cols, stride } = walk;
    return this.calls.placeTilesAt({
      rows,
      cols,
      stride,
      tiles: addressOf(walk.tiles),
      spots: addressOf(walk.spots),
      moveAt: addressOf(walk.moveAt),
      order: addressOf(walk.order),
      blockRanks: addressOf(walk.blockRanks),
      ranks: addressOf(walk.ranks),
      swaps: addressOf(walk.swaps),
      moves: addressOf(walk.moves),
    });
  }

  openAnnealer(board: Board, random: Random): KernelAnnealer {
    this.memory.clear();
    return new KernelAnnealer(this.calls, this.memory, this.noise, board, random);
  }

  openBeam(board: Board, typicalWidth: number, variant: number): KernelBeam {
    this.memory.clear();
    return new KernelBeam(this.calls, this.memory, this.heuristics.of(board), board, typicalWidth, variant);
  }
}
