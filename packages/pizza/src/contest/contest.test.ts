import { Random } from "@gridwright/io-core";
import { describeContest } from "../../../../tooling/testing/contest.js";
import { problem } from "../problem.js";
import { program } from "../testing/contestant.js";
import { contest } from "./index.js";

const mistakes = {
  "takes up for down": { upSign: -1 },
  "orders pieces by topping": { toppingFirst: true },
  "compares boards by columns": { byColumns: true },
  "lets a pattern wrap round the side": { wraps: true },
  "lets an R** hang off the board": { mayHang: ({ role, letters }) => role === "R" && letters === "**" },
  "lets an N hang off the board": { mayHang: ({ role }) => role === "N" },
  "ignores an oversized positive clue": { oversized: true },
  "fails an oversized negative clue": { oversized: false },
  "ignores a subject of * *": { skips: ({ sauce, topping }) => sauce + topping === "**" },
  "ignores a negative clue with no R": { skips: ({ pattern }) => !pattern.includes("R") },
  "ignores a pattern that starts with R": { skips: ({ pattern }) => pattern.startsWith("R") },
  "ignores a pattern of nine cells": { skips: ({ pattern }) => pattern.match(/[HNR]/g).length === 9 },
  "wants the subject under every N": { needsAllSubjects: true },
  "looks at the first N only": { maxSubjects: 1 },
  "has room for four N": { maxSubjects: 4 },
  "tries only the first match of the references": { firstMatchOnly: true },
  "wants a negative clue to match somewhere": { needsMatch: true },
  "keeps 31 characters of a pattern": { maxLength: 31 },
  "keeps 255 characters of a pattern": { maxLength: 255 },
  "keeps 1,023 characters of a pattern": { maxLength: 1023 },
  "has room for eight clues": { maxClues: 8 },
  "has room for 19 cases": { maxCases: 19 },
  "skips the first board": { misses: "012345678" },
  "skips the last board": { misses: "876543210" },
};

describeContest(problem, contest, { program, mistakes, random: new Random(1) });
