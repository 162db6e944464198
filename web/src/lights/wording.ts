/** The state of a Lights Out puzzle in words. */

import type { Lights, LightsState, Nearest, Plan, Position } from "../core";
import type { Words } from "../dom";
import { counted, t, type Text } from "../language";
import { remaining } from "./changes";

const MAX_EXACT_DIGITS = 13;
const TAPS = {
  light: "Tap a light to change it.",
  hole: "Tap a cell to take it out or put it back.",
  lock: "Tap a cell to lock it or free it. A locked light cannot be pressed.",
} as const;
const AIMS = {
  off: "Turn all the lights off.",
  on: "Bring all the lights to 1.",
  uniform: "Make all the lights equal.",
  own: "Bring each light to the state after its arrow.",
} as const;

const REACHES: Record<string, Text> = {
  cross: "a cross",
  diagonal: "the diagonals",
  square: "a 3×3 square",
  "row-column": "its row and column",
  hex: "its hex neighbours",
};

function presses(count: number): string {
  return counted(count, "press", "{0} presses");
}

function proof({ presses, lowerBound, solutions }: Plan): string {
  if (lowerBound < presses)
    return t(
      "The best so far, not proven. At least {0} are needed.",
      lowerBound.toLocaleString("en"),
    );
  if (solutions === "1") return t("The only solution.");
  return solutions.length <= MAX_EXACT_DIGITS
    ? t("Proven the fewest of {0} solutions.", BigInt(solutions).toLocaleString("en"))
    : t("Proven the fewest of over 10^{0} solutions.", solutions.length - 1);
}

/** What is known of a board that was made as the hardest. */
function hardness({ upperBound, outcome }: LightsState): string | false {
  if (upperBound === null || outcome?.kind !== "plan") return false;
  return outcome.lowerBound === upperBound
    ? t("No board like this needs more: that is proven.")
    : t("The hardest board found. None needs more than {0}.", upperBound);
}

export function ruleInWords({ layout, rule, wrap }: Lights): string {
  if (layout !== "grid") return "";
  const named = REACHES[rule.replace("-indented", "")];
  const reach = named ? t(named) : t("the stencil {0}", rule);
  return t(wrap ? "A press reaches {0}, and opposite edges meet." : "A press reaches {0}.", reach);
}

function nameOf(button: number, { layout, columns, buttonNames }: Lights): string {
  if (layout === "wiring") return buttonNames?.[button] ?? t("button {0}", button + 1);
  return t("row {0}, column {1}", Math.floor(button / columns) + 1, (button % columns) + 1);
}

function entering(lights: LightsState, { isSolved }: Position): Words | undefined {
  const { outcome, tool, puzzle } = lights;
  const tap = t(TAPS[puzzle.layout === "grid" ? tool : "light"]);
  if (isSolved) return [t("Enter your board"), tap];
  if (outcome?.kind === "unsolvable") return [t("Impossible as it is"), tap];
  return outcome ? [presses(outcome.presses), proof(outcome), hardness(lights) || tap] : undefined;
}

function howToPress({ layout, states }: Lights): string {
  if (layout === "wiring") return t("Press each button as often as it says, in any order.");
  return states > 2
    ? t("Press each cell as often as its white tag says, in any order.")
    : t("Press each circle, in any order.");
}

function comingNear({ lightsLeft, isProven, slips, counts }: Nearest, puzzle: Lights): Words {
  const lights = counted(lightsLeft, "light", "{0} lights");
  return [
    t(isProven ? "{0} must stay wrong" : "{0} left, not proven the fewest", lights),
    counts.some(Boolean) && howToPress(puzzle),
    slips.includes(1) &&
      t("If any one light with a question mark was copied wrongly, the true board is solvable."),
  ];
}

function following(lights: LightsState, { isSolved }: Position): Words | undefined {
  const { outcome, nearest, moves, puzzle } = lights;
  if (isSolved) return [t("Solved"), t("Every light is at its target.")];
  if (nearest && moves.length > 0 && !remaining(nearest, lights).some(Boolean))
    return [t("No press is left"), t("These lights stay wrong.")];
  if (nearest) return comingNear(nearest, puzzle);
  if (outcome?.kind !== "plan") return outcome ? [t("Impossible"), outcome.explanation] : undefined;
  const left = remaining(outcome, lights).reduce((sum, count) => sum + count);
  const isOnPlan = left + moves.length === outcome.presses;
  return [
    moves.length > 0 ? t("{0} to go", presses(left)) : presses(left),
    isOnPlan ? proof(outcome) : t("A press was not in the plan; the marks make up for it."),
    outcome.level !== null && t("All lights end at {0}.", outcome.level),
    howToPress(puzzle),
  ];
}

function ending({ outcome, moves, hintsUsed }: LightsState): Words {
  const headline = t("Solved in {0}", counted(moves.length, "move", "{0} moves"));
  const hints = hintsUsed > 0 && t("You took {0}.", counted(hintsUsed, "hint", "{0} hints"));
  if (outcome?.kind !== "plan") return [headline, hints];
  if (moves.length === outcome.lowerBound)
    return [headline, t("That is the fewest possible!"), hints];
  const isProven = outcome.lowerBound === outcome.presses;
  const best = t(
    isProven ? "The fewest is {0}." : "The solver’s best is {0}, which is not proven the fewest.",
    outcome.presses,
  );
  return [headline, best, hints];
}

function playing(lights: LightsState, { isSolved }: Position): Words {
  const { outcome, moves, hint, puzzle } = lights;
  if (outcome?.kind === "unsolvable")
    return [t("Impossible"), t("No moves solve this board."), t("Make a new puzzle.")];
  if (isSolved)
    return moves.length > 0 ? ending(lights) : [t("Nothing to solve"), t("Make a new puzzle.")];
  const aim =
    puzzle.target === "on" && puzzle.states === 2 ? "Turn all the lights on." : AIMS[puzzle.target];
  return [
    counted(moves.length, "move", "{0} moves"),
    hint === null ? t(aim) : t("Next, press {0}.", nameOf(hint, puzzle)),
  ];
}

/** `undefined` while the answer is on its way. `searched` is the best that a running search has. */
export function describe(
  lights: LightsState,
  position: Position,
  searched: number,
): Words | undefined {
  const { outcome, isSettled, mode } = lights;
  if (outcome?.kind === "plan" && !isSettled && mode !== "play" && !position.isSolved)
    return [
      presses(Math.min(outcome.presses, searched)),
      proof(outcome),
      t("Stop to get its presses."),
    ];
  const words = { enter: entering, follow: following, play: playing }[lights.mode](
    lights,
    position,
  );
  return words ?? (lights.isSettled ? [t("Stopped"), t("No plan was found yet.")] : undefined);
}
