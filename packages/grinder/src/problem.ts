import type { Problem } from "@gridwright/io-core";
import { type CheckOptions, check, checkCases, checkText, parseAnswers } from "./check.js";
import { format, formatInput, formatJson } from "./format.js";
import { generate } from "./generate.js";
import { parse } from "./parse.js";
import type { Answer, Puzzle } from "./puzzle.js";
import { renderSvg, type SvgOptions } from "./render-svg.js";
import { renderText, type TextOptions } from "./render-text.js";
import { solve, solveAll, solveText } from "./solve.js";
import { validate } from "./validate.js";

/** This package as a `Problem`, for code that serves any puzzle. */
export const problem: Problem<Puzzle, Answer, CheckOptions, SvgOptions & TextOptions> = {
  name: "grinder",
  title: "Grinder",
  summary: "conveyor belts that drain every cell to one corner",
  goal: "Lay the given conveyor belts so that every cell drains to the top-right corner.",
  example: "1\n7 9 20 22 11 9\n",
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
