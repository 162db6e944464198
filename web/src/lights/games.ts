/** The games to pick from. */

import type { Lights, LightsState } from "../core";
import { shapeOf, shelved } from "./work";

function drawn(rows: string): (number | null)[][] {
  return rows.split("/").map((row) => [...row].map((cell) => (cell === "_" ? null : Number(cell))));
}

export const CLASSIC: Lights = {
  layout: "grid",
  rows: 5,
  columns: 5,
  states: 2,
  cells: drawn("00001/00110/01001/11101/00001"),
  target: "off",
  goal: [],
  rule: "cross",
  wrap: false,
  locked: [],
  buttons: 0,
  gains: [],
};

export const CUBES: Lights = {
  ...CLASSIC,
  layout: "wiring",
  rows: 1,
  columns: 4,
  states: 4,
  cells: drawn("0213"),
  target: "uniform",
  buttons: 4,
  gains: drawn("1100/1110/0111/0011") as number[][],
};

const BLANK: Lights = { ...CLASSIC, cells: [] };

const GAMES: Record<string, Lights> = {
  classic: BLANK,
  wrapped: { ...BLANK, wrap: true },
  three: { ...BLANK, states: 3 },
  hex: { ...BLANK, rule: "hex", cells: drawn("_000_/0000_/00000/0000_/_000_") },
  cubes: CUBES,
  lines: { ...BLANK, rule: "row-column" },
};

function rulesOf({ layout, states, target, rule, wrap }: Lights): Partial<Lights> {
  return { layout, states, target, rule: rule.replace("-indented", ""), wrap };
}

export function gameOf(puzzle: Lights): string {
  const rules = JSON.stringify(rulesOf(puzzle));
  return (
    Object.entries(GAMES).find(([, game]) => JSON.stringify(rulesOf(game)) === rules)?.[0] ?? "own"
  );
}

/** Games on square cells share one board. Each other shape has a board of its own. */
export function withGame(lights: LightsState, name: string): Lights {
  const game = GAMES[name] ?? lights.puzzle;
  const shape = shapeOf(game);
  const own = shapeOf(lights.puzzle) === shape ? lights.puzzle : shelved(lights, shape);
  return own && shape === "square" ? { ...own, ...rulesOf(game) } : (own ?? game);
}
