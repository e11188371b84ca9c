import type { Pattern } from "../pattern.js";
import { ANY } from "../pieces.js";
import type { Search } from "../sat/solver.js";
import { minimalConflict } from "../search/conflict.js";
import type { Model } from "../search/model.js";
import { countingModel, switchedModel } from "../search/neighbours.js";
import { argue } from "./argue.js";
import { Candidates } from "./candidates.js";
import { ClueRule } from "./clue-rule.js";
import { Narrator } from "./narrator.js";
import type { Step } from "./steps.js";
import { Trace } from "./trace.js";

/** Writes out the steps from the `given` pieces to `solution`, a piece at a time. */
export class Walkthrough {
  private readonly rules: ClueRule[];
  private readonly known: Trace;
  private readonly narrator: Narrator;
  private oracle: Model | undefined;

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
  *advance(): Search<boolean> {
    const { known, narrator, solution } = this;
    const firstEmpty = known.marks.placed.indexOf(0);
    if (firstEmpty < 0) return false;
    let forced = ANY;
    const findForced = (): Search<number> => this.forcedCell();
    const argument = yield* argue(known, this.rules, solution, function* () {
      forced = yield* findForced();
      return forced !== ANY;
    });
    if (argument) narrator.tell(argument);
    else if (forced === ANY) narrator.tellFreeChoice({ cell: firstEmpty, piece: solution[firstEmpty] });
    else narrator.tellSearch({ cell: forced, piece: solution[forced] }, yield* this.cluesThatForce(forced));
    return true;
  }

  private addPlaced(model: Model): Model {
    for (const [cell, piece] of this.solution.entries())
      if (this.known.marks.placed[cell]) model.solver.addClause([model.piece(cell, piece)]);
    return model;
  }

  /** An empty cell that has the same piece on every board still possible, or `ANY`. */
  private *forcedCell(): Search<number> {
    const { solution } = this;
    this.oracle = this.addPlaced(this.oracle ?? countingModel(this.size, this.patterns));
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
  private *cluesThatForce(cell: number): Search<number[]> {
    const { model, switches } = switchedModel(this.size, this.patterns);
    this.addPlaced(model).solver.addClause([model.piece(cell, this.solution[cell]) ^ 1]);
    return (yield* minimalConflict(model.solver, switches)).map((isOn) => switches.indexOf(isOn));
  }
}
