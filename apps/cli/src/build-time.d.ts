// What scripts/build.mjs fills in. It builds the command once for each problem.

/** The summary of each problem, by its name. */
declare const PROBLEMS: Readonly<Record<string, string>>;

/** The package of the problem being built. */
declare module "#problem" {
  export const problem: import("@gridwright/io-core").Problem;
  export const solveText: typeof problem.solveText;
}

/** Its `extras.ts`, or none. */
declare module "#extras" {
  export const extras: import("./extras.js").Extras;
}
