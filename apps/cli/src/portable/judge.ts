// The validators of a problem package: `validate` and `check` with Kattis's protocol, in a file that needs only Node.
import { checkCases, checkText, parse, validate } from "#problem";
import { STANDARD_INPUT } from "../io/input.js";
import { processIo } from "../io/process-io.js";
import { checkFiles } from "../judge/check-files.js";
import { checkerOf } from "../judge/checker.js";
import { validateFile } from "../judge/validate-file.js";

function judge([mode, ...args]: readonly string[]): Promise<number> {
  if (mode === "validate") return validateFile(processIo, validate, STANDARD_INPUT, "kattis");
  const checker = { ...checkerOf({ parse, checkText, checkCases }), reportsScore: mode === "score" };
  return checkFiles(processIo, args, { protocol: "kattis", format: "text" }, () => checker);
}

judge(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
