// The searches that give more than one solution: all the shortest ones of a game, and the distances of all boards of a size.
export {
  Census,
  MAX_CENSUS_CELLS,
  MAX_COUNTED_MOVES,
  MAX_SEARCHED_CELLS,
  shortestSolutions,
} from "./exact/index.js";
