import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { joinChunks } from "@gridwright/io-core";
import { contest } from "#contest";
import type { Served } from "../extras.js";
import { statementPage, statementText } from "../statement/page.js";
import { solverSource } from "../verbs/bundle.js";
import { type Entry, type PackageFormat, settings } from "./settings.js";

/** Debian's Node was long called `nodejs`, and Kattis still calls it so. */
const runScript = (mode: string): string =>
  `#!/bin/sh\nexec "$(command -v node || command -v nodejs)" "$(dirname "$0")/judge.cjs" ${mode} "$@"\n`;

/** A judge finds a validator only if its folder has both `build` and `run`. */
function validator(folder: string, mode: string, program: string): Entry[] {
  return [
    [`${folder}/build`, "#!/bin/sh\n"],
    [`${folder}/run`, runScript(mode)],
    [`${folder}/judge.cjs`, program],
  ];
}

function submissions(served: Served, isScored: boolean): Entry[] {
  const built = join(__dirname, "submissions", served.problem.name);
  return readdirSync(built).flatMap((verdict) => {
    const folder = verdict === "partially_accepted" && !isScored ? "wrong_answer" : verdict;
    return readdirSync(join(built, verdict)).map(
      (file): Entry => [
        `submissions/${folder}/${file}`,
        verdict === "accepted" ? solverSource(served) : readFileSync(join(built, verdict, file), "utf8"),
      ],
    );
  });
}

/** Every file of the package. It pauses before each test file, with that file's name. */
export function* contents(served: Served, format: PackageFormat): Generator<string, Entry[]> {
  const { problem, extras } = served;
  // No release of DOMjudge takes a checker's points.
  const isScored = extras.check?.isScored === true && format === "legacy";
  const data: Entry[] = [];
  const folders = new Map([["sample", "data/sample"]]);
  let longestAnswer = 0;
  for (const { group, name, puzzles } of contest.testSet()) {
    yield `${group}/${name}`;
    // A judge runs groups in the order of their names.
    if (!folders.has(group)) folders.set(group, `data/secret/${folders.size}-${group}`);
    const [input, answer] = [
      problem.formatInput(puzzles),
      joinChunks(problem.format(contest.solve(puzzles))),
    ];
    const verdict = problem.checkText(input, answer);
    if (!verdict.ok) throw new Error(`the jury's answer to ${group}/${name} is wrong: ${verdict.message}`);
    longestAnswer = Math.max(longestAnswer, answer.length);
    data.push([`${folders.get(group)}/${name}.in`, input], [`${folders.get(group)}/${name}.ans`, answer]);
  }
  const judge = readFileSync(join(__dirname, `judge-${problem.name}.cjs`), "utf8");
  const isPassFail = !isScored;
  return [
    ...settings({
      name: problem.name,
      contest,
      format,
      isScored,
      longestAnswer,
      groups: [...folders.values()],
    }),
    [
      "problem_statement/problem.en.tex",
      `\\problemname{${contest.title}}\n\n${statementText({ isPassFail })}`,
    ],
    // DOMjudge does not build LaTeX.
    ...(format === "domjudge" ? [["problem.html", statementPage(served, { isPassFail })] as const] : []),
    ...data,
    ...validator("input_validators/validate", "validate", judge),
    ...validator("output_validators/check", isScored ? "score" : "check", judge),
    ...submissions(served, isScored),
  ];
}
