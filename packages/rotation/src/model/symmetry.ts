/** Where each mirroring or turning of the board takes each cell. The first leaves all in place. */
export function symmetries(rows: number, cols: number): number[][] {
  return Array.from({ length: rows === cols ? 8 : 4 }, (_, symmetry) =>
    Array.from({ length: rows * cols }, (_, cell) => {
      const col = symmetry & 1 ? cols - 1 - (cell % cols) : cell % cols;
      const row = symmetry & 2 ? rows - 1 - Math.floor(cell / cols) : Math.floor(cell / cols);
      return symmetry & 4 ? col * cols + row : row * cols + col;
    }),
  );
}
