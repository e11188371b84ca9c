/** The plain solver's tuned constants. Times are in microseconds, and distances in cells. */
export const TUNING = {
  /** The share of an attempt's time that transport gets, and its rise for each doubling of the beam's width. */
  transportShare: 0.2,
  transportSharePerDoubling: 0.03,
  /** Transport's first price, for each cell of root mean square distance. */
  firstPrice: 4.2,
  /** Its last price for a beam of width 1, and the rise for each doubling: a wide beam takes over sooner. */
  lastPrice: 2.8,
  lastPricePerDoubling: 0.88,
  /** The annealing temperature, as a share of the price. */
  heat: 0.07,
  /** How many of the latest moves stay open to change, for each cell of the board. */
  openMoves: 0.3,
  /** The fewest sweeps, for each cell of root mean square distance. */
  minSweeps: 2.5,
  /** How hard transport steers against circulation, and the tangent of the widest angle that it steers by. */
  steering: 1.8,
  maxSteering: 0.4,
  /** Sweeps between two measurements of the circulation. */
  steeringInterval: 4,

  /** A board has a pattern if its curl is less than this, or its winding more, for each step of its tiles' ways. */
  leastCurl: 0.6,
  mostWinding: 0.5,
  /** Waypoints need not be reached exactly, so transport to them ends at this many times its usual price. */
  waypointPrice: 1.5,
  /** A tile is carried round a region that has at least this many blocks for each step of its edge. */
  leastLoopGain: 1.2,
  /** More moves that the beam needs: for far tiles, by their squared distances, and for each turn of winding. */
  movesPerSquare: 0.08,
  movesPerWinding: 1,
  /** What a leg of a route takes beside its search, for each cell and each move. */
  legTime: 0.05,

  /** The height of the bands in which the beam sorts the board. */
  bandHeight: 5,
  minWidth: 2,
  /** A beam that runs late keeps this share of its first width, up to a limit: the last tiles are the hardest. */
  leastWidthShare: 0.7,
  maxLeastWidth: 300,
  /** The beam turns 3×3 blocks round its front. From each of these widths on, it reaches one block further that way. */
  widthsForReach: { back: [1000], down: [25, 1000], right: [5, 150] },
  /** On a board with a side this short, the width counts this many times over in choosing the reach. */
  narrowSide: 10,
  narrowBoost: 8,
  /** A board with no longer side, and no more blocks at width 1 and for each doubling of it, is searched whole. */
  maxWholeSide: 10,
  wholeBlocks: 15,
  wholeBlocksPerDoubling: 5.4,
  /** Levels without progress after which the beam has stalled. */
  patience: 7,
  /** From this width on, a beam finishes a board of two rows in fewer moves than a table does from its best node. */
  widthForEndgame: 40,
  /** Moves that the beam needs for each row or column between a tile and its home. */
  movesPerDistance: { front: 0.6, whole: 0.45 },
  /** Levels that the beam allows for its last tiles, on top of those. */
  lastLevels: 4,
  /** What a move's windows may be hoped to gain. A move whose tiles leave it further from the cutoff is skipped. */
  windowMargin: 48,
  /** The same for the kernel, whose rough change also counts what the windows cost before the move. A wide beam misses less. */
  roughMargin: 9,
  roughMarginPerDoubling: -2.5,
  /**
   * How much dearer than the last level's cutoff a node may be, and still be looked at the first time: at width 1, the
   * rise for each doubling, and the limit. It is below 0, so a clearly good move is followed alone.
   */
  slack: -52,
  slackPerDoubling: 12,
  mostSlack: -18,

  /** What one cell or open move in a sweep of transport, one node of the beam, and setting a beam up take on a typical core. */
  offerTime: 0.015,
  nodeTime: 0.35,
  setUpTime: 35,
  /** How many times longer a search takes without WebAssembly. */
  jsSlowness: 8,
  /** What looking a board over and joining its solution take, for each unit of size. */
  tidyTime: 0.1,
  /** A beam cannot shrink below its least width, so on average it ends this much late, for each unit of size. */
  lateTime: 0.17,
  /** With less time than this for each unit of size, merging turns saves fewer moves than its time is worth. */
  leastTimeToMerge: 4,
  /** What placing a tile by the tile-by-tile solver takes after transport. */
  placeTime: 0.08,
};
