// The loops that both engines share. Each file of this folder is at once TypeScript and AssemblyScript, so the kernel has its own
// compiled copy. That runs at full speed from the first board, where JavaScript would wait for V8's optimiser.
export { encodeWays, orderSpots, padTiles } from "./padding.js";
export { placeTiles } from "./walk.js";
export { fillWindowCosts } from "./windows.js";
