import {
  compose,
  type Element,
  imageOf,
  invert,
  type PermutationGroup,
  type Scramble,
} from "./permutation-group.js";

/**
 * A stabiliser chain (the Schreier–Sims algorithm), which knows every element of a group. Level k holds those that leave the
 * cells before k alone, one for each point that they can send cell k to. It takes time by the fifth power of the cells.
 */
export class StabiliserChain {
  private readonly ways: Map<number, Element>[];
  private readonly generators: Element[][];

  constructor(group: PermutationGroup) {
    const identity = group.elementOf([]);
    this.ways = Array.from(identity, (point) => new Map([[point, identity]]));
    this.generators = this.ways.map(() => []);
    for (let move = 0; move < group.moves; move += 2) this.include(0, group.elementOf([move]));
  }

  /** The number of elements. */
  get order(): bigint {
    return this.ways.reduce((product, ways) => product * BigInt(ways.size), 1n);
  }

  private has(level: number, element: Element): boolean {
    if (level === element.length) return true;
    const way = this.ways[level].get(element[level]);
    return (
      way !== undefined &&
      this.has(level + 1, element[level] === 4 * level ? element : compose(element, invert(way)))
    );
  }

  private include(level: number, generator: Element): void {
    if (this.has(level, generator)) return;
    this.generators[level].push(generator);
    const reached = [...this.ways[level].values()].map((way) => compose(way, generator));
    for (const element of reached) {
      const way = this.ways[level].get(element[level]);
      if (way) {
        this.include(level + 1, compose(element, invert(way)));
        continue;
      }
      this.ways[level].set(element[level], element);
      reached.push(...this.generators[level].map((other) => compose(element, other)));
    }
  }

  /** Whether some element takes the goal to this board. Equal tiles make it a search. */
  reaches({ points, kinds, goal }: Scramble): boolean {
    const kindAt = new Map(Array.from(points, (point, tile) => [point, kinds[tile]]));
    const extend = (level: number, rest: Element): boolean =>
      level === goal.length ||
      [...this.ways[level]].some(
        ([point, way]) =>
          kindAt.get(imageOf(rest, point)) === goal[level] && extend(level + 1, compose(way, rest)),
      );
    return extend(
      0,
      points.map((_, cell) => 4 * cell),
    );
  }
}
