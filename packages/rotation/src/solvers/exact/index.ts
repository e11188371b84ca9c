// The searches whose solutions are shortest: a table for tiny boards, IDA* for plain ones, and bidirectional search for any game.
export { BidirectionalSearch } from "./bidirectional-search.js";
export { BreadthFirstSearch, hashKeys, MAX_SEARCHED_CELLS, positionOf } from "./breadth-first-search.js";
export { Census, MAX_CENSUS_CELLS } from "./census/census.js";
export { ProofRecord } from "./ida/proof-record.js";
export { Prover } from "./prove.js";
export { proveByMeeting } from "./prove-by-meeting.js";
export { MAX_COUNTED_MOVES, shortestSolutions } from "./shortest-solutions.js";
export { oneBlockSolver, tableSolver } from "./solvers.js";
export { solveTiny, TINY_CELLS, tinyPatchOf } from "./tiny-table.js";
