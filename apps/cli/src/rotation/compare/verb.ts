import type { Context, Verb } from "../../verb.js";
import { LIMIT_FLAGS } from "../../verbs/contest.js";
import { JUDGING_FLAGS } from "../checker.js";
import type { CompareFlags } from "./compare.js";

export function compareVerb(context: Context): Verb<CompareFlags> {
  return {
    name: "compare",
    summary: "set outputs or programs side by side: in total, by board size, and case by case",
    examples: ["boards.txt old.txt new.txt", "boards.txt old.cpp new.cpp --format html > report.html"],
    arguments: [
      { usage: "<input>", help: "the boards" },
      {
        usage: "<outputs...>",
        help: "solutions of them, or programs to run on them. The others are compared with the first",
      },
    ],
    flags: {
      format: {
        usage: "--format <format>",
        help: "html adds plots, and json and csv give the totals",
        choices: ["text", "json", "csv", "html"],
        default: "text",
      },
      ...JUDGING_FLAGS,
      ...LIMIT_FLAGS,
    },
    async run([input, ...outputs], flags) {
      const { compare } = await import("./compare.js");
      return compare(context, input, outputs, flags);
    },
  };
}
