/** A puzzle's tables, which may be larger or smaller than the part of them that is in play. */

import type { Lights } from "../core";

export function table<T>(
  rows: number,
  columns: number,
  entry: (row: number, column: number) => T,
): T[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => entry(row, column)),
  );
}

export function folded<T>(list: T[], columns: number): T[][] {
  return Array.from({ length: Math.ceil(list.length / columns) }, (_, row) =>
    list.slice(row * columns, (row + 1) * columns),
  );
}

export function entryOf<T>(rows: T[][], row: number, column: number): T | 0 {
  const entry = rows[row]?.[column];
  return entry === undefined ? 0 : entry;
}

export function withEntry<T>(
  rows: (T | 0)[][],
  row: number,
  column: number,
  entry: T,
): (T | 0)[][] {
  const length = Math.max(rows[row]?.length ?? 0, column + 1);
  const changed = Array.from({ length }, (_, at) =>
    at === column ? entry : entryOf(rows, row, at),
  );
  return Array.from({ length: Math.max(rows.length, row + 1) }, (_, at) =>
    at === row ? changed : (rows[at] ?? []),
  );
}

/** The puzzle with tables of just its size, and nothing that is out of use. */
export function visible(puzzle: Lights): Lights {
  const { layout, rows, columns, states, cells, target, goal, locked, gains } = puzzle;
  const buttons = layout === "grid" ? 0 : puzzle.buttons;
  const reduced = (entries: number[][]) => (row: number, column: number) =>
    entryOf(entries, row, column) % states;
  return {
    ...puzzle,
    cells: table(rows, columns, (row, column) => {
      const cell = entryOf(cells, row, column);
      return cell && cell % states;
    }),
    goal: target === "own" ? table(rows, columns, reduced(goal)) : [],
    locked: layout === "grid" ? table(rows, columns, reduced(locked)) : [],
    buttons,
    gains: table(buttons, rows * columns, reduced(gains)),
  };
}
