import { EXIT } from "../exit.js";
import { positiveSeconds } from "../flags.js";
import type { Context, Verb } from "../verb.js";
import { bundleVerb, solverSource } from "../verbs/bundle.js";
import { checkVerb } from "../verbs/check.js";
import { markVerb, packageVerb, statementVerb, stressVerb } from "../verbs/contest.js";
import { generateVerb } from "../verbs/generate.js";
import { validateVerb } from "../verbs/validate.js";
import { fileChecking, programChecking } from "./checker.js";
import { compareVerb } from "./compare/verb.js";
import { countVerb } from "./count.js";
import { distancesVerb } from "./distances.js";
import { explainVerb } from "./explain.js";
import { generating } from "./generate.js";
import { showVerb } from "./show.js";
import { shortenVerb, solveVerb } from "./solve.js";

/** The line from which `submission.ts` takes its time limit. */
const solverSettings = (judge: { seconds: number; ignoresWallClock?: boolean }): string =>
  `globalThis.judge = ${JSON.stringify(judge)};\n`;

/**
 * Kattis sets a problem's time limit to 1.2 times the processor time of its accepted submission, rounded up. Pacing that
 * submission by processor time alone, for these seconds, gives the contest's 7 however busy the machine is.
 */
const PACKAGED = { seconds: 5.55, ignoresWallClock: true };

/**
 * problemtools limits address space, and V8 reserves 10 GiB of it for WebAssembly unless Node is started with a flag. So the
 * packaged submission starts itself again with that flag. Where it cannot, it searches in JavaScript.
 */
const RESTART = `try {
  new WebAssembly.Memory({ initial: 1 });
} catch {
  const flag = "--disable-wasm-trap-handler";
  if (process.allowedNodeEnvironmentFlags.has(flag) && !process.execArgv.includes(flag)) {
    const children = process.getBuiltinModule?.("child_process");
    const again = children?.spawnSync(process.execPath, [flag, process.argv[1]], { stdio: "inherit" });
    if (again && !again.error) process.exit(again.status ?? 1);
  }
}
`;

export function verbs(context: Context): Verb[] {
  const { io } = context;
  const checking = programChecking(io);
  return [
    solveVerb(io),
    shortenVerb(io),
    explainVerb(io),
    countVerb(io),
    distancesVerb(io),
    compareVerb(context),
    checkVerb(context, fileChecking(io)),
    validateVerb(context),
    generateVerb(context, generating),
    showVerb(io),
    stressVerb(context, checking),
    markVerb(context, { ...checking, isScored: true }),
    statementVerb(context),
    packageVerb(context, { isScored: true, solverSettings: solverSettings(PACKAGED) + RESTART }),
    timedBundleVerb(context),
  ];
}

function timedBundleVerb(context: Context): Verb<{ readonly time: number }> {
  return {
    ...bundleVerb(context),
    examples: ["> main.js", "--time 2 > main.js"],
    flags: {
      time: { usage: "--time <seconds>", help: "the judge's time limit", parse: positiveSeconds, default: 7 },
    },
    async run(_args, { time }) {
      await context.io.print(solverSource(context.problem.name, solverSettings({ seconds: time })));
      return EXIT.done;
    },
  };
}
