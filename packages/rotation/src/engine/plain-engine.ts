import type { Random } from "@gridwright/io-core";
import type { Board } from "../rules/board.js";
import { Estimates } from "./estimates.js";
import { HEAP } from "./memory.js";
import { PlainAnnealer } from "./plain-annealer.js";
import { PlainBeam } from "./plain-beam.js";
import type { Annealer, Beam, Engine } from "./stages.js";

/** The same stages as the kernel's, for where WebAssembly cannot start. */
export class PlainEngine implements Engine {
  readonly estimates: Estimates = new Estimates(HEAP);

  openAnnealer(board: Board, random: Random): Annealer {
    return new PlainAnnealer(board, random);
  }

  openBeam(board: Board, _typicalWidth: number, variant: number): Beam {
    return new PlainBeam(this.estimates.of(board), board, variant);
  }
}
