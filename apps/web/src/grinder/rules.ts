import { type Answer, check, type Puzzle, problem } from "@gridwright/grinder";
import { counted, grouped } from "@gridwright/io-core";
import * as v from "valibot";
import { Count } from "../model/records.js";
import type { Rules } from "../model/rules.js";
import { Shown } from "../shared/solution-toggle.js";
import { bareFloor, EMPTY, MAX_DRAWN_SIDE } from "./belts.js";

/** A longer floor is quicker to lay again than to store. Check does not draw it. */
export const MAX_KEPT_LENGTH = 100_000;

const StoredAnswer = v.variant("status", [
  v.object({ status: v.literal("solved"), floor: v.string() }),
  v.object({ status: v.literal("impossible") }),
]);

const Side = v.pipe(Count, v.maxValue(MAX_DRAWN_SIDE));
const Level = v.object({ rows: Side, cols: Side });
export type Level = v.InferOutput<typeof Level>;

/** A move is the whole floor after it. */
export const rules: Rules<Puzzle, string, Shown, Answer, Level> = {
  problem,
  first: "1\n4 5 5 7 4 3\n",
  firstLevel: { rows: 5, cols: 5 },
  reviveMoves(puzzle, stored) {
    const bare = bareFloor(puzzle);
    if (v.parse(v.array(v.string()), stored).some((floor) => floor.replace(/[URDL]/g, EMPTY) !== bare))
      throw new Error("the floor has another shape");
  },
  reviveAid: (_puzzle, stored) => v.parse(Shown, stored),
  reviveAnswer(puzzle, stored) {
    const answer = v.parse(StoredAnswer, stored);
    if (!check(puzzle, answer).ok) throw new Error("the answer is wrong");
    return answer;
  },
  reviveLevel: (stored) => v.parse(Level, stored),
  isSolved: (puzzle, floors) =>
    check(puzzle, { status: "solved", floor: floors.at(-1) ?? bareFloor(puzzle) }).ok,
  // All right floors are as good as each other, so the first stays.
  better: (kept, found) =>
    kept ?? (found.status === "solved" && found.floor.length > MAX_KEPT_LENGTH ? undefined : found),
  describe: ({ rows, cols }) => `${rows}×${cols}`,
  describeProgress: ({ rows, cols }, floors) =>
    `${grouped(floors.at(-1)?.match(/[URDL]/g)?.length ?? 0)} of ${counted(rows * cols - 1, "belt")} laid`,
};
