import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type AnyAnswer, type Contest, joinChunks, type Problem } from "@gridwright/io-core";
import { statementPage, statementText } from "../statement/page.js";
import { type Entry, type PackageFormat, settings } from "./settings.js";

/** What kind of package is wanted. */
export interface PackageOptions {
  readonly format: PackageFormat;
  /** Whether the problem gives points. */
  readonly isScored: boolean;
  /** The source of the accepted submission. */
  readonly solver: string;
}

/** Debian's Node was long called `nodejs`, and Kattis still calls it so. Any exit code but 42 and 43 is a judge error. */
const runScript = (mode: string): string => `#!/bin/sh
case $0 in */*) folder=\${0%/*} ;; *) folder=. ;; esac
for node in node nodejs; do
  command -v $node >/dev/null && exec $node "$folder/judge.cjs" ${mode} "$@"
done
echo "This validator needs Node 15 or later, but neither node nor nodejs is on PATH ($PATH). Install Node on the judge." >&2
exit 1
`;

/** A judge finds a validator only if its folder has both `build` and `run`. */
function validator(folder: string, mode: string, program: string): Entry[] {
  return [
    [`${folder}/build`, "#!/bin/sh\n"],
    [`${folder}/run`, runScript(mode)],
    [`${folder}/judge.cjs`, program],
  ];
}

function submissions(problemName: string, solver: string, isScored: boolean): Entry[] {
  const built = join(__dirname, "submissions", problemName);
  return readdirSync(built).flatMap((verdict) => {
    const folder = verdict === "partially_accepted" && !isScored ? "wrong_answer" : verdict;
    return readdirSync(join(built, verdict)).map(
      (file): Entry => [
        `submissions/${folder}/${file}`,
        verdict === "accepted" ? solver : readFileSync(join(built, verdict, file), "utf8"),
      ],
    );
  });
}

/** Every file of the package. It pauses before each test file, with that file's name. */
export function* contents(
  problem: Problem,
  contest: Contest<unknown, AnyAnswer>,
  options: PackageOptions,
): Generator<string, Entry[]> {
  const { format, solver } = options;
  // No release of DOMjudge takes a checker's points.
  const isScored = options.isScored && format === "legacy";
  const data: Entry[] = [];
  const folders = new Map([["sample", "data/sample"]]);
  let longestAnswer = 0;
  for (const { group, name, puzzles } of contest.testSet()) {
    yield `${group}/${name}`;
    // A judge runs groups in the order of their names.
    if (!folders.has(group)) folders.set(group, `data/secret/${folders.size}-${group}`);
    const input = problem.formatInput(puzzles);
    const answer = joinChunks(problem.format(contest.solve(puzzles)));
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
      `\\problemname{${contest.title}}\n\n${statementText(contest, { isPassFail })}`,
    ],
    // DOMjudge does not build LaTeX.
    ...(format === "domjudge"
      ? [["problem.html", statementPage(problem, contest, { isPassFail })] as const]
      : []),
    ...data,
    ...validator("input_validators/validate", "validate", judge),
    ...validator("output_validators/check", isScored ? "score" : "check", judge),
    ...submissions(problem.name, solver, isScored),
  ];
}
