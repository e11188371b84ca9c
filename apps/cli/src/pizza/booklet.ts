import * as pizza from "@gridwright/pizza";
import { reportUnanswered } from "../cases.js";
import { anyText } from "../flags.js";
import { readSource, within } from "../io/input.js";
import { type Io, note } from "../io/io.js";
import { searchWithin, TIME_FLAG, type Timed, whyUnknown } from "../time-limit.js";
import { FILE_ARGUMENT, type Verb } from "../verb.js";
import { reportUnknown } from "./search.js";
import { seedsIn } from "./seed-line.js";

interface BookletFlags extends Timed {
  readonly title?: string;
  readonly part: NonNullable<pizza.BookletOptions["part"]>;
}

export function bookletVerb(io: Io): Verb<BookletFlags> {
  return {
    name: "booklet",
    summary: "write one HTML page to print: rules, graded puzzles, pieces to cut out, and a worked key",
    examples: ['puzzles.txt --title "Class 7" > booklet.html', "puzzles.txt --part key > key.html"],
    arguments: [FILE_ARGUMENT],
    flags: {
      time: TIME_FLAG,
      title: { usage: "--title <text>", help: "the heading of the first page", parse: anyText },
      part: {
        usage: "--part <part>",
        help: "the pupils' pages, the key, the key without its steps, or everything",
        choices: ["puzzles", "key", "answers", "all"],
        default: "all",
      },
    },
    run: ([file], flags) => printBooklet(io, file, flags),
  };
}

function warnOfFlaws(io: Io, ratings: readonly pizza.Rating[]): void {
  for (const [index, rating] of ratings.entries()) {
    if (rating.status === "impossible") note(io, `warning: case ${index + 1} has no solution`);
    if (rating.status === "solved" && !rating.unique)
      note(io, `warning: case ${index + 1} has several solutions`);
  }
}

async function printBooklet(
  io: Io,
  file: string | undefined,
  { time, title, part }: BookletFlags,
): Promise<number> {
  const source = await readSource(io, file);
  const puzzles = within(source, pizza.parseLazily);
  // Drawn before the search too, so that what is too large is refused at once.
  pizza.renderBooklet([], undefined, { title });
  within(source, () => pizza.renderBooklet(puzzles));
  const ratings = await searchWithin(io, puzzles, time, pizza.rateAll);
  const ratingsCode = reportUnknown(io, ratings);
  warnOfFlaws(io, ratings);

  // Steps take longer to find, so a puzzle whose time runs out still has its grade and its board.
  const hasSteps = part === "key" || part === "all";
  const isStopped = io.interruptCode() !== undefined;
  const explanations = hasSteps && !isStopped ? await searchWithin(io, puzzles, time, pizza.explainAll) : [];
  const results = ratings.map((rating, index) =>
    explanations[index]?.status === "solved" ? explanations[index] : rating,
  );
  const lacksSteps = results.map((result) => hasSteps && result.status === "solved" && !("steps" in result));
  const stepsCode = reportUnanswered(
    io,
    lacksSteps.map((lacks) => lacks && `the key has no steps: ${whyUnknown(io)}`),
  );
  await io.print(pizza.renderBooklet(puzzles, results, { title, part, seeds: within(source, seedsIn) }));
  return ratingsCode || stepsCode;
}
