// Usage: pnpm bench [PATTERN] [--seed N] [--peer FILE]. The pattern picks work by name, such as pizza, start-up or contest.
// The peer is another build's gridwright.js, to run beside ours on the contest's file and on proofs.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchContest } from "./contest.js";
import { benchExact } from "./exact.js";
import { benchPizza } from "./pizza.js";
import { benchRotation } from "./rotation.js";
import { benchStartUp } from "./start-up.js";
import { benchTwiddle } from "./twiddle.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, peer: { type: "string" } },
});
const seed = Number(values.seed);
const wanted = new RegExp(positionals[0] ?? "", "i");

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}, seed ${seed}`);
if (wanted.test("start-up")) benchStartUp(seed);
if (wanted.test("pizza")) benchPizza(seed);
if (wanted.test("twiddle")) benchTwiddle(seed);
if (wanted.test("rotation contest")) benchContest(seed, values.peer);
benchRotation(seed, wanted);
benchExact(seed, wanted, values.peer);
