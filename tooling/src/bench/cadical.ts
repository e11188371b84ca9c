import { spawnSync } from "node:child_process";
import { type Board, clueCells, type Puzzle } from "@gridwright/pizza";

/** The exit codes of a SAT solver. */
const SATISFIABLE = 10;
const UNSATISFIABLE = 20;

export const hasCadical = (): boolean => spawnSync("cadical", ["--version"]).status === 0;

/** The textbook encoding: a variable for each piece, sauce and topping in each cell, and for each placement of a clue. */
class Encoding {
  readonly clauses: number[][] = [];
  readonly variables = new Map<string, number>();

  constructor({ size, clues }: Puzzle) {
    const cells = [...new Array(size * size).keys()];
    const pieces = cells.map((piece) => "ABCDEFGH"[Math.floor(piece / size)] + "abcdefgh"[piece % size]);
    for (const cell of cells) {
      this.exactlyOne(pieces.map((piece) => this.at(cell, piece)));
      this.exactlyOne(cells.map((other) => this.at(other, pieces[cell])));
      for (const blur of [(piece: string) => `${piece[0]}*`, (piece: string) => `*${piece[1]}`]) {
        const kinds = [...new Set(pieces.map(blur))];
        this.exactlyOne(kinds.map((kind) => this.at(cell, kind)));
        for (const piece of pieces) this.clauses.push([-this.at(cell, piece), this.at(cell, blur(piece))]);
        for (const kind of kinds)
          this.clauses.push([
            -this.at(cell, kind),
            ...pieces.filter((piece) => blur(piece) === kind).map((piece) => this.at(cell, piece)),
          ]);
      }
      this.clauses.push([this.at(cell, "**")]);
    }
    for (const [index, clue] of clues.entries()) {
      const pattern = clueCells(size, clue);
      const corners = cells.filter((corner) =>
        pattern.every(({ row, col }) => corner + row * size < cells.length && (corner % size) + col < size),
      );
      for (const corner of corners) {
        const literals = (role: string): number[] =>
          pattern
            .filter((cell) => cell.role === role)
            .map(({ row, col, letters }) => this.at(corner + row * size + col, letters));
        for (const banned of literals("N"))
          this.clauses.push([banned, ...literals("R")].map((literal) => -literal));
        if (literals("H").length === 0) continue;
        for (const literal of [...literals("H"), ...literals("R")])
          this.clauses.push([-this.at(corner, `clue ${index}`), literal]);
      }
      if (pattern.some((cell) => cell.role === "H"))
        this.clauses.push(corners.map((corner) => this.at(corner, `clue ${index}`)));
    }
  }

  at(cell: number, name: string): number {
    const key = `${cell} ${name}`;
    const variable = this.variables.get(key) ?? this.variables.size + 1;
    this.variables.set(key, variable);
    return variable;
  }

  private exactlyOne(literals: number[]): void {
    this.clauses.push(literals);
    for (const [index, one] of literals.entries())
      for (const other of literals.slice(0, index)) this.clauses.push([-one, -other]);
  }
}

/** The seconds that CaDiCaL takes to find a board and, run again, to prove that `only` is the only one. */
export function cadicalSeconds(puzzle: Puzzle, only: Board): number {
  const encoding = new Encoding(puzzle);
  const time = (clauses: number[][], expected: number): number => {
    const input = `p cnf ${encoding.variables.size} ${clauses.length}\n${clauses.map((clause) => `${clause.join(" ")} 0\n`).join("")}`;
    const start = performance.now();
    if (spawnSync("cadical", ["-q", "-n"], { input }).status !== expected)
      throw new Error("CaDiCaL disagrees");
    return (performance.now() - start) / 1000;
  };
  const another = only.flat().map((piece, cell) => -encoding.at(cell, piece));
  return time(encoding.clauses, SATISFIABLE) + time([...encoding.clauses, another], UNSATISFIABLE);
}
