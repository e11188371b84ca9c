import { complete } from "@gridwright/io-core";
import { expect, it } from "vitest";
import { jsMachine, wasmMachine } from "../machine/machine.js";
import { Census } from "./census.js";

it.each([false, true])(
  "finds the same in JavaScript as in WebAssembly, with clockwise turns only: %s",
  (clockwise) => {
    const [inJs, inWasm] = [jsMachine, wasmMachine].map((makeMachine) => {
      const census = new Census({ rows: 2, cols: 5, clockwise }, makeMachine);
      complete(census.run());
      return [census.counts, [...census.latest()]];
    });
    expect(inJs).toEqual(inWasm);
    expect(inJs[0].reduce((sum, count) => sum + count)).toBe(3_628_800);
  },
);
