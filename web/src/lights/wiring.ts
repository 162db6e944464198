/** The table of what each button adds to each light. */

import type { Lights } from "../core";
import { byId, element, resize } from "../dom";
import { t } from "../language";
import { entryOf, withEntry } from "./tables";

const MAX_EDITED = 32;

export function drawWiring(puzzle: Lights, raise: (button: number, light: number) => void): void {
  const { layout, buttons, rows, columns, gains, states, lightNames, buttonNames } = puzzle;
  const lights = rows * columns;
  const isEdited = layout !== "grid" && Math.max(buttons, lights) <= MAX_EDITED;
  byId("wiring").hidden = !isEdited;
  byId("large-wiring").hidden = isEdited || layout === "grid";
  if (!isEdited) return;

  const nameOf = (light: number): string => lightNames?.[light] ?? String(light + 1);
  resize(byId("wiring-head"), lights + 1, () => element("th", { scope: "col" })).forEach(
    (heading, column) => (heading.textContent = column > 0 ? nameOf(column - 1) : t("Light")),
  );
  resize(byId("wiring-body"), buttons, () => element("tr")).forEach((row, button) => {
    const entry = (column: number): HTMLElement =>
      column === 0
        ? element("th", { scope: "row" })
        : element(
            "td",
            {},
            element("button", { type: "button", onclick: () => raise(button, column - 1) }),
          );
    const name = buttonNames?.[button] ?? t("Button {0}", button + 1);
    resize(row, lights + 1, entry)[0]?.replaceChildren(name);
    row.querySelectorAll("button").forEach((box, light) => {
      const gain = entryOf(gains, button, light) % states;
      box.textContent = gain > 0 ? `+${gain}` : "";
      box.ariaLabel = t("{0}, light {1}: +{2}", name, nameOf(light), gain);
    });
  });
}

export function withGain(puzzle: Lights, button: number, light: number): Lights {
  const gain = (entryOf(puzzle.gains, button, light) + 1) % puzzle.states;
  return { ...puzzle, gains: withEntry(puzzle.gains, button, light, gain) };
}
