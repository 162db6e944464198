/** The state of a Lights Out puzzle in words. */

import type { Lights, LightsState, Plan, Position } from "../core";
import { counted, type Words } from "../dom";
import { remaining } from "./changes";

const MAX_EXACT_DIGITS = 13;
const TAPS = {
  light: "Tap a light to change it.",
  hole: "Tap a cell to take it out or put it back.",
  lock: "Tap a cell to lock it or free it. A locked light cannot be pressed.",
};
const AIMS = {
  off: "Turn all the lights off.",
  on: "Bring all the lights to 1.",
  uniform: "Make all the lights equal.",
  own: "Bring each light to the state after its arrow.",
};

const REACHES: Record<string, string> = {
  cross: "a cross",
  diagonal: "the diagonals",
  square: "a 3×3 square",
  "row-column": "its row and column",
  hex: "its hex neighbours",
};

function presses(count: number): string {
  return counted(count, "press", "presses");
}

function proof({ presses, lowerBound, solutions }: Plan): string {
  if (lowerBound < presses)
    return `The best so far, not proven. At least ${lowerBound.toLocaleString("en")} are needed.`;
  if (solutions === "1") return "The only solution.";
  const isShort = solutions.length <= MAX_EXACT_DIGITS;
  return `Proven the fewest of ${isShort ? counted(solutions, "solution", "solutions") : `over 10^${solutions.length - 1} solutions`}.`;
}

export function ruleInWords({ layout, rule, wrap }: Lights): string {
  if (layout !== "grid") return "";
  const reach = REACHES[rule.replace("-indented", "")] ?? `the stencil ${rule}`;
  return `A press reaches ${reach}${wrap ? ", and opposite edges meet" : ""}.`;
}

function nameOf(button: number, { layout, columns, buttonNames }: Lights): string {
  if (layout === "wiring") return buttonNames?.[button] ?? `button ${button + 1}`;
  return `row ${Math.floor(button / columns) + 1}, column ${(button % columns) + 1}`;
}

function entering(
  { outcome, tool, puzzle }: LightsState,
  { isSolved }: Position,
): Words | undefined {
  const tap = TAPS[puzzle.layout === "grid" ? tool : "light"];
  if (isSolved) return ["Enter your board", tap];
  if (outcome?.kind === "unsolvable") return ["Impossible as it is", tap];
  return outcome ? [presses(outcome.presses), proof(outcome), tap] : undefined;
}

function following(lights: LightsState, { isSolved }: Position): Words | undefined {
  const { outcome, moves, puzzle } = lights;
  if (isSolved) return ["Solved", "Every light is at its target."];
  if (outcome?.kind !== "plan") return outcome ? ["Impossible", outcome.explanation] : undefined;
  const left = remaining(outcome, lights).reduce((sum, count) => sum + count);
  const isOnPlan = left + moves.length === outcome.presses;
  const marked =
    puzzle.layout === "wiring"
      ? "button as often as it says"
      : puzzle.states > 2
        ? "cell as often as its white tag says"
        : "circle";
  return [
    moves.length > 0 ? `${presses(left)} to go` : presses(left),
    isOnPlan ? proof(outcome) : "A press was not in the plan; the marks make up for it.",
    outcome.level !== null && `All lights end at ${outcome.level}.`,
    `Press each ${marked}, in any order.`,
  ];
}

function ending({ outcome, moves, hintsUsed }: LightsState): Words {
  const headline = `Solved in ${counted(moves.length, "move", "moves")}`;
  const hints = hintsUsed > 0 && `You took ${counted(hintsUsed, "hint", "hints")}.`;
  if (outcome?.kind !== "plan") return [headline, hints];
  if (moves.length === outcome.lowerBound) return [headline, "That is the fewest possible!", hints];
  const isProven = outcome.lowerBound === outcome.presses;
  return [
    headline,
    isProven
      ? `The fewest is ${outcome.presses}.`
      : `The solver’s best is ${outcome.presses}, which is not proven the fewest.`,
    hints,
  ];
}

function playing(lights: LightsState, { isSolved }: Position): Words {
  const { outcome, moves, hint, puzzle } = lights;
  if (outcome?.kind === "unsolvable")
    return ["Impossible", "No moves solve this board. Make a new puzzle."];
  if (isSolved)
    return moves.length > 0 ? ending(lights) : ["Nothing to solve", "Make a new puzzle."];
  const aim =
    puzzle.target === "on" && puzzle.states === 2 ? "Turn all the lights on." : AIMS[puzzle.target];
  return [
    counted(moves.length, "move", "moves"),
    hint === null ? aim : `Next, press ${nameOf(hint, puzzle)}.`,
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
      "Stop to get its presses.",
    ];
  const words = { enter: entering, follow: following, play: playing }[lights.mode](
    lights,
    position,
  );
  return words ?? (lights.isSettled ? ["Stopped", "No plan was found yet."] : undefined);
}
