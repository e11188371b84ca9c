import { JsEngine } from "./js/js-engine.js";
import type { Engine } from "./stages.js";
import { TUNING } from "./tuning.js";
import { instantiate, KernelEngine } from "./wasm/kernel-engine.js";

const idle: Engine[] = [];
let hasFailed = false;

function build(): Engine {
  try {
    return new KernelEngine();
  } catch {
    hasFailed = true;
    return new JsEngine();
  }
}

/**
 * Lends out one of this thread's engines, and builds one if none is idle. A search polls its caller, who may
 * start another search, and that must not overwrite the memory of the first.
 */
export function withEngine<T>(use: (engine: Engine) => T): T {
  const engine = idle.pop() ?? build();
  try {
    return use(engine);
  } finally {
    idle.push(engine);
  }
}

/** How many times longer than the kernel the engines built so far take. */
export const engineSlowness = (): number => (hasFailed ? TUNING.jsSlowness : 1);

/** Why WebAssembly cannot start here, if it cannot. */
export function kernelFault(): string | undefined {
  // A second memory may be refused where the first was not.
  if (idle.some((engine) => engine instanceof KernelEngine)) return undefined;
  try {
    instantiate();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
