/** The "Board and rules" form, and how each of its fields changes the puzzle. */

import type { Lights } from "../core";
import { byId, fill, showOnly } from "../dom";

export const CLASSIC: Lights = {
  columns: 5,
  cells: [..."0000100110010011110100001"].map(Number),
  states: 2,
  rule: "cross",
  wrap: false,
  target: "off",
  buttons: null,
  isGrid: true,
};

const CUBES: Lights = {
  ...CLASSIC,
  columns: 4,
  cells: [0, 2, 1, 3],
  states: 4,
  target: "uniform",
  buttons: [
    [1, 2],
    [1, 2, 3],
    [2, 3, 4],
    [3, 4],
  ],
  isGrid: false,
};

function rowsOf({ cells, columns }: Lights): number {
  return cells.length / columns;
}

export function drawSettings(lights: Lights): void {
  const form = byId("game");
  const isPreset = [...form.querySelectorAll<HTMLOptionElement>("[name=preset] option")].some(
    ({ value }) => value === lights.rule,
  );
  fill(form, {
    ...lights,
    layout: lights.buttons ? "wiring" : "grid",
    rows: rowsOf(lights),
    lights: lights.cells.length,
    buttons: lights.buttons?.length ?? 1,
    preset: isPreset ? lights.rule : "own",
    target: Array.isArray(lights.target) ? "own" : lights.target,
  });
  showOnly(form, !lights.buttons ? "rule" : lights.isGrid ? "neither" : "list");
  byId("tool").hidden = !lights.isGrid;
  byId("new-puzzle").hidden = lights.buttons !== null;
}

/** Keeps the cells that still fit. A pasted target no longer does. */
function resized(lights: Lights, rows: number, columns: number): Lights {
  const cells = Array.from({ length: rows * columns }, (_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const old = column < lights.columns ? lights.cells[row * lights.columns + column] : undefined;
    return old === undefined ? 0 : old;
  });
  const buttons =
    lights.buttons?.map((reached) => reached.filter((light) => light <= cells.length)) ?? null;
  return {
    ...lights,
    columns,
    cells,
    buttons,
    target: Array.isArray(lights.target) ? "off" : lights.target,
  };
}

export function withSetting(lights: Lights, name: string, value: string | boolean): Lights {
  const number = Number(value);
  switch (name) {
    case "layout":
      return value === "wiring" ? CUBES : CLASSIC;
    case "rows":
      return resized(lights, number, lights.columns);
    case "columns":
    case "lights":
      return resized(lights, rowsOf(lights), number);
    case "buttons":
      return {
        ...lights,
        buttons: Array.from({ length: number }, (_, button) => lights.buttons?.[button] ?? []),
      };
    case "states":
      return {
        ...lights,
        states: number,
        cells: lights.cells.map((cell) => cell && cell % number),
      };
    case "preset":
      return { ...lights, rule: String(value) };
    default:
      return { ...lights, [name]: value };
  }
}
