import type { Pattern } from "../../model/pattern.js";
import { ANY } from "../../model/pieces.js";
import type { Pausable } from "../pausable.js";
import type { Encoding } from "../search/encoding.js";
import { minimalConflict } from "../search/minimal-conflict.js";
import { countingEncoding, switchedEncoding } from "../search/neighbours.js";
import { argue } from "./argue.js";
import { Candidates } from "./candidates.js";
import { ClueRule } from "./clue-rule.js";
import { Narrator } from "./narrator.js";
import type { Step } from "./steps.js";
import { Trace } from "./trace.js";

/** Writes out the steps from the `given` pieces to `solution`, a piece at a time. */
export class Walkthrough {
  /** Whether some piece so far is forced, though only a search shows it. */
  hasSearched = false;
  private readonly rules: ClueRule[];
  private readonly known: Trace;
  private readonly narrator: Narrator;
  private oracle: Encoding | undefined;

  constructor(
    private readonly size: number,
    private readonly patterns: readonly Pattern[],
    private readonly solution: readonly number[],
    given: readonly number[] = [],
  ) {
    this.rules = patterns.map((pattern) => new ClueRule(size, pattern));
    this.known = new Trace(Candidates.empty(size));
    this.narrator = new Narrator(size, this.known);
    for (const [cell, piece] of given.entries()) if (piece !== ANY) this.known.put(cell, piece);
  }

  get steps(): readonly Step[] {
    return this.narrator.steps;
  }

  /** Adds the steps that put one more piece down. False if the board is full. */
  *advance(): Pausable<boolean> {
    const { known, narrator, solution } = this;
    const firstEmpty = known.marks.placed.indexOf(0);
    if (firstEmpty < 0) return false;
    let forced = ANY;
    const findForced = (): Pausable<number> => this.forcedCell();
    const argument = yield* argue(known, this.rules, solution, function* () {
      forced = yield* findForced();
      return forced !== ANY;
    });
    if (argument) narrator.tell(argument);
    else if (forced === ANY) narrator.tellFreeChoice({ cell: firstEmpty, piece: solution[firstEmpty] });
    else {
      this.hasSearched = true;
      narrator.tellSearch({ cell: forced, piece: solution[forced] }, yield* this.cluesThatForce(forced));
    }
    return true;
  }

  private addPlaced(encoding: Encoding): Encoding {
    for (const [cell, piece] of this.solution.entries())
      if (this.known.marks.placed[cell]) encoding.solver.addClause([encoding.piece(cell, piece)]);
    return encoding;
  }

  /** An empty cell that has the same piece on every board still possible, or `ANY`. */
  private *forcedCell(): Pausable<number> {
    const { solution } = this;
    this.oracle = this.addPlaced(this.oracle ?? countingEncoding(this.size, this.patterns));
    const { oracle } = this;
    let open = [...solution.keys()].filter((cell) => !this.known.marks.placed[cell]);
    while (open.length > 0) {
      const [cell] = open;
      if (!(yield* oracle.solver.solve([oracle.piece(cell, solution[cell]) ^ 1]))) return cell;
      const rival = oracle.pieces();
      open = open.filter((other) => rival[other] === solution[other]);
    }
    return ANY;
  }

  /** Clues that force the cell's piece, of which none can be dropped. */
  private *cluesThatForce(cell: number): Pausable<number[]> {
    const { encoding, switches } = switchedEncoding(this.size, this.patterns);
    this.addPlaced(encoding).solver.addClause([encoding.piece(cell, this.solution[cell]) ^ 1]);
    return (yield* minimalConflict(encoding.solver, switches)).map((isOn) => switches.indexOf(isOn));
  }
}
