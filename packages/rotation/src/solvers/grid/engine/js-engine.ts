import type { Random } from "@gridwright/io-core";
import type { Board } from "../../../model/board.js";
import { Heuristics } from "./heuristics.js";
import { JsAnnealer } from "./js-annealer.js";
import { JsBeam } from "./js-beam.js";
import { HEAP, Memory } from "./memory.js";
import type { Walk } from "./portable.js";
import type { Annealer, Beam, Engine } from "./stages.js";
import { placeTiles } from "./walk.js";

/** The same stages as the kernel's, for where WebAssembly cannot start. */
export class JsEngine implements Engine {
  readonly heuristics: Heuristics = new Heuristics(HEAP);
  /** Enough for the largest board. */
  readonly memory: Memory = new Memory(new ArrayBuffer(4 << 20), 0);

  placeTiles(walk: Walk): number {
    return placeTiles(walk, 0, walk.order.length);
  }

  openAnnealer(board: Board, random: Random): Annealer {
    return new JsAnnealer(board, random);
  }

  openBeam(board: Board, _typicalWidth: number, variant: number): Beam {
    return new JsBeam(this.heuristics.of(board), board, variant);
  }
}
