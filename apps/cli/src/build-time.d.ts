// What scripts/build.mjs fills in. It builds the command once for each problem.

/** The summary of each problem, by its name. */
declare const PROBLEMS: Readonly<Record<string, string>>;

/** The package of the problem being built. */
declare module "#problem" {
  export const problem: import("@gridwright/io-core").Problem;
  export const solveText: typeof problem.solveText;
  export const parse: typeof problem.parse;
  export const validate: typeof problem.validate;
  export const checkText: typeof problem.checkText;
  export const checkCases: typeof problem.checkCases;
}

/** Its `contest` entry. */
declare module "#contest" {
  export const contest: import("@gridwright/io-core").Contest<
    unknown,
    import("@gridwright/io-core").AnyAnswer
  >;
}

/** Its `verbs.ts`, or else the standard verbs. */
declare module "#verbs" {
  export const verbs: typeof import("./verbs/standard.js").verbs;
}
