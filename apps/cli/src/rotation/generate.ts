import * as rotation from "@gridwright/rotation";
import { numberPair, pathToWrite, RANGE, wholeNumber } from "../flags.js";
import type { Generating } from "../verbs/generate.js";
import { CLOCKWISE_FLAG } from "./reader.js";
import { saveScrambles } from "./scrambles.js";

interface GenerateFlags
  extends Pick<
    rotation.GenerateOptions,
    "scramble" | "shuffle" | "block" | "orientable" | "rowsOnly" | "clockwise"
  > {
  readonly scrambles?: string;
}

export const generating: Generating<GenerateFlags> = {
  examples: [
    "--seed 7 --scrambles lengths.txt > contest.txt",
    "--size 4-12 --count 100 --shuffle",
    "--size 5 --block 3 --orientable",
  ],
  defaultCount: "5000, or 1 with --size",
  sizeRange: "from which each side is drawn",
  flags: {
    scramble: {
      usage: "--scramble <k>",
      help: "random moves for each board: a number or a range (default: 1-10000)",
      parse: numberPair(RANGE, "a number, or a range such as 10-50"),
    },
    shuffle: {
      usage: "--shuffle",
      help: "draw evenly from all the boards that can be solved",
      conflicts: ["scramble", "scrambles"],
    },
    block: {
      usage: "--block <n>",
      help: "the side of the block that turns, as in Twiddle (default: 2)",
      parse: wholeNumber(2, 10),
    },
    orientable: { usage: "--orientable", help: "tiles turn with their block, and must end upright" },
    rowsOnly: { usage: "--rows-only", help: "a tile only has to reach its row" },
    clockwise: CLOCKWISE_FLAG,
    scrambles: {
      usage: "--scrambles <file>",
      help: "save each board's scramble length here, for check",
      parse: pathToWrite,
    },
  },
  write(options, { scramble, shuffle, block, orientable, rowsOnly, clockwise, scrambles }) {
    const puzzles = rotation.generate({
      ...options,
      scramble,
      shuffle,
      block,
      orientable,
      rowsOnly,
      clockwise,
    });
    if (scrambles !== undefined) {
      const lengths = puzzles.map((puzzle) => puzzle.scramble);
      saveScrambles(scrambles, lengths);
    }
    return rotation.formatInput(puzzles);
  },
};
