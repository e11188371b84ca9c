// Which of a student's sources are programs, and which are their helpers.
import { parse, sep } from "node:path";
import { preferring } from "../languages/common.js";
import type { Compiled } from "../languages/language.js";

/** Such as test_floor, floor.test, FloorTest and tests, but not contest or latest. */
const TEST = /(^|[^a-zA-Z])test(s|er)?(?![a-z])|Test(s|er)?(?![a-z])/;

const isMain = ({ source }: Compiled): boolean => /^(main|__main__)$/i.test(parse(source).name);

/** How many parts of its path speak of tests. Many a solution is called just test.py, so that name counts only if it uses another source. */
function testMarks({ source, uses = [] }: Compiled): number {
  const { dir, name } = parse(source);
  const isBare = /^test\d*$/i.test(name) && uses.length === 0;
  return [...dir.split(sep), isBare ? "" : name].filter((part) => TEST.test(part)).length;
}

/**
 * A source that can be run is a program, unless it is a test, only defines things, or is used by another source. One that is
 * called main is never a helper. None of these rules leaves a student with no program.
 */
export function entryPoints<Source extends Compiled>(sources: readonly Source[]): readonly Source[] {
  const runnable = sources.filter(({ command, error }) => command !== undefined || error !== undefined);
  const active = preferring(runnable, (each) => isMain(each) || !each.isIdle);
  // The whole project may lie in a folder called test.
  const least = Math.min(...active.map(testMarks));
  const users = runnable.filter((each) => testMarks(each) <= least);
  const candidates = active.filter((each) => users.includes(each));
  const uses = (user: Source, used: Source): boolean => user.uses?.includes(used.source) ?? false;
  const isHelper = (each: Source): boolean =>
    users.some((user) => uses(user, each) && (isMain(user) || !uses(each, user)));
  return preferring(candidates, (each) => isMain(each) || !isHelper(each));
}
