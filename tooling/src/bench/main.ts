// Usage: pnpm bench [PATTERN] [--seed N]. The pattern picks work by name, such as pizza, start-up or contest.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchPizza } from "./pizza.js";
import { benchRotation } from "./rotation.js";
import { benchStartUp } from "./start-up.js";
import { benchTwiddle } from "./twiddle.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" } },
});
const seed = Number(values.seed);
const wanted = new RegExp(positionals[0] ?? "", "i");

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}, seed ${seed}`);
if (wanted.test("start-up")) benchStartUp(seed);
if (wanted.test("pizza")) benchPizza(seed);
if (wanted.test("twiddle")) benchTwiddle(seed);
benchRotation(seed, wanted);
