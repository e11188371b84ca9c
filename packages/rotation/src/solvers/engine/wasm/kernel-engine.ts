import type { Random } from "@gridwright/io-core";
import type { Board } from "../../../model/board.js";
import { Heuristics } from "../heuristics.js";
import type { Scope } from "../learned-heuristic.js";
import { type Address, type Loops, Memory } from "../memory.js";
import type { Engine } from "../stages.js";
import { bindCalls, type Calls, KERNEL_HEX, type KernelExports } from "./kernel.generated.js";
import { KernelAnnealer, makeNoise } from "./kernel-annealer.js";
import { KernelBeam } from "./kernel-beam.js";

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: KernelExports };
};

const PAGE_BYTES = 1 << 16;
/** Room for the tables and the largest search. The system commits only the pages that are touched. The kernel's build sets a maximum. */
const MEMORY_BYTES = 160 << 20;

export function instantiate(): KernelExports {
  const bytes = Uint8Array.from(KERNEL_HEX.match(/../g) ?? [], (digits) => Number.parseInt(digits, 16));
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}

function loopsOf({ encodeWays, fillWindowCosts, orderSpots, padTiles, placeTilesAt }: Calls): Loops {
  const placeTiles: Loops["placeTiles"] = (walk, first, count) => {
    const { rows, cols, stride, tiles, spots, moveAt, order, blockRanks, ranks, swaps, moves } = walk;
    return placeTilesAt(
      rows,
      cols,
      stride,
      tiles,
      spots,
      moveAt,
      order,
      blockRanks,
      ranks,
      swaps,
      moves,
      first,
      count,
    );
  };
  return { encodeWays, fillWindowCosts, orderSpots, padTiles, placeTiles };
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
    this.memory = new Memory(exports.memory.buffer, exports.firstFreeByte(), loopsOf(this.calls));
    this.heuristics = new Heuristics(this.memory);
    this.noise = makeNoise(this.memory);
    this.memory.keep();
  }

  openAnnealer(board: Board, random: Random): KernelAnnealer {
    this.memory.clear();
    return new KernelAnnealer(this.calls, this.memory, this.noise, board, random);
  }

  openBeam(board: Board, scope: Scope, typicalWidth: number): KernelBeam {
    const heuristic = this.heuristics.of(board, scope);
    this.memory.clear();
    return new KernelBeam(this.calls, this.memory, heuristic, board, typicalWidth);
  }
}
