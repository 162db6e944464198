/** The "Board and rules" form, and how each of its fields changes the puzzle. */

import type { Lights } from "../core";
import { byId, fill, showOnly } from "../dom";
import { t } from "../language";
import { resizedHexagon } from "./hexagon";

export function drawSettings(puzzle: Lights): void {
  const form = byId("rules");
  const presets = [...form.querySelectorAll<HTMLOptionElement>("[name=preset] option")];
  fill(form, {
    ...puzzle,
    lights: puzzle.columns,
    preset:
      presets.find(({ value }) => value === puzzle.rule.replace("-indented", ""))?.value ?? "own",
  });
  showOnly(form, "layout", puzzle.layout);
}

export function withSetting(puzzle: Lights, name: string, value: string | boolean): Lights {
  const field = byId("rules").querySelector<HTMLInputElement>(`[name=${name}]`);
  if (field?.type === "number") {
    if (!field.checkValidity())
      throw new Error(
        t(
          "{0} must be a whole number from {1} to {2}",
          field.labels?.[0]?.textContent ?? "",
          field.min,
          field.max,
        ),
      );
    const hexagon = ["rows", "columns"].includes(name) && resizedHexagon(puzzle, Number(value));
    return hexagon || { ...puzzle, [name === "lights" ? "columns" : name]: Number(value) };
  }
  return { ...puzzle, [name === "preset" ? "rule" : name]: value };
}
