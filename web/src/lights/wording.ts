/** A Lights Out answer in words. */

import type { Certificate, Lights, Plan } from "../core";
import { counted } from "../dom";

const MAX_EXACT_DIGITS = 13;

/** A headline and a detail. */
export function describe(
  answer: Plan | Certificate,
  { isGrid, states }: Lights,
  showsPresses: boolean,
): [string, string] {
  if (answer.kind === "unsolvable") return ["Impossible", answer.explanation];
  const { kind, presses, lowerBound, solutions, level } = answer;
  if (presses === 0) return ["Solved", "Every light is at its target."];

  const among =
    solutions.length <= MAX_EXACT_DIGITS
      ? counted(solutions, "solution", "solutions")
      : `over 10^${solutions.length - 1} solutions`;
  const proof = solutions === "1" ? "The only solution." : `Proven the fewest of ${among}.`;
  const details = [
    kind === "fewest"
      ? proof
      : `The best so far, not proven. At least ${lowerBound.toLocaleString("en")} are needed.`,
    level !== null && `All lights end at ${level}.`,
    showsPresses &&
      isGrid &&
      `Press each ${states > 2 ? "cell as often as its tag says" : "circle"}, in any order.`,
    !isGrid && "Click a light to change it.",
  ];
  return [counted(presses, "press", "presses"), details.filter(Boolean).join(" ")];
}

export function nameOf(button: number, { isGrid, columns }: Lights): string {
  return isGrid
    ? `row ${Math.floor(button / columns) + 1}, column ${(button % columns) + 1}`
    : `button ${button + 1}`;
}
