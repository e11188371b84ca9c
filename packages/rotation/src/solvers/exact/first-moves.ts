import type { Game } from "../../model/game.js";
import type { PackedMove } from "../../model/moves.js";
import { mapMove, symmetries } from "../../model/symmetry.js";

/** Which moves a proof must start with. If there is a solution of some length, then one of them starts one. */
export function firstMovesOf(game: Game): (move: PackedMove) => boolean {
  const { rows, cols, homes, facings } = game;
  const all = symmetries(rows, cols);
  const imageOf = (symmetry: number, move: PackedMove): PackedMove =>
    mapMove(rows - 2, cols - 2, symmetry, move);
  const own = [...all.keys()].filter((symmetry) => {
    const images = all[symmetry];
    const sense = imageOf(symmetry, 0) & 1 ? -1 : 1;
    return images.every(
      (image, cell) =>
        homes[image] === images[homes[cell]] &&
        (!facings || facings[image] === ((sense * facings[cell]) & 3)),
    );
  });
  // A symmetry of the board takes a solution to another, so of a move's images only the first is needed. Clockwise
  // counts as first here, since half turns are made that way.
  const isFirstImage = (move: PackedMove): boolean =>
    own.every((symmetry) => (imageOf(symmetry, move) ^ 1) >= (move ^ 1));

  // If the board is the sorted one mirrored or turned, a solution's first move can go to its end, mirrored or turned alike. So
  // it can start at any of its moves. One of those is in the first block, if the first tile is not home.
  const isSortedImage =
    !facings && all.some((images) => images.every((image, cell) => homes[cell] === image));
  const startsInFirstBlock = isSortedImage && homes[0] !== 0;
  return (move) => isFirstImage(move) && (!startsInFirstBlock || move >> 1 === 0);
}
