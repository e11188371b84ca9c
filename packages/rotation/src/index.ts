export { type CaseVerdict, InputError, type Verdict } from "@gridwright/io-core";
export {
  type CheckOptions,
  check,
  checkCases,
  checkText,
  type FileCheckOptions,
  parseSolutions,
} from "./check/check.js";
export { type Summary, summarize } from "./check/summarize.js";
export { validate } from "./check/validate.js";
export { type GeneratedPuzzle, type GenerateOptions, generate } from "./contest/generate.js";
export {
  type Count,
  type CountAllOptions,
  type Counted,
  type CountOptions,
  count,
  countAll,
  type Uncounted,
} from "./count.js";
export {
  type BoardSize,
  type DistanceOptions,
  type DistanceProgress,
  type DistanceTable,
  distances,
} from "./distances.js";
export { explain } from "./explain.js";
export { format, formatInput, formatJson } from "./formats/format.js";
export { type ParseOptions, parse } from "./formats/parse.js";
export { parseAnswers } from "./formats/read-answers.js";
export { parseTargets } from "./formats/targets.js";
export { formatGameId } from "./formats/twiddle/game-id.js";
export { formatTwiddle } from "./formats/twiddle/saved-game.js";
export { type HintOptions, hint } from "./hint.js";
export type { Answer, GivenAnswer, Impossible, Solution } from "./model/answer.js";
export type { Explanation, MethodStep, SequenceName } from "./model/explanation.js";
export { type Move, MoveList, type Moves } from "./model/moves.js";
export { moveLimit, type Puzzle, type Target, type Targets } from "./model/puzzle.js";
export { applyMoves, lowerBound } from "./model/queries.js";
export { problem } from "./problem.js";
export { formatExplanation } from "./render/explanation.js";
export { renderSvg, type SvgOptions } from "./render/svg.js";
export { renderText, type TextOptions } from "./render/text.js";
export { tileColor } from "./render/tile-color.js";
export type { Progress } from "./schedule/batch.js";
export type { SearchOptions } from "./schedule/plan.js";
export { type SolveAllOptions, type SolveOptions, shorten, solve, solveAll, solveText } from "./solve.js";
