import type { Random } from "@gridwright/io-core";
import type { Board } from "../../../model/board.js";
import { Heuristics } from "../heuristics.js";
import type { Scope } from "../learned-heuristic.js";
import { HEAP, Memory } from "../memory.js";
import type { Annealer, Beam, Engine } from "../stages.js";
import { JsAnnealer } from "./js-annealer.js";
import { JsBeam } from "./js-beam.js";

/** The same stages as the kernel's, for where WebAssembly cannot start. */
export class JsEngine implements Engine {
  readonly heuristics: Heuristics = new Heuristics(HEAP);
  /** Enough for the largest board. */
  readonly memory: Memory = new Memory(new ArrayBuffer(4 << 20), 0, HEAP.loops);

  openAnnealer(board: Board, random: Random): Annealer {
    return new JsAnnealer(board, random);
  }

  openBeam(board: Board, scope: Scope): Beam {
    return new JsBeam(this.heuristics.of(board, scope), board);
  }
}
