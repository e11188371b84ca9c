/** The quick solver's tuned constants. Times are in microseconds, and distances in cells. */
export const TUNING = {
  /** The share of an attempt's time that transport gets, and its rise for each doubling of the beam's width. */
  transportShare: 0.2,
  transportSharePerDoubling: 0.022,
  /** Transport's first price, for each cell of root mean square distance. */
  firstPrice: 4.6,
  /** Its last price for a beam of width 1, and the rise for each doubling: a wide beam takes over sooner. */
  lastPrice: 3.6,
  lastPricePerDoubling: 0.57,
  /** The annealing temperature, as a share of the price. */
  heat: 0.08,
  /** How many of the latest moves stay open to change, for each cell of the board. */
  openMoves: 0.45,
  /** The fewest sweeps, for each cell of root mean square distance. */
  minSweeps: 4,
  /** How hard transport steers against circulation, and the tangent of the widest angle that it steers by. */
  steering: 1.5,
  maxSteering: 0.4,
  /** Sweeps between two measurements of the circulation. */
  steeringInterval: 4,

  /** The height of the bands in which the beam sorts the board. */
  bandHeight: 5,
  minWidth: 3,
  /** A beam that runs late keeps this share of its first width, up to a limit: the last tiles are the hardest. */
  leastWidthShare: 0.6,
  maxLeastWidth: 300,
  /** The beam turns blocks up to two cells from its front, and one cell further from each of these widths. */
  widthForReach3: 40,
  widthForReach4: 1500,
  /** On a board with a side this short, the width counts this many times over in choosing the reach. */
  narrowSide: 8,
  narrowBoost: 3,
  /** A board with no longer side, and no more blocks for each doubling of the width, is searched whole. */
  maxWholeSide: 9,
  wholeBlocksPerDoubling: 6.5,
  /** Levels without progress after which the beam has stalled. */
  patience: 7,
  /** Moves that the beam needs for each row or column between a tile and its home. */
  movesPerDistance: { front: 0.6, whole: 0.45 },
  /** Levels that the beam allows for its last tiles, on top of those. */
  lastLevels: 3,
  /** What a move's windows may be hoped to gain. A move whose tiles leave it further from the cutoff is skipped. */
  windowMargin: 45,

  /** What one offer in transport, one node of the beam, and setting a beam up take on a typical core. */
  offerTime: 0.02,
  nodeTime: 0.6,
  setUpTime: 20,
  /** What joining and tidying a solution takes, for each move of the bound. */
  tidyTime: 0.15,
  /** With less time than this for each cell, there is no search: tiles are placed one by one. */
  minTimePerCell: 1,
};
