// The validators of a problem package: `validate` and `check` with Kattis's protocol, in a file that needs only Node.
import { checkCases, checkText, parse, validate } from "#problem";
import { STANDARD_INPUT } from "../io/input.js";
import { checkFiles } from "../judge/check-files.js";
import { validateFile } from "../judge/validate-file.js";

const judged = { problem: { parse, validate, checkText, checkCases }, extras: {} };
const [mode, ...args] = process.argv.slice(2);

if (mode === "validate") validateFile(judged, STANDARD_INPUT, "kattis");
else checkFiles(judged, args, { protocol: "kattis", score: mode === "score" });
