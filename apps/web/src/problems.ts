import * as grinder from "@gridwright/grinder";
import * as pizza from "@gridwright/pizza";
import * as rotation from "@gridwright/rotation";
import type { Kind } from "./link.js";

/** What the page needs to know of a puzzle, apart from its view. */
export interface KindInfo<Puzzle> {
  readonly kind: Kind;
  readonly title: string;
  readonly goal: string;
  readonly example: string;
  parse(text: string): Puzzle[];
  formatInput(puzzles: readonly Puzzle[]): string;
}

export const ROTATION: KindInfo<rotation.Puzzle> = {
  kind: "rotation",
  title: "Rotation",
  goal: "Sort the board by turning 2×2 blocks, in as few moves as you can.",
  example: rotation.formatInput(rotation.generate({ size: 4, scramble: 7, seed: 3 })),
  parse: rotation.parse,
  formatInput: rotation.formatInput,
};

export const PIZZA: KindInfo<pizza.Puzzle> = {
  kind: "pizza",
  title: "Pizza",
  goal: "Place each piece once, so that every clue card fits somewhere on the board.",
  example:
    "3 7\nA a H>R**vR**>R**vR**\nB a H>R**>R**vR**\nA b H^RCa\nB b RAb^R**>H\nC b RBb^H\nA c H^R**^RCb\nB c HvR**>R**vRAc\n",
  parse: pizza.parse,
  formatInput: pizza.formatInput,
};

export const GRINDER: KindInfo<grinder.Puzzle> = {
  kind: "grinder",
  title: "Grinder",
  goal: "Lay the given conveyor belts so that every cell drains to the top-right corner.",
  example: "7 9 20 22 11 9\n",
  parse: grinder.parse,
  formatInput: grinder.formatInput,
};
