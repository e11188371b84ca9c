import type { Random } from "@gridwright/io-core";
import { compileClue } from "../model/compile.js";
import type { Pattern } from "../model/pattern.js";
import { ANY, type Kind, kindName, kindOf, sauceLetter, toppingLetter } from "../model/pieces.js";
import type { Clue } from "../model/puzzle.js";
import { clueJudge } from "../model/rules.js";

/** A clue with its pattern. */
export interface MadeClue {
  readonly clue: Clue;
  readonly pattern: Pattern;
}

type Position = readonly [row: number, col: number];

/** Makes clues that keep the contest's promises. */
export class ClueMaker {
  /** From 0 to 1. The higher, the larger the patterns and the fewer the wildcards and negative clues. */
  directness = 0;
  /** The chance of a negative clue, if that is not to follow `directness`. */
  negativeShare: number | undefined;

  constructor(
    private readonly size: number,
    private readonly random: Random,
  ) {}

  /** A clue that holds on one board, and is broken on the other, for each of the two that is given. */
  make(holdsOn: readonly number[] | undefined, brokenOn?: readonly number[]): MadeClue {
    for (;;) {
      const clue = this.draw(holdsOn ?? this.random.permutation(this.size ** 2));
      const pattern = compileClue(this.size, clue, 1);
      const judge = clueJudge(this.size, pattern);
      if ((!holdsOn || judge(holdsOn) === "met") && (!brokenOn || judge(brokenOn) === "broken"))
        return { clue, pattern };
    }
  }

  private chance(probability: number): boolean {
    return this.random.fraction() < probability;
  }

  /** Draws the letters from `pieces`, so a positive clue that fits the board holds on it. */
  private draw(pieces: readonly number[]): Clue {
    const { size, random } = this;
    const path = this.chance(0.4 + this.directness) ? this.staircase() : this.walk();
    const pieceAt = ([row, col]: Position): number => pieces[row * size + col] ?? 0;
    const positive = !this.chance(this.negativeShare ?? 0.3 * (1 - this.directness));
    const here = random.between(0, path.length - 1);
    const reference = random.between(0, path.length - 1);
    const subject = this.blur(positive ? pieceAt(path[here]) : random.pick(pieces));
    const cells = path.map((position, index) => {
      if (index === here) return positive ? "H" : "N";
      if (index === reference) return `R${kindName(this.blur(pieceAt(position)))}`;
      return positive || this.chance(0.5) ? "R**" : "N";
    });
    const steps = path.slice(1).map(([row, col], index) => {
      const [fromRow, fromCol] = path[index];
      if (row === fromRow) return col > fromCol ? ">" : "<";
      return row > fromRow ? "v" : "^";
    });
    const pattern = cells.map((cell, index) => cell + (steps[index] ?? "")).join("");
    return { sauce: sauceLetter(subject.sauce), topping: toppingLetter(subject.topping), pattern };
  }

  private blur(piece: number): Kind {
    const kind = kindOf(this.size, piece);
    if (!this.chance(0.35 * (1 - this.directness))) return kind;
    return this.chance(0.5) ? { ...kind, sauce: ANY } : { ...kind, topping: ANY };
  }

  /** A shortest path between opposite corners of a rectangle. */
  private staircase(): Position[] {
    const { size, random } = this;
    const span = (): number[] => {
      const ends = this.chance(this.directness)
        ? [0, size - 1]
        : [random.between(0, size - 1), random.between(0, size - 1)];
      return this.chance(0.5) ? ends : ends.reverse();
    };
    const rows = span();
    const cols = span();
    const path: Position[] = [[rows[0], cols[0]]];
    for (let [row, col] = path[0]; row !== rows[1] || col !== cols[1]; path.push([row, col])) {
      const down = rows[1] - row;
      const across = cols[1] - col;
      if (this.chance(Math.abs(down) / (Math.abs(down) + Math.abs(across)))) row += Math.sign(down);
      else col += Math.sign(across);
    }
    return path.length > 1 ? path : this.walk();
  }

  /** A path that may double back. On a 1×1 board it has to leave the board. */
  private walk(): Position[] {
    const { size, random } = this;
    const path: Position[] = [[random.between(0, size - 1), random.between(0, size - 1)]];
    for (let left = random.between(1, size + 1); left > 0; left--) {
      const [row, col] = path[path.length - 1];
      const around: Position[] = [
        [row - 1, col],
        [row + 1, col],
        [row, col - 1],
        [row, col + 1],
      ];
      const free = around.filter(
        (next) =>
          next.every((value) => value >= 0 && value < Math.max(2, size)) &&
          !path.some((seen) => String(seen) === String(next)),
      );
      if (free.length > 0) path.push(random.pick(free));
    }
    return path;
  }
}
