/** What the page shows on a first visit. */

import type { DisplayState, Paste, RemoteState, State } from "./core";
import { CLASSIC, CUBES } from "./lights/games";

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
  isTaken: false,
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
  listed: 48,
  shelf: [],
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

export const INITIAL: State = {
  view: "lights",
  lights: {
    mode: "enter",
    tool: "light",
    puzzle: CLASSIC,
    shelf: [CUBES],
    aside: null,
    moves: [],
    outcome: null,
    isSettled: false,
    hint: null,
    hintsUsed: 0,
    difficulty: 7,
    paste: NO_PASTE,
  },
  display: {
    ...BLANK_DISPLAY,
    mode: "diagnose",
    reading: "35",
    frames: [[0x65, 0x06]],
    tests: [{ sent: "1234", seen: "4321" }],
  },
  remote: { ...BLANK_REMOTE, target: "5457", from: "100", broken: ["6", "7", "8"] },
};
