/**
 * A puzzle in a URL's fragment: `VERSION.VIEW.DATA.CHECK`. CHECK is the FNV-1a hash of all before
 * it, so a link that is cut or altered is never misread.
 */

import { checked, type Content, type ViewName } from "../items/content";
import { t } from "../language";
import { sealed } from "./hash";
import { readV1 } from "./v1";
import { readV2, writeV2 } from "./v2";

const READERS = new Map([
  ["v1", readV1],
  ["v2", readV2],
]);
const VIEWS: ViewName[] = ["lights", "display", "remote"];
/** What a sentence leaves at the end of a link, perhaps escaped, or what a tracker adds. */
const TRAILER = /^(%[0-9A-F]{2}|[^0-9a-z])*$|^[?&]/i;

export function encode(content: Content<ViewName>): string {
  return sealed(`v2.${content.kind}.${writeV2(content)}`);
}

/** The link's items. The one to show comes last. */
export function decode(fragment: string): Content<ViewName>[] {
  const [version = "", name, data] = fragment.split(".");
  const [read, whole] = [READERS.get(version), sealed([version, name, data].join("."))];
  if (!read && /^v\d+$/.test(version))
    throw new Error(t("it was made by a newer version of this page"));
  if (!read || !fragment.startsWith(whole) || !TRAILER.test(fragment.slice(whole.length)))
    throw new Error(t("it is cut short or altered; copy the whole link again"));
  const view = VIEWS.find((view) => view === name);
  if (!view) throw new Error(t("it names no puzzle of this page"));
  let contents: Content<ViewName>[];
  try {
    contents = read(view, data ?? "");
  } catch (cause) {
    throw new Error(t("it does not describe a puzzle of this page"), { cause });
  }
  return contents.map(checked);
}
