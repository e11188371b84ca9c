export {
  type CommonBatchOptions,
  type CommonProgress,
  type CommonSolveOptions,
  complete,
  completeInSlices,
  isCancelled,
  latched,
} from "./batch.js";
export { type ChartOptions, type Series, svgChart } from "./chart.js";
export { encodeChunks, encodeJsonLines, joinChunks, writeChunks } from "./chunks.js";
export { type Contest, inFiles, stepsBelow, type TestFile } from "./contest.js";
export { describeError } from "./describe-error.js";
export { findDifference, validateExactly } from "./exact-text.js";
export { htmlDocument, htmlElement } from "./html.js";
export {
  InputError,
  type Place,
  requireInteger,
  requirePuzzleObject,
  requireSize,
  requireStatus,
} from "./input-error.js";
export { isOnJson, readJsonLine } from "./json-line.js";
export { type CaseJudge, type CaseVerdict, judgeEachCase, verdictOnAll } from "./judge-each.js";
export type { AnyAnswer, CommonGenerateOptions, CommonPictureOptions, Problem } from "./problem.js";
export { Random } from "./random.js";
export { MAX_CASES, MAX_FILE_BYTES, openText, readCases, withoutQuotes } from "./read-cases.js";
export { Scanner } from "./scanner.js";
export { escapeXml, svgDocument, svgElement, svgParagraph, svgStyle, svgText } from "./svg.js";
export {
  type Acceptance,
  accept,
  judgeCases,
  type Rejection,
  readAnswers,
  reject,
  rejectingBadInput,
  type Verdict,
} from "./verdict.js";
export { WallClock } from "./wall-clock.js";
export { counted, grouped, printable, quote } from "./words.js";
