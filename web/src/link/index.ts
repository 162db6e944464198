/**
 * A puzzle in a URL's fragment: `VERSION.VIEW.DATA.CHECK`. CHECK is the FNV-1a hash of all before
 * it, so a link that is cut or altered is never misread.
 */

import type { State, ViewName } from "../core";
import { readV1 } from "./v1";
import { readV2, writeV2 } from "./v2";

const READERS = new Map([
  ["v1", readV1],
  ["v2", readV2],
]);
const VIEWS: ViewName[] = ["lights", "display", "remote"];
/** What a sentence leaves at the end of a link, perhaps escaped, or what a tracker adds. */
const TRAILER = /^(%[0-9A-F]{2}|[^0-9a-z])*$|^[?&]/i;

export function sealed(body: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(body)) hash = Math.imul(hash ^ byte, 0x01000193);
  return `${body}.${(hash >>> 0).toString(36)}`;
}

export function encode(state: State): string {
  return sealed(`v2.${state.view}.${writeV2(state)}`);
}

/** The state with the link's puzzle in it. */
export function decode(fragment: string, state: State): State {
  const [version = "", name, data] = fragment.split(".");
  const [read, whole] = [READERS.get(version), sealed([version, name, data].join("."))];
  if (!read && /^v\d+$/.test(version))
    throw new Error("it was made by a newer version of this page");
  if (!read || !fragment.startsWith(whole) || !TRAILER.test(fragment.slice(whole.length)))
    throw new Error("it is cut short or altered; copy the whole link again");
  const view = VIEWS.find((view) => view === name);
  if (!view) throw new Error("it names no puzzle of this page");
  try {
    return { ...state, view, [view]: read(view, data ?? "", state) };
  } catch (cause) {
    throw new Error("it does not describe a puzzle of this page", { cause });
  }
}
