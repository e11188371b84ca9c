import type { Problem } from "@gridwright/io-core";
import { check, checkCases, checkText, type FileCheckOptions } from "./check/check.js";
import { validate } from "./check/validate.js";
import { generate } from "./contest/generate.js";
import { format, formatInput, formatJson } from "./formats/format.js";
import { type ParseOptions, parse } from "./formats/parse.js";
import { parseAnswers } from "./formats/read-answers.js";
import type { Answer } from "./model/answer.js";
import type { Puzzle } from "./model/puzzle.js";
import { renderSvg, type SvgOptions } from "./render/svg.js";
import { renderText, type TextOptions } from "./render/text.js";
import { solve, solveAll, solveText } from "./solve.js";

/** This package as a `Problem`, for code that serves any puzzle. */
export const problem: Problem<Puzzle, Answer, FileCheckOptions & ParseOptions, SvgOptions & TextOptions> = {
  name: "rotation",
  title: "Rotation",
  summary: "sort a board by turning 2×2 blocks, in few moves (Twiddle)",
  goal: "Sort the board by turning blocks, in as few moves as you can.",
  example: "1\n4 4\n2 9 3 4\n1 6 11 8\n10 5 15 12\n13 7 14 16\n",
  parse,
  formatInput,
  validate,
  generate,
  solve,
  solveAll,
  solveText,
  format,
  formatJson,
  parseAnswers,
  check,
  checkText,
  checkCases,
  renderSvg,
  renderText,
};
