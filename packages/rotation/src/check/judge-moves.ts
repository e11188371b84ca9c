import { judgeCases, type Rejection, reject, type Scanner } from "@gridwright/io-core";
import { answerOf, type Convention, readMoves } from "../formats/read-answers.js";
import type { Answer } from "../model/answer.js";
import type { Game } from "../model/game.js";
import { unsortedFault } from "../model/replay.js";
import { isSolvable } from "../model/solvability.js";

export const FALSE_IMPOSSIBLE = "the answer says that the board is unreachable, but it can be solved";

/** Every mix of the three common slips, the fewest first. */
const SLIPS: readonly Convention[] = [1, 2, 4, 3, 5, 6, 7].map((bits) => ({
  reversed: (bits & 1) > 0,
  transposed: (bits & 2) > 0,
  fromZero: (bits & 4) > 0,
}));

function describe({ reversed, transposed, fromZero }: Convention): string {
  const changes = [
    reversed && "the direction exchanged (1 is clockwise)",
    transposed && "rows and columns exchanged (the row comes first)",
    fromZero && "positions counted from 0 (the contest counts from 1)",
  ];
  return `would be right with ${changes.filter(Boolean).join(", and ")}`;
}

/** Reads and replays one answer. It is given too, as far as it could be read. */
export function judgeNext(
  game: Game,
  scanner: Scanner,
  maxMoves: number,
  convention?: Convention,
): { answer?: Answer; fault?: Rejection } {
  const place = { caseNumber: scanner.caseNumber, line: scanner.line };
  const { moves, fault } = readMoves(game, scanner, maxMoves, convention);
  if (fault) return { fault, answer: moves && answerOf(game, moves, false) };
  const reason = moves ? unsortedFault(game, moves) : isSolvable(game) && FALSE_IMPOSSIBLE;
  return {
    answer: answerOf(game, moves, !reason),
    fault: reason ? reject("answer", reason, place) : undefined,
  };
}

/** Returns a function that adds to the fault of one answer, given its text, the slip that would explain it. */
export function slipAdviser(
  games: readonly Game[],
  output: string,
  limitAt: (index: number) => number,
): (fault: Rejection, index: number, text: string) => Rejection {
  const fits = (slip: Convention, some: readonly Game[], first: number, text: string): boolean =>
    judgeCases(
      some,
      text,
      (game, scanner, index) => judgeNext(game, scanner, limitAt(first + index), slip).fault,
    ).ok;
  let general: Convention[] | undefined;
  return (fault, index, text) => {
    const slips = SLIPS.filter((slip) => fits(slip, [games[index]], index, text));
    // On a small board several slips can look alike, and the other boards tell them apart.
    general ??= slips.filter((slip) => fits(slip, games, 0, output));
    if (slips.length === 0) return fault;
    const advice = general[0]
      ? `The whole output ${describe(general[0])}`
      : `This answer ${describe(slips[0])}`;
    return reject(fault.fault, `${fault.reason}. ${advice}`, fault);
  };
}
