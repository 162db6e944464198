/** The "Board and rules" form, and how each of its fields changes the puzzle. */

import type { Lights, LightsState } from "../core";
import { byId, fill, showOnly } from "../dom";

export function drawSettings(puzzle: Lights): void {
  const form = byId("rules");
  const presets = [...form.querySelectorAll<HTMLOptionElement>("[name=preset] option")];
  fill(form, {
    ...puzzle,
    kind: puzzle.layout === "grid" ? "grid" : "wiring",
    lights: puzzle.columns,
    preset: presets.some(({ value }) => value === puzzle.rule) ? puzzle.rule : "own",
  });
  showOnly(form, "layout", puzzle.layout);
}

export function withSetting(
  { puzzle, shelved }: LightsState,
  name: string,
  value: string | boolean,
): Lights {
  const field = byId("rules").querySelector<HTMLInputElement>(`[name=${name}]`);
  if (field?.type === "number") {
    if (!field.checkValidity())
      throw new Error(
        `${field.labels?.[0]?.textContent} must be a whole number from ${field.min} to ${field.max}`,
      );
    return { ...puzzle, [name === "lights" ? "columns" : name]: Number(value) };
  }
  return name === "kind" ? shelved : { ...puzzle, [name === "preset" ? "rule" : name]: value };
}
