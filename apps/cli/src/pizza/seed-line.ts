// The comment by which a file of cards tells a booklet which seed made it.
const MAX_SEED = 2 ** 32 - 1;

export const seedLine = (seed: number): string => `# seed ${seed}\n`;

/** The seed of each line that is just such a comment. Files that have been joined have several. */
export function seedsIn(text: string): number[] {
  const seeds = Array.from(text.matchAll(/^\uFEFF?# seed (\d+)[ \t]*$/gm), ([, digits]) => Number(digits));
  return [...new Set(seeds)].filter((seed) => seed <= MAX_SEED);
}
