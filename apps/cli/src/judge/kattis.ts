import type { CaseVerdict, Verdict } from "@gridwright/io-core";

export const KATTIS = { accepted: 42, rejected: 43 } as const;

export const sentence = (verdict: Verdict): string =>
  `${verdict.ok ? "ok" : `wrong ${verdict.fault}`}: ${verdict.message}\n`;

export const totalScore = (verdicts: readonly CaseVerdict[]): number =>
  verdicts.reduce((sum, { score = 0 }) => sum + score, 0);
