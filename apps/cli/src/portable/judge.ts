// The validators of a problem package, which need nothing but Node.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Verdict } from "@gridwright/io-core";
import { checkCases, checkText, parse, validate } from "#problem";
import { refusingJson } from "../judge/contest-format.js";
import { KATTIS, sentence, totalScore } from "../judge/kattis.js";
import { readAll } from "./read-all.js";

const FULL_MARKS = 100;

async function judge([mode, inputPath, , feedback]: string[]): Promise<Verdict> {
  const given = await readAll();
  if (mode === "validate") {
    const verdict = validate(given);
    process.stderr.write(`${verdict.message}\n`);
    return verdict;
  }
  const input = readFileSync(inputPath, "utf8");
  const verdict = refusingJson(checkText(input, given), given);
  writeFileSync(join(feedback, "judgemessage.txt"), sentence(verdict));
  if (mode === "score" && verdict.ok) {
    const verdicts = checkCases(parse(input), given);
    const score = (FULL_MARKS * totalScore(verdicts)) / verdicts.length;
    writeFileSync(join(feedback, "score.txt"), `${score.toFixed(6)}\n`);
  }
  return verdict;
}

judge(process.argv.slice(2)).then(({ ok }) => {
  process.exitCode = ok ? KATTIS.accepted : KATTIS.rejected;
});
