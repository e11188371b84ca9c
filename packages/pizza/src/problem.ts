import type { Problem } from "@gridwright/io-core";
import { check, checkCases, checkText, parseAnswers } from "./check/check.js";
import { validate } from "./check/validate.js";
import { generate } from "./contest/generate.js";
import { format, formatInput, formatJson } from "./formats/format.js";
import { parse } from "./formats/parse.js";
import type { Answer, Puzzle } from "./model/puzzle.js";
import { renderSvg, type SvgOptions } from "./render/svg.js";
import { renderText, type TextOptions } from "./render/text.js";
import { solve, solveAll, solveText } from "./solve.js";
import type { SearchOptions } from "./solvers/schedule.js";

/** This package as a `Problem`, for code that serves any puzzle. */
export const problem: Problem<Puzzle, Answer, SearchOptions, SvgOptions & TextOptions> = {
  name: "pizza",
  title: "Pizza",
  summary: "the smallest board that meets pattern clues (Chocolate Fix)",
  goal: "Place each piece once, so that the board meets every clue.",
  example:
    "1\n3 7\nA a H>R**vR**>R**vR**\nB a H>R**>R**vR**\nA b H^RCa\nB b RAb^R**>H\nC b RBb^H\nA c H^R**^RCb\nB c HvR**>R**vRAc\n",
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
