/** The table of which buttons turn which lights. */

import type { Lights } from "../core";
import { byId, element } from "../dom";

const MAX_EDITED = 32;

let drawnShape = "";

export function drawWiring(
  { buttons, cells }: Lights,
  toggle: (button: number, light: number) => void,
): void {
  const root = byId("wiring");
  // The table is rebuilt only when its shape changes, so that focus stays on a box.
  const shape = `${buttons?.length}×${cells.length}`;
  if (shape !== drawnShape)
    root.replaceChildren(...(buttons ? [table(buttons.length, cells.length, toggle)] : []));
  drawnShape = shape;
  root.querySelectorAll("input").forEach((box, index) => {
    box.checked =
      buttons?.[Math.floor(index / cells.length)]?.includes((index % cells.length) + 1) ?? false;
  });
}

function table(
  buttonCount: number,
  lightCount: number,
  toggle: (button: number, light: number) => void,
): HTMLElement {
  if (Math.max(buttonCount, lightCount) > MAX_EDITED) {
    return element(
      "p",
      { className: "aside" },
      `To change a wiring of more than ${MAX_EDITED} lights or buttons, paste it as JSON.`,
    );
  }
  const lights = Array.from({ length: lightCount }, (_, index) => index + 1);
  const box = (button: number, light: number): HTMLElement =>
    element("input", {
      type: "checkbox",
      ariaLabel: `Button ${button + 1} turns light ${light}`,
      onchange: () => toggle(button, light),
    });
  const row = (button: number): HTMLElement =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, `Button ${button + 1}`),
      ...lights.map((light) => element("td", {}, box(button, light))),
    );
  const header = element(
    "tr",
    {},
    ...["Light", ...lights].map((name) => element("th", { scope: "col" }, String(name))),
  );
  const rows = Array.from({ length: buttonCount }, (_, button) => row(button));
  return element(
    "table",
    {},
    element("caption", {}, "Which buttons turn which lights"),
    element("tbody", {}, header, ...rows),
  );
}

export function withWire(lights: Lights, button: number, light: number): Lights {
  const reached = lights.buttons?.[button] ?? [];
  const toggled = reached.includes(light)
    ? reached.filter((other) => other !== light)
    : [...reached, light];
  return { ...lights, buttons: lights.buttons?.with(button, toggled) ?? null };
}
