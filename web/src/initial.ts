/** What new items hold, and the examples of a first visit. */

import type { DisplayState, Lights, LightsMode, Paste, Question, RemoteState } from "./core";
import type { Content, ViewName } from "./items/content";
import { CLASSIC } from "./lights/games";

export const NO_PASTE: Paste = {
  text: "",
  rule: "",
  wrap: false,
  states: "",
  lit: "",
  symbols: "",
  size: "",
  level: 0,
  format: "",
  counters: false,
};

/** A link leaves out the fields that are as here, so these must never change. */
export const BLANK_DISPLAY: DisplayState = {
  mode: "misread",
  reading: "",
  frames: [[0]],
  tests: [{ sent: "", seen: "" }],
  faults: "",
  kind: "any",
  font: "standard",
  min: "",
  max: "",
  step: "",
  blankZeros: false,
  clock: false,
  signed: false,
  scrambled: false,
  bits: "",
  activeLow: false,
  decimal: false,
  bcd: false,
  listed: 48,
};

/** The same holds for these. */
export const BLANK_REMOTE: RemoteState = {
  target: "",
  from: "",
  broken: [],
  min: "",
  max: "",
  channels: "",
  width: "",
  wrap: false,
  confirm: false,
};

/** What is known of a puzzle that has just been entered or changed. */
export const UNSOLVED = {
  moves: [],
  outcome: null,
  isSettled: false,
  nearest: null,
  upperBound: null,
  hint: null,
  hintsUsed: 0,
};

export function board(puzzle: Lights, mode: LightsMode = "enter"): Content<"lights"> {
  return { kind: "lights", data: { ...UNSOLVED, mode, puzzle, tool: "light", difficulty: 7 } };
}

export const EXAMPLE_DISPLAYS: Record<Question, DisplayState> = {
  diagnose: { ...BLANK_DISPLAY, mode: "diagnose", tests: [{ sent: "1234", seen: "4321" }] },
  recover: { ...BLANK_DISPLAY, mode: "recover", frames: [[0x65, 0x06]] },
  misread: { ...BLANK_DISPLAY, mode: "misread", reading: "35" },
};

export const NEW_REMOTE: RemoteState = { ...BLANK_REMOTE, target: "5457", from: "100" };
export const EXAMPLE_REMOTE: RemoteState = { ...NEW_REMOTE, broken: ["6", "7", "8"] };

export const EXAMPLES: Record<ViewName, Content<ViewName>> = {
  lights: board(CLASSIC),
  display: { kind: "display", data: EXAMPLE_DISPLAYS.diagnose },
  remote: { kind: "remote", data: EXAMPLE_REMOTE },
};
