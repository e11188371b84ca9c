// The hot loops of the exact searches. Both TypeScript and AssemblyScript compile this file and those that it imports.
export { keepFresh, pull } from "../census/rows.js";
export { retreat, run } from "../ida/loop.js";
