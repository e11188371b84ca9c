import type { Pattern, PatternCell } from "../../model/pattern.js";
import { ANY, type Kind, namedPiece } from "../../model/pieces.js";
import { cellAt, groupsOf, placements } from "../../model/placements.js";
import { CdclSolver } from "../sat/cdcl-solver.js";
import type { Literal } from "../sat/propagator.js";
import { AllDifferent } from "./all-different.js";

/** A puzzle encoded for SAT. There is one variable for each piece in each cell, then one for each sauce and topping in each cell. */
export class Encoding {
  readonly cells: number;
  readonly solver: CdclSolver;

  /** There is room for `maxClues` clues, and for `spareVariables` more. */
  constructor(
    readonly size: number,
    maxClues: number,
    spareVariables = 0,
  ) {
    const cells = size * size;
    const boardVariables = cells * (cells + 2 * size);
    const solver = new CdclSolver(boardVariables + maxClues * (cells + 1) + spareVariables);
    this.cells = cells;
    this.solver = solver;
    while (solver.variables < boardVariables) solver.newVariable();

    const run = (first: Literal, count: number, step: number): Literal[] => {
      const literals: Literal[] = [];
      for (let index = 0; index < count; index++) literals.push(first + 2 * step * index);
      return literals;
    };
    const exactlyOne: Literal[][] = [];
    for (let cell = 0; cell < cells; cell++) {
      exactlyOne.push(run(this.piece(cell, 0), cells, 1), run(this.piece(0, cell), cells, cells));
      exactlyOne.push(run(this.sauce(cell, 0), size, 1), run(this.topping(cell, 0), size, 1));
    }
    for (const group of exactlyOne) solver.addAtMostOne(group);
    for (const group of exactlyOne) solver.addClause(group);
    for (let cell = 0; cell < cells; cell++) {
      for (let letter = 0; letter < size; letter++) {
        this.defineAsAny(this.sauce(cell, letter), run(this.piece(cell, letter * size), size, 1));
        this.defineAsAny(this.topping(cell, letter), run(this.piece(cell, letter), size, size));
      }
    }
    const matching = new AllDifferent(solver.values, cells, cells, 0);
    solver.extraCheck = () => matching.check();
  }

  private defineAsAny(literal: Literal, choices: Literal[]): void {
    for (const choice of choices) this.solver.addClause([choice ^ 1, literal]);
    this.solver.addClause([literal ^ 1, ...choices]);
  }

  piece(cell: number, piece: number): Literal {
    return 2 * (cell * this.cells + piece);
  }

  private sauce(cell: number, sauce: number): Literal {
    return 2 * (this.cells * this.cells + 2 * cell * this.size + sauce);
  }

  private topping(cell: number, topping: number): Literal {
    return this.sauce(cell, this.size + topping);
  }

  /** That the cell's piece is of a kind, which has at least one letter. */
  private holds(cell: number, { sauce, topping }: Kind): Literal {
    if (sauce === ANY) return this.topping(cell, topping);
    return topping === ANY ? this.sauce(cell, sauce) : this.piece(cell, sauce * this.size + topping);
  }

  /** The clauses of a clue. Any new variables in them are fixed by the board, so they never add to a count. */
  clausesOf(pattern: Pattern): Literal[][] {
    const { size } = this;
    const corners = placements(size, pattern);
    const matches = (group: PatternCell[]): Literal[][] =>
      corners.map((corner) => group.map((cell) => this.holds(cellAt(size, corner, cell), cell)));
    const groups = groupsOf(size, pattern);
    if (!pattern.positive) return groups.flatMap(matches).map(opposites);

    const [group] = groups;
    const ways = matches(group);
    if (ways.length === 0) return [[]];
    if (group.length === 0) return [];
    const named = [...group.keys()].filter((index) => namedPiece(size, group[index]) !== ANY);
    if (named.length > 0)
      return named.flatMap((index) => this.anchoredClauses(ways, index, namedPiece(size, group[index])));
    if (group.length === 1) return [ways.flat()];
    const chosen = ways.map(() => this.solver.newVariable());
    const definitions = ways.flatMap((way, index) => [
      ...way.map((literal) => [chosen[index] ^ 1, literal]),
      [chosen[index], ...opposites(way)],
    ]);
    return [chosen, ...definitions];
  }

  /** A piece stands in one cell only, so its cell decides the placement, and the clue needs no variables. */
  private anchoredClauses(ways: Literal[][], anchor: number, piece: number): Literal[][] {
    const clauses: Literal[][] = [];
    for (let cell = 0; cell < this.cells; cell++) {
      const here = this.piece(cell, piece);
      const way = ways.find((literals) => literals[anchor] === here);
      if (!way) clauses.push([here ^ 1]);
      else for (const literal of way) if (literal !== here) clauses.push([here ^ 1, literal]);
    }
    return clauses;
  }

  addClue(pattern: Pattern): void {
    for (const clause of this.clausesOf(pattern)) this.solver.addClause(clause);
  }

  /** Adds a clue that binds only while the literal that this returns is true. */
  addSwitchedClue(pattern: Pattern): Literal {
    // The solver tries true first, so this leaves a clue off unless it is asked for.
    const isOn = this.solver.newVariable() ^ 1;
    for (const clause of this.clausesOf(pattern)) this.solver.addClause([...clause, isOn ^ 1]);
    return isOn;
  }

  /** The piece in each cell, after a search has succeeded. */
  pieces(): number[] {
    const pieces: number[] = [];
    for (let cell = 0; cell < this.cells; cell++) {
      let piece = 0;
      while (!this.solver.isTrue(this.piece(cell, piece))) piece++;
      pieces.push(piece);
    }
    return pieces;
  }
}

const opposites = (literals: Literal[]): Literal[] => literals.map((literal) => literal ^ 1);

/** The clues and nothing more. What `generate` makes of a seed depends on the very boards that this one finds. */
export function encodingOf(size: number, patterns: readonly Pattern[]): Encoding {
  const encoding = new Encoding(size, patterns.length);
  for (const pattern of patterns) encoding.addClue(pattern);
  return encoding;
}
