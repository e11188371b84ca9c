// How far a board is from its goal, by measures that a few turns of any size leave low. They guide a search, and prove nothing.
import { blockOf, type Game, goalAt } from "../../../model/game.js";

const WEIGHT = {
  /** With 2×2 blocks, a tile that is d steps from the nearest of its homes costs d × (d + this), and each quarter turn this. */
  step: 5,
  quarterTurn: 2,
  /** With larger blocks, a breakpoint costs this many times a tile that is misplaced or turned. */
  breakpoint: 4,
};

/**
 * With 2×2 blocks the measure is distance from home, and equal tiles have no fixed one. A larger block carries tiles a long way,
 * but keeps neighbours together. So there we count *breakpoints*, as in sorting by reversals: neighbours on the board that are
 * not neighbours in the goal. A tile is `4 * home + facing`.
 */
export class Disorder {
  /** By `tile * 4 * cells + tile`, what two neighbours cost. It is empty with 2×2 blocks. */
  readonly apart: Uint8Array;
  /** By home and cell. Each is filled when it is first needed, since a light scramble moves few tiles. */
  private readonly distances: (Uint16Array | undefined)[];
  readonly turnCosts: readonly number[];
  /** The entries of tables that have been filled, for the caller to count as work. */
  filled = 0;

  constructor(private readonly game: Game) {
    const { cols, homes, block } = game;
    const cells = homes.length;
    this.distances = new Array(cells).fill(undefined);
    this.turnCosts = block ? [0, 1, 1, 1] : [0, 1, 2, 1].map((turns) => WEIGHT.quarterTurn * turns);
    this.apart = new Uint8Array(block ? 16 * cells * cells : 0).fill(WEIGHT.breakpoint);
    for (let cell = 0; block && cell < cells; cell++) {
      for (const other of [(cell + 1) % cols > 0 ? cell + 1 : cells, cell + cols].filter(
        (at) => at < cells,
      )) {
        for (let facing = 0; facing < 4; facing++) {
          const a = 4 * goalAt(game, cell) + facing;
          const b = 4 * goalAt(game, other) + facing;
          this.apart[a * 4 * cells + b] = this.apart[b * 4 * cells + a] = 0;
        }
      }
    }
  }

  ofTile(tile: number, cell: number): number {
    return (this.distances[tile >> 2] ?? this.measure(tile >> 2))[cell] + this.turnCosts[tile & 3];
  }

  /** A distance transform, in two passes. */
  private measure(home: number): Uint16Array {
    const { game } = this;
    const { cols } = game;
    const steps = new Uint16Array(game.homes.length);
    let count = 0;
    for (let cell = 0; cell < steps.length; cell++) {
      const isHome = goalAt(game, cell) === home;
      const nearest = Math.min(
        cell % cols > 0 ? steps[cell - 1] : 999,
        cell >= cols ? steps[cell - cols] : 999,
      );
      steps[cell] = isHome ? 0 : nearest + 1;
      if (isHome) count++;
    }
    for (let cell = steps.length - 1; cell >= 0; cell--) {
      const below = cell + cols < steps.length ? steps[cell + cols] : 999;
      steps[cell] = Math.min(steps[cell], below + 1, (cell + 1) % cols > 0 ? steps[cell + 1] + 1 : 999);
    }
    for (let cell = 0; cell < steps.length; cell++) {
      const far = steps[cell];
      if (blockOf(game) === 2) steps[cell] = Math.min(0xffff, far * (far + WEIGHT.step));
      else if (count <= 1) steps[cell] = Math.min(1, far);
    }
    this.filled += steps.length;
    this.distances[home] = steps;
    return steps;
  }
}
