/** Each piece of work has its own place: a board of each shape, and a game beside them. */

import type { Lights, LightsMode, LightsState, Work } from "../core";

export type Shape = "square" | "hex" | "wiring";

export function shapeOf({ layout, rule }: Lights): Shape {
  return layout !== "grid" ? "wiring" : rule.startsWith("hex") ? "hex" : "square";
}

export function shelved({ shelf }: LightsState, ...shapes: Shape[]): Lights | undefined {
  return shelf.find((board) => shapes.includes(shapeOf(board)));
}

/** The shelf once `next` is shown. It holds the latest board of each other shape, newest first. */
export function shelfFor({ puzzle, shelf }: LightsState, next: Lights): Lights[] {
  return [puzzle, ...shelf].filter((board) => shapeOf(board) !== shapeOf(next));
}

function workOf(lights: LightsState): Work {
  const { mode, puzzle, shelf, moves, outcome, isSettled, hint, hintsUsed } = lights;
  return { mode, puzzle, shelf, moves, outcome, isSettled, hint, hintsUsed };
}

/** Goes from solving to playing or back, if the mode asks for that. A first game is on my own board. */
export function turnedTo(lights: LightsState, mode: LightsMode): LightsState {
  if ((mode === "play") === (lights.mode === "play")) return lights;
  const [left, { aside }] = [workOf(lights), lights];
  const fresh = { ...left, mode, moves: [], hint: null, hintsUsed: 0 };
  const isUntouchedCopy =
    left.mode === "play" &&
    left.moves.length === 0 &&
    JSON.stringify(left.puzzle) === JSON.stringify((aside ?? left).puzzle);
  return { ...lights, ...(aside ?? fresh), aside: isUntouchedCopy ? null : left };
}
