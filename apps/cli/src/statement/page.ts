import {
  type AnyAnswer,
  type Contest,
  counted,
  escapeXml,
  grouped,
  htmlDocument,
  htmlElement,
  joinChunks,
  type Problem,
} from "@gridwright/io-core";
import { MEMORY_LIMIT } from "../judge/limits.js";
import { latexToHtml } from "./latex-to-html.js";

const STYLE = `
@page { margin: 16mm }
html { color: #1f2430; background: #fff; font: 15px/1.45 Georgia, serif; print-color-adjust: exact }
body { max-width: 700px; margin: 0 auto; padding: 0 1px }
h1, h2, th, figcaption, .limits { font-family: system-ui, sans-serif }
h1 { font-size: 26px; margin: 0 }
h2 { font-size: 18px; margin: 18px 0 6px; break-after: avoid }
p, ul { margin: 7px 0 }
.limits, figcaption { color: #454c59; font-size: 13px }
.formula { white-space: nowrap }
table { border-collapse: collapse; break-inside: avoid }
th, td { border: 1px solid #b4bac4; padding: 3px 10px; text-align: left; vertical-align: top }
.sample table { width: 100%; table-layout: fixed }
pre { margin: 4px 0; font-size: 13px; white-space: pre-wrap }
.pictures { display: flex; flex-wrap: wrap; gap: 8px 24px; margin-top: 12px }
figure { margin: 0; break-inside: avoid }
svg { display: block; max-width: 100%; max-height: 260px; width: auto; height: auto }
@media screen { body { padding: 24px 12px } }`;

type AnyContest = Contest<unknown, AnyAnswer>;

interface Judging {
  /** Whether the judge gives no points, so that the statement must promise none. */
  readonly isPassFail: boolean;
}

/** The statement in LaTeX. */
export const statementText = (contest: AnyContest, { isPassFail }: Judging): string =>
  isPassFail ? contest.statement.split("\n\\section*{Scoring}")[0] : contest.statement;

/** The test set is made as it is read, so this stops once the samples are past. */
function sampleFiles(contest: AnyContest): (readonly unknown[])[] {
  const files: (readonly unknown[])[] = [];
  for (const { group, puzzles } of contest.testSet()) {
    if (group === "sample") files.push(puzzles);
    else if (files.length > 0) break;
  }
  return files;
}

function sample(problem: Problem, contest: AnyContest, puzzles: readonly unknown[]): string {
  const answers = contest.solve(puzzles);
  const texts = [problem.formatInput(puzzles), joinChunks(problem.format(answers))];
  const cells = texts.map((text) =>
    htmlElement("td", htmlElement("pre", text.split("\n").map(escapeXml).join("\n"))),
  );
  const head = htmlElement("tr", htmlElement("th", "Input") + htmlElement("th", "Output"));
  const pictures = puzzles.map((puzzle, index) => {
    // A picture of an impossible case would say why, which is for the contestant to find out.
    if (answers[index].status !== "solved") return "";
    const picture = problem.renderSvg(puzzle, answers[index], { animate: false });
    return htmlElement("figure", htmlElement("figcaption", `Case ${index + 1}`) + picture);
  });
  const table = htmlElement("table", head + htmlElement("tr", cells.join("")));
  return htmlElement("section", table + htmlElement("div", pictures.join(""), "pictures"), "sample");
}

/** The rules, formats, limits and samples, as one page that needs no other file. */
export function statementPage(problem: Problem, contest: AnyContest, judging: Judging): string {
  const limits = `Time limit: ${counted(contest.seconds, "second")}. Memory limit: ${grouped(MEMORY_LIMIT)} MiB. Read from standard input, and write to standard output.`;
  const files = sampleFiles(contest);
  const samples = files.map(
    (puzzles, index) =>
      htmlElement("h2", files.length > 1 ? `Sample ${index + 1}` : "Sample") +
      sample(problem, contest, puzzles),
  );
  const body = [
    htmlElement("h1", escapeXml(contest.title)),
    htmlElement("p", limits, "limits"),
    latexToHtml(statementText(contest, judging)),
    ...samples,
    htmlElement("p", `Source: ${escapeXml(contest.source)}.`, "limits"),
  ];
  return htmlDocument(contest.title, STYLE, body.join(""));
}
