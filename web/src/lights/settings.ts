/** The "Board and rules" form, and how each of its fields changes the puzzle. */

import type { Lights, LightsState } from "../core";
import { byId, fill, showOnly } from "../dom";
import { CLASSIC, CUBES } from "./games";
import { resizedHexagon } from "./hexagon";
import { shelved } from "./work";

export function drawSettings(puzzle: Lights): void {
  const form = byId("rules");
  const presets = [...form.querySelectorAll<HTMLOptionElement>("[name=preset] option")];
  fill(form, {
    ...puzzle,
    kind: puzzle.layout === "grid" ? "grid" : "wiring",
    lights: puzzle.columns,
    preset:
      presets.find(({ value }) => value === puzzle.rule.replace("-indented", ""))?.value ?? "own",
  });
  showOnly(form, "layout", puzzle.layout);
}

export function withSetting(lights: LightsState, name: string, value: string | boolean): Lights {
  const { puzzle } = lights;
  const field = byId("rules").querySelector<HTMLInputElement>(`[name=${name}]`);
  if (field?.type === "number") {
    if (!field.checkValidity())
      throw new Error(
        `${field.labels?.[0]?.textContent} must be a whole number from ${field.min} to ${field.max}`,
      );
    const hexagon = ["rows", "columns"].includes(name) && resizedHexagon(puzzle, Number(value));
    return hexagon || { ...puzzle, [name === "lights" ? "columns" : name]: Number(value) };
  }
  if (name === "kind")
    return value === "grid"
      ? (shelved(lights, "square", "hex") ?? CLASSIC)
      : (shelved(lights, "wiring") ?? CUBES);
  return { ...puzzle, [name === "preset" ? "rule" : name]: value };
}
