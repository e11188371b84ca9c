// The numbers that the kernel and its wrappers must agree on. Both compile this file, so it is at once
// AssemblyScript and TypeScript, and holds nothing but whole constants.

/** A *code* is a tile's way home in one byte: four bits for each axis, in which `CODE_ZERO` means no way to go. */
export const CODES = 256;
export const CODE_ZERO = 8;
/** What one more row on the way home adds to a code. A column adds 1. */
export const CODE_ROW = 16;
export const CODE_AT_HOME = CODE_ZERO * CODE_ROW + CODE_ZERO;
/** How far a code can tell that a tile is from home, on each axis. One more step still fits four bits. */
export const MAX_OFFSET = 6;

/** A *bucket* is a way home cut to ±2 on each axis, numbered in reading order. The last bucket is the wall. */
export const BUCKET_ROW = 5;
export const WALL_BUCKET = BUCKET_ROW * BUCKET_ROW;
export const BUCKETS = WALL_BUCKET + 1;
export const PAIRS = BUCKETS * BUCKETS;
/** A *direction* is a way home cut to ±1, numbered in the same way. */
export const DIRECTIONS = 10;
/**
 * The features of windows are numbered in one list. First come four tables by two buckets: side by side, one above the other, on a
 * rising diagonal and on a falling one. Then one by a window's four directions, and one by its four buckets, in reading order.
 */
export const FIRST_BY_DIRECTIONS = 4 * PAIRS;
export const FIRST_BY_BUCKETS = FIRST_BY_DIRECTIONS + DIRECTIONS * DIRECTIONS * DIRECTIONS * DIRECTIONS;
export const WINDOWS = PAIRS * PAIRS;
export const WINDOW_FEATURES = FIRST_BY_BUCKETS + WINDOWS;

/**
 * What one tile's step changes is these 16-bit fields. The first six are the pairs of buckets that overlap its block,
 * from left to right, each in the upper row and then in the lower.
 */
export const CHANGE_OF_COST = 6;
export const CHANGE_FIELDS = 8;

/** The annealer's prices and angles are fixed-point numbers with this many bits of fraction. */
export const FRACTION_BITS = 6;
/** The table of noise has this many entries, a power of two, with this many bits of fraction. */
export const NOISE_LENGTH = 1024;
export const NOISE_FRACTION_BITS = 8;

/** How many times a sweep of the annealer stops among its open moves, to offer every block a turn. */
export const SCANS = 3;

/** The most moves on one path of the beam's tree. */
export const MAX_DEPTH = 2000000;
/** A node of the beam's tree is these 32-bit fields. */
export const NODE_PARENT = 0;
export const NODE_MOVE = 1;
export const NODE_FIELDS = 2;

/** An entry of a level is these 32-bit fields, which fill one vector. */
export const ENTRY_COST = 0;
export const ENTRY_HASH = 1;
/** While a level is being gathered, this field holds the index of the entry's parent. */
export const ENTRY_FRONT = 2;
export const ENTRY_MOVE = 3;
export const ENTRY_FIELDS = 4;

/** The beam tells costs apart in steps of this many bits. */
export const COST_STEP_BITS = 1;
/** A level that is being gathered can hold this many entries more than twice its width. */
export const LEVEL_ROOM = 16;
/** The rough changes that sift moves drop this many bits, to fit a byte. */
export const ROUGH_BITS = 1;

/** The beam's report is these 32-bit fields. */
export const REPORT_COUNT = 0;
export const REPORT_FIRST_NODE = 1;
export const REPORT_BEST_NODE = 2;
export const REPORT_BEST_COST = 3;
export const REPORT_LEVEL_ADDRESS = 4;
export const REPORT_BEST_FRONT = 5;
export const REPORT_FIELDS = 6;
