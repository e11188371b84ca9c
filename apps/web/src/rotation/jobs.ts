import * as rotation from "@gridwright/rotation";

export const solve = (
  { puzzle, seconds }: { puzzle: rotation.Puzzle; seconds: number },
  report: (best: rotation.Answer) => void,
): rotation.Answer => rotation.solve(puzzle, { seconds, onImprove: report });
