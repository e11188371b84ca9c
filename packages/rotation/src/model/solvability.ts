// Which boards can be solved, in any mode. It uses none of the search, so that it can judge it.
import { blockOf, cellsByKind, type Game, isOneBlock, isPlain, isSolved, play } from "./game.js";
import { groupOf, isExceptional, scrambleOf } from "./group/game-group.js";
import { describeTile } from "./replay.js";
import { isReachable } from "./tiny-boards.js";

const ONE_BLOCK = "the board is one block, and none of its four positions is solved";
const TOO_FEW_BLOCKS = "so few blocks reach only some of the arrangements, and this is not one";

export const isSolvable = (game: Game): boolean => obstacleOf(game) === undefined;

/** Why no moves can solve a game, if none can. */
export function obstacleOf(game: Game): string | undefined {
  if (isPlain(game) && isReachable(game)) return undefined;
  if (isOneBlock(game))
    return [[], [1], [1, 1], [1, 1, 1]].some((turns) => isSolved(play(game, turns))) ? undefined : ONE_BLOCK;
  if (isPlain(game)) return TOO_FEW_BLOCKS;
  const broken = game.block ? brokenInvariant(game) : wrongFacings(game);
  if (broken || !isExceptional(game)) return broken;
  return groupOf(game).chain().reaches(scrambleOf(game)) ? undefined : TOO_FEW_BLOCKS;
}

/** The cell's chessboard colour, 0 or 1. */
export const colourOf = ({ cols }: Pick<Game, "cols">, cell: number): number =>
  (Math.floor(cell / cols) + (cell % cols)) & 1;

/** What an even block keeps: for each tile, whether its colour and its facing agree. */
export const phaseOf = (game: Game, cell: number): number =>
  (colourOf(game, cell) + (game.facings?.[cell] ?? 0)) & 1;

const quarterOff = (game: Game, cell: number): string =>
  `tile ${describeTile(game, cell)} can only come home a quarter turn off, since each move both turns a tile and changes its chessboard colour`;

const FACING_SUM = "the tiles' turns do not add up to whole turns, and no move changes that";

/** All that can stand in the way with 2×2 blocks, on a board of any size. */
function wrongFacings(game: Game): string | undefined {
  if (!game.facings) return undefined;
  for (const { from, to } of cellsByKind(game).values()) {
    const surplus =
      from.filter((cell) => phaseOf(game, cell)).length - to.filter((cell) => colourOf(game, cell)).length;
    if (surplus === 0) continue;
    const surplusPhase = surplus > 0 ? 1 : 0;
    return quarterOff(game, from.find((cell) => phaseOf(game, cell) === surplusPhase) ?? from[0]);
  }
  return facingSum(game) ? FACING_SUM : undefined;
}

const facingSum = ({ facings }: Game): number => (facings?.reduce((sum, facing) => sum + facing, 0) ?? 0) & 3;

function brokenInvariant(game: Game): string | undefined {
  const { invariants } = groupOf(game);
  const scramble = scrambleOf(game);
  const isEven = blockOf(game) % 2 === 0;
  const labelling = invariants.label(scramble);
  if ("misplaced" in labelling) {
    const tile = `tile ${describeTile(game, labelling.misplaced)}`;
    if (isExceptional(game)) return `no moves take ${tile} home${game.facings ? " and upright" : ""}`;
    return isEven
      ? quarterOff(game, labelling.misplaced)
      : `${tile} is on the wrong chessboard colour, which blocks with an odd side never change`;
  }
  if (invariants.wordToClear(labelling.signature, labelling.free)) return undefined;
  if (isEven && facingSum(game)) return FACING_SUM;
  if (isEven)
    return "it would take an odd number of exchanges to sort the tiles, and every move makes an even number";
  const turns = game.facings ? ", with these facings," : "";
  return `the tiles of each chessboard colour take an odd or an even number of exchanges to sort, and this mix of odd and even${turns} never comes up in play`;
}
