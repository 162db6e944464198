/** Version 1 of links: a view's state as JSON. It is only read. */

import type { Aim, Lights, RemoteState } from "../core";
import { board } from "../initial";
import type { Content, ViewName } from "../items/content";
import { displaysOf } from "../items/earlier";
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

export function readV1(view: ViewName, data: string): Content<ViewName>[] {
  const stored: unknown = JSON.parse(new TextDecoder().decode(fromBase64(data)));
  if (!stored) throw new TypeError("no state");
  switch (view) {
    case "lights":
      return [board(puzzleOf(stored as LightsV1), "follow")];
    case "display":
      return displaysOf(stored);
    case "remote":
      return [{ kind: view, data: stored as RemoteState }];
  }
}
