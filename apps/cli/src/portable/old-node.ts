// What Node 15, the oldest that a judge lists, lacks. The build puts this before each program that goes to a judge.
const globals: { performance?: object } = globalThis;
globals.performance ??= { timeOrigin: 0, now: (): number => 1000 * process.uptime() };

function at<T>(this: ArrayLike<T>, index: number): T {
  return this[index < 0 ? this.length + index : index];
}
if (!Array.prototype.at) Object.defineProperty(Array.prototype, "at", { value: at });
