/** A problem's contest, with only the first `files` test files of each group, and the first `cases` of each of those. */
export async function smallContest(name, { groups = ["tiny", "sample"], files = 1, cases = Infinity } = {}) {
  const { contest } = await import(`@gridwright/${name}/contest`);
  const kept = [];
  for (const file of contest.testSet()) {
    const countOf = (group) => kept.filter((each) => each.group === group).length;
    if (groups.every((group) => countOf(group) === files)) break;
    if (groups.includes(file.group) && countOf(file.group) < files)
      kept.push({ ...file, puzzles: file.puzzles.slice(0, cases) });
  }
  return { ...contest, testSet: () => kept };
}
