/** Hex boards in the shape of a hexagon. */

import type { Lights } from "../core";
import { entryOf, table, visible } from "./tables";

/** `size` is odd. The middle row is not indented, so it fills the board's width. */
function hexagon(puzzle: Lights, size: number): Lights {
  const middle = (size - 1) / 2;
  const cell = (row: number, column: number): number | null => {
    const distance = Math.abs(row - middle);
    const place = column - Math.floor(distance / 2);
    return place >= 0 && place < size - distance ? (entryOf(puzzle.cells, row, column) ?? 0) : null;
  };
  const rule = middle % 2 === 0 ? "hex" : "hex-indented";
  return { ...puzzle, rows: size, columns: size, rule, cells: table(size, size, cell) };
}

/** A hexagon stays one, of the next odd size. Any other board gives `undefined`. */
export function resizedHexagon(puzzle: Lights, size: number): Lights | undefined {
  const shape = (board: Lights): string =>
    JSON.stringify([board.rule, visible(board).cells.map((row) => row.map((own) => own === null))]);
  if (shape(puzzle) !== shape(hexagon(puzzle, puzzle.rows | 1))) return undefined;
  return hexagon(
    puzzle,
    size % 2 === 1 ? size : size > puzzle.rows && size < 100 ? size + 1 : size - 1,
  );
}
