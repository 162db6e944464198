/** The games to pick from. */

import type { Lights } from "../core";
import type { Text } from "../language";
import { visible } from "./tables";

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

export const BLANK: Lights = { ...CLASSIC, cells: [] };

const GAMES = {
  classic: BLANK,
  wrapped: { ...BLANK, wrap: true },
  three: { ...BLANK, states: 3 },
  hex: { ...BLANK, rule: "hex", cells: drawn("_000_/0000_/00000/0000_/_000_") },
  cubes: CUBES,
  lines: { ...BLANK, rule: "row-column" },
} satisfies Record<string, Lights>;

export type GameName = keyof typeof GAMES;

export const GAME_NAMES: Record<GameName | "own", Text> = {
  classic: "Classic",
  wrapped: "Wrapped",
  three: "Three states",
  hex: "Hex board",
  cubes: "Cubes",
  lines: "Row, column",
  own: "Own rules",
};

function rulesOf({ layout, states, target, rule, wrap }: Lights): Partial<Lights> {
  return { layout, states, target, rule: rule.replace("-indented", ""), wrap };
}

export function gameOf(puzzle: Lights): GameName | "own" {
  // A wiring's rules are its table.
  if (puzzle.layout === "wiring" && String(visible(puzzle).gains) !== String(CUBES.gains))
    return "own";
  const rules = JSON.stringify(rulesOf(puzzle));
  const names = Object.keys(GAMES) as GameName[];
  return names.find((name) => JSON.stringify(rulesOf(GAMES[name])) === rules) ?? "own";
}

export function hasSquareCells({ layout, rule }: Lights): boolean {
  return layout === "grid" && !rule.startsWith("hex");
}

/** A game's own board, or a copy of the one in view if both have square cells. */
export function boardOf(name: GameName, inView: Lights): Lights {
  const game = GAMES[name];
  return [game, inView].every(hasSquareCells) ? { ...visible(inView), ...rulesOf(game) } : game;
}
