/** The resident memory that a program may use, in MiB. It is DOMjudge's default. */
export const MEMORY_LIMIT = 2048;

export const MIB: number = 2 ** 20;
