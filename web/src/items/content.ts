/** What an item of the user's list holds. */

import { ask, type DisplayState, type LightsState, type Paste, type RemoteState } from "../core";

export interface Data {
  lights: LightsState;
  display: DisplayState;
  remote: RemoteState;
  /** A pasted pack of levels, or counters. It has no view, and opens in the Paste dialog. */
  paste: Paste;
}

export type Kind = keyof Data;
export type ViewName = Exclude<Kind, "paste">;
export type Content<K extends Kind = Kind> = { [Own in K]: { kind: Own; data: Data[Own] } }[K];

/** Throws unless the page can show it. Whatever comes from a link or from storage passes through here. */
export function checked<C extends Content>({ kind, data }: C): C {
  return { kind, data: ask(`check_${kind}`, data) } as C;
}
