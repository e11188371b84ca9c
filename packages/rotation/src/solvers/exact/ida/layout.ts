// A search lies in one buffer, so that the same loop runs on it as WebAssembly or as JavaScript. This file has the byte
// offsets of its records' fields. Each field is 32 bits, and holds an address where the comment says "where".
//
// A *tile* is `4 * home + facing`. A move is `2 * block`, plus 1 for clockwise, and blocks count in reading order. A *set* of
// moves has a bit for each, in *words* of 32.

/** The compiler takes it that nothing lies below this address, so that it can fold small offsets into its loads. */
const HEADER = 1024;
/** The length of the solutions that are sought, and how many moves name a part of the proof. */
export const LENGTH = HEADER;
export const OPENING = HEADER + 4;
/** The moves that have been made, and 1 if the node that they lead to has not been expanded yet. */
export const DEPTH = HEADER + 8;
export const IS_NEW = HEADER + 12;
/** How many more nodes may be expanded before a pause. */
export const BUDGET = HEADER + 16;
export const WORDS = HEADER + 20;
export const ROWS = HEADER + 24;
export const COLS = HEADER + 28;
/** Where the board's tiles are, a record for each move, and one for each heuristic. */
export const TILES = HEADER + 32;
export const MOVES = HEADER + 36;
export const HEURISTICS = HEADER + 40;
export const HEURISTIC_COUNT = HEADER + 44;
/** 1 if the first heuristic is the Manhattan distance down the board, and is to be sharpened by the sleep sets. */
export const HAS_WAKING = HEADER + 48;
/** Where the stack is, which has a frame for each depth. */
export const FRAMES = HEADER + 52;
export const FRAME_BYTES = HEADER + 56;
export const HEADER_END = HEADER + 60;

/** A move's record starts with where its four cells are, in a ring. Each takes the tile of the one before. */
export const RING = 0;
/** The anticlockwise quarter turns that it gives its tiles, or 0 if facings do not count. */
export const TURN = 16;
/** Where its list of overlapping moves starts and ends. An entry is a word's number, and then the word. */
export const OVERLAPS = 20;
export const OVERLAPS_END = 24;
export const MOVE_BYTES = 32;

/** A heuristic splits the moves into three *parts*: those of two strips, and those in the gaps between. */
export const BETWEEN = 2;
export const PARTS = 3;
/** Its record starts with where the parts' sets are, the three of one word together. */
export const PART_SETS = 0;
/** Where it has each move's *effect*, a record of how that changes the heuristic. */
export const EFFECTS = 4;
/** Where it has the line of each tile's home. */
export const HOME_LINES = 8;
/** The records of its two strips follow. */
export const STRIPS = 12;
/** A strip's record says where the arrays of its `PatternDatabase` are, and how many bytes the rows of the two `after` take. */
export const OUTER_AFTER = 0;
export const OUTER_WIDTH = 4;
export const OUTER_CELLS = 8;
export const INNER_AFTER = 12;
export const INNER_WIDTH = 16;
export const INNER_CELLS = 20;
export const INNER_RANKS = 24;
export const ROW_OFFSETS = 28;
export const DISTANCES = 32;
export const STRIP_BYTES = 36;
export const HEURISTIC_BYTES = STRIPS + 2 * STRIP_BYTES;

/** An effect starts with the move's part. */
export const PART = 0;
/** In a strip: its two slots, as byte offsets in the low and the high half. */
export const SLOTS = 4;
/** Where the tile is that it takes in, and where to look up what that tile adds to the slots. */
export const SOURCE = 8;
export const ARRIVALS = 12;
/** Between the strips: its gap, and where the tiles are that it takes across, forwards and back. */
export const GAP = 4;
export const FORWARDS = 8;
export const BACK = 12;
export const EFFECT_BYTES = 16;

/** A frame starts with the move that has been made from its node. */
export const MADE = 0;
/** Then each heuristic has a *state*. After those come the set of the moves that are awake, and of those still to be tried. */
export const STATES = 4;
/** A state starts with the moves that are left over and above the heuristic's bound. */
export const SLACK = 0;
/** Then each strip has its two coordinates, in the low and the high half, and their distance. */
export const PLACES = 4;
export const COORDINATES = 0;
export const DISTANCE = 4;
export const PLACE_BYTES = 8;
export const STATE_BYTES = PLACES + 2 * PLACE_BYTES;

/** Why the loop has returned. */
export const PAUSED = 0;
export const SOLVED = 1;
export const ENTERED_PART = 2;
export const LEFT_PART = 3;
export const EXHAUSTED = 4;
