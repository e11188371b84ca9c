import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { joinChunks } from "@gridwright/io-core";
import { contest } from "#contest";
import type { Served } from "../extras.js";
import { problemYaml, scoringYaml } from "./settings.js";

export type Entry = readonly [path: string, text: string];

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

function submissions(name: string): Entry[] {
  const built = join(__dirname, "submissions", name);
  return readdirSync(built).flatMap((verdict) =>
    readdirSync(join(built, verdict)).map(
      (file): Entry => [`submissions/${verdict}/${file}`, readFileSync(join(built, verdict, file), "utf8")],
    ),
  );
}

/** Every file of the package. It pauses before each test file, with that file's name. */
export function* contents({ problem, extras }: Served): Generator<string, Entry[]> {
  const isScored = extras.check?.isScored === true;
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
  return [
    ["problem.yaml", problemYaml(problem.name, contest, isScored, longestAnswer)],
    ["problem_statement/problem.en.tex", `\\problemname{${contest.title}}\n\n${contest.statement}`],
    ...data,
    ...(isScored ? scoringYaml([...folders.values()]) : []),
    ...validator("input_validators/validate", "validate", judge),
    ...validator("output_validators/check", isScored ? "score" : "check", judge),
    ...submissions(problem.name),
  ];
}
