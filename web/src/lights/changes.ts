/** How the user's steps change the Lights Out view's state. */

import type { Lights, LightsState, Plan, Tool } from "../core";
import { entryOf, table, visible, withEntry } from "./tables";

export function restarted(lights: LightsState, mode = lights.mode): LightsState {
  return { ...lights, mode, moves: [], hint: null, hintsUsed: 0 };
}

export function withMove(lights: LightsState, button: number): LightsState {
  return { ...lights, moves: [...lights.moves, button], hint: null };
}

/** The presses of each button that a plan still needs. A stray move is made up for. */
export function remaining(
  { counts }: Pick<Plan, "counts">,
  { moves, puzzle: { states } }: LightsState,
): number[] {
  const left = [...counts];
  for (const button of moves) left[button] = ((left[button] ?? 0) + states - 1) % states;
  return left;
}

export function edited(puzzle: Lights, cell: number, tool: Tool): Lights {
  const [row, column] = [Math.floor(cell / puzzle.columns), cell % puzzle.columns];
  const state = entryOf(puzzle.cells, row, column);
  // A hexagon has holes round it that cannot be seen, and a tap beside it must not fill one.
  if (state === null && tool !== "hole") return puzzle;
  if (tool === "lock")
    return {
      ...puzzle,
      locked: withEntry(puzzle.locked, row, column, 1 - entryOf(puzzle.locked, row, column)),
    };
  const next = state === null ? 0 : tool === "hole" ? null : (state + 1) % puzzle.states;
  return { ...puzzle, cells: withEntry(puzzle.cells, row, column, next) };
}

export function filled(puzzle: Lights, state: number): Lights {
  const { rows, columns, cells } = puzzle;
  return {
    ...puzzle,
    locked: visible(puzzle).locked,
    cells: table(rows, columns, (row, column) =>
      entryOf(cells, row, column) === null ? null : state,
    ),
  };
}
