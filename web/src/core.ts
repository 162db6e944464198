/** The requests that `web/binding` answers, and their replies. */

import { call } from "../generated/core";

export interface Lights {
  columns: number;
  /** Row by row. `null` is a hole. */
  cells: (number | null)[];
  states: number;
  rule: string;
  wrap: boolean;
  target: string | (number | null)[];
  /** The lights of each button, from 1. They replace the rule. */
  buttons: number[][] | null;
  /** Whether each cell is also a button. */
  isGrid: boolean;
}

export interface Display {
  mode: "misread" | "recover";
  reading: string;
  /** Bit 0 is segment a. */
  frames: number[][];
  faults: string;
  kind: string;
  font: string;
  min: string;
  max: string;
  step: string;
  blankZeros: boolean;
  clock: boolean;
}

export interface Remote {
  target: string;
  from: string;
  broken: string[];
  min: string;
  max: string;
  channels: string;
  width: string;
  wrap: boolean;
  confirm: boolean;
}

export interface Plan {
  kind: "fewest" | "bestSoFar";
  /** The presses of each button. */
  marks: (number | null)[];
  presses: number;
  lowerBound: number;
  solutions: string;
  level: number | null;
}

export interface Certificate {
  kind: "unsolvable";
  /** The weight of each light. */
  marks: (number | null)[];
  explanation: string;
}

export type Verdict = "working" | "dead" | "stuck" | "unknown";

export interface Readings {
  readings: { count: string; listed: { text: string; faults: number; glyphs: number[] }[] };
  /** The true reading's glyphs, or the first frame. */
  shown: number[];
  segments?: Verdict[][] | null;
  reason?: string | null;
}

export interface Route {
  presses: string | null;
  digits: string | null;
  steps: string | null;
  direction: "up" | "down" | null;
  words: string | null;
  reason?: string;
}

interface Operations {
  checkLights: [{ state: unknown }, Lights];
  checkDisplay: [{ state: unknown }, Display];
  checkRemote: [{ state: unknown }, Remote];
  read: [{ state: Lights; text: string; lit: string }, Lights];
  press: [{ state: Lights; button: number }, Lights];
  solve: [{ state: Lights; seconds?: number }, Plan | Certificate];
  generate: [{ state: Lights; presses: number; seed: number }, Lights];
  display: [{ state: Display }, Readings];
  remote: [{ state: Remote }, Route];
}

export type Operation = keyof Operations;
export type Request<O extends Operation> = Operations[O][0];
export type Reply<O extends Operation> = Operations[O][1];

/** Asks the core on this thread. Anything that searches goes through `solver.ts` instead. */
export function ask<O extends Operation>(op: O, request: Request<O>): Reply<O> {
  return JSON.parse(call(JSON.stringify({ op, ...request }))) as Reply<O>;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
