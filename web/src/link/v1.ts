/** Version 1 of links: a view's state as JSON. It is only read. */

import type { Aim, DisplayState, Lights, RemoteState, State, ViewName } from "../core";
import { BLANK_DISPLAY } from "../initial";
import { withPuzzle } from "../lights/changes";
import { folded, table } from "../lights/tables";
import { fromBase64 } from "./base64";

interface LightsV1 {
  columns: number;
  cells: (number | null)[];
  states: number;
  rule: string;
  wrap: boolean;
  target: Aim | (number | null)[];
  /** The lights of each button, from 1. */
  buttons: number[][] | null;
  isGrid: boolean;
}

function puzzleOf({
  columns,
  cells,
  states,
  rule,
  wrap,
  target,
  buttons,
  isGrid,
}: LightsV1): Lights {
  const gain = (button: number, light: number): number =>
    Number(buttons?.[button]?.includes(light + 1));
  return {
    layout: !buttons ? "grid" : isGrid ? "wiredGrid" : "wiring",
    rows: cells.length / columns,
    columns,
    states,
    cells: folded(cells, columns),
    target: Array.isArray(target) ? "own" : target,
    goal: Array.isArray(target) ? folded(target.map(Number), columns) : [],
    rule,
    wrap,
    locked: [],
    buttons: buttons?.length ?? 0,
    gains: table(buttons?.length ?? 0, cells.length, gain),
  };
}

export function readV1(view: ViewName, data: string, state: State): State[ViewName] {
  const stored: unknown = JSON.parse(new TextDecoder().decode(fromBase64(data)));
  if (!stored) throw new Error("no state");
  switch (view) {
    case "lights":
      return withPuzzle(state.lights, puzzleOf(stored as LightsV1), "follow");
    case "display":
      return { ...BLANK_DISPLAY, ...(stored as Partial<DisplayState>) };
    case "remote":
      return stored as RemoteState;
  }
}
