export { type CaseVerdict, InputError, type Verdict } from "@gridwright/io-core";
export type { SearchOptions } from "./batch/plan.js";
export {
  applyMoves,
  type CheckOptions,
  check,
  checkCases,
  checkText,
  type FileCheckOptions,
  parseSolutions,
} from "./check.js";
export { format, formatInput, formatJson } from "./format.js";
export { type GeneratedPuzzle, type GenerateOptions, generate } from "./generate.js";
export { type ParseOptions, parse } from "./parse.js";
export { problem } from "./problem.js";
export {
  type Answer,
  type GivenAnswer,
  moveLimit,
  type Puzzle,
  type Solution,
  type Targets,
} from "./puzzle.js";
export { parseAnswers } from "./read-moves.js";
export { parseTargets } from "./read-targets.js";
export { renderSvg, type SvgOptions } from "./render-svg.js";
export { renderText, type TextOptions } from "./render-text.js";
export { type Move, MoveList, type Moves } from "./rules/moves.js";
export { type SolveOptions, shorten, solve, solveText } from "./solve.js";
export { type Summary, summarize } from "./summarize.js";
export { tileColor } from "./tile-color.js";
export { formatGameId } from "./twiddle/game-id.js";
export { formatTwiddle } from "./twiddle/saved-game.js";
export { validate } from "./validate.js";
