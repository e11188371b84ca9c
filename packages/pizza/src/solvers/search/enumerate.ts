import type { Pattern } from "../../model/pattern.js";
import type { Pausable } from "../pausable.js";
import { type Literal, TRUE, UNSET } from "../sat/propagator.js";
import { Encoding } from "./encoding.js";
import { countingEncoding } from "./neighbours.js";
import { countAssignments, isFull, type Tally } from "./permanent.js";

/** After this many dead ends in a row, the CDCL solver first decides whether a branch has any board. */
const MAX_DEAD_ENDS = 30;
const BRANCHES_PER_PAUSE = 200;

/**
 * Adds the boards that meet the clues to the tally. It branches only until every clue is sure to hold.
 * What is left then is which pieces each cell may take, and those boards are counted without being listed.
 */
export function* countBoards(size: number, patterns: readonly Pattern[], tally: Tally): Pausable<void> {
  const encoding = new Encoding(size, patterns.length);
  const { solver, cells } = encoding;
  const { values } = solver;
  const clauses = patterns.flatMap((pattern) => encoding.clausesOf(pattern));
  for (const clause of clauses) solver.addClause(clause);
  const decisions: Literal[] = [];
  let oracle: Encoding | undefined;
  let deadEnds = 0;
  let branches = 0;

  /** A literal of the unsettled clause with the fewest ways left. A piece that stands somewhere settles most. */
  function nextChoice(): Literal | undefined {
    let best: Literal[] | undefined;
    for (const clause of clauses) {
      if (clause.some((literal) => values[literal] === TRUE)) continue;
      const open = clause.filter((literal) => values[literal] === UNSET);
      if (!best || open.length < best.length) best = open;
      if (best.length <= 2) break;
    }
    return best && best[0] & ~1;
  }

  function* branch(): Pausable<void> {
    if (++branches % BRANCHES_PER_PAUSE === 0) yield;
    if (solver.propagate() ?? solver.extraCheck()) {
      deadEnds++;
      return;
    }
    if (deadEnds >= MAX_DEAD_ENDS) {
      // It numbers its variables as `encoding` does, since it is built in the same order.
      oracle ??= countingEncoding(size, patterns);
      if (!(yield* oracle.solver.solve(decisions))) return;
    }
    const choice = nextChoice();
    if (choice === undefined) {
      deadEnds = 0;
      const numbers = [...new Array(cells).keys()];
      const isOpen = (cell: number, piece: number): boolean => values[encoding.piece(cell, piece)] === UNSET;
      const freeCells = numbers.filter((cell) => numbers.some((piece) => isOpen(cell, piece)));
      const freePieces = numbers.filter((piece) => freeCells.some((cell) => isOpen(cell, piece)));
      yield* countAssignments(
        freeCells.map((cell) => freePieces.map((piece) => isOpen(cell, piece))),
        tally,
      );
      return;
    }
    for (const literal of [choice, choice ^ 1]) {
      if (isFull(tally)) return;
      solver.decide(literal);
      decisions.push(literal);
      yield* branch();
      decisions.pop();
      solver.backtrack(decisions.length);
    }
  }
  if (!solver.contradictory) yield* branch();
}
