/** The table of what each button adds to each light. */

import type { Lights } from "../core";
import { byId, element, resize } from "../dom";
import { entryOf, withEntry } from "./tables";

const MAX_EDITED = 32;

export function drawWiring(puzzle: Lights, raise: (button: number, light: number) => void): void {
  const { layout, buttons, rows, columns, gains, states } = puzzle;
  const lights = rows * columns;
  const isEdited = layout !== "grid" && Math.max(buttons, lights) <= MAX_EDITED;
  byId("wiring").hidden = !isEdited;
  byId("large-wiring").hidden = isEdited || layout === "grid";
  if (!isEdited) return;

  const heading = (light: number): HTMLElement =>
    element("th", { scope: "col" }, light > 0 ? String(light) : "Light");
  resize(byId("wiring-head"), lights + 1, heading);
  resize(byId("wiring-body"), buttons, () => element("tr")).forEach((row, button) => {
    const entry = (column: number): HTMLElement =>
      column === 0
        ? element("th", { scope: "row" }, `Button ${button + 1}`)
        : element(
            "td",
            {},
            element("button", { type: "button", onclick: () => raise(button, column - 1) }),
          );
    resize(row, lights + 1, entry);
    row.querySelectorAll("button").forEach((box, light) => {
      const gain = entryOf(gains, button, light) % states;
      box.textContent = gain > 0 ? `+${gain}` : "";
      box.ariaLabel = `Button ${button + 1}, light ${light + 1}: +${gain}`;
    });
  });
}

export function withGain(puzzle: Lights, button: number, light: number): Lights {
  const gain = (entryOf(puzzle.gains, button, light) + 1) % puzzle.states;
  return { ...puzzle, gains: withEntry(puzzle.gains, button, light, gain) };
}
