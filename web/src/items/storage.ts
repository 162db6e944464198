/**
 * The browser's storage. Each item has a key of its own, so saving one cannot touch another, and
 * a write only ever replaces text that this tab has read and understood.
 */

import { checked, type Content } from "./content";

const VERSION = 3;
const PREFIX = "fewest.item.";

export type Saved = Content & { isDeleted: boolean };

/** `null` also if the browser forbids storage. */
export function readKey(
  key: string,
  shelf: "localStorage" | "sessionStorage" = "localStorage",
): string | null {
  try {
    return window[shelf].getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the browser took it. */
export function writeKey(
  key: string,
  text: string,
  shelf: "localStorage" | "sessionStorage" = "localStorage",
): boolean {
  try {
    window[shelf].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function savedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function parse(text: string): Saved | undefined {
  try {
    const { version, isDeleted, ...content } = JSON.parse(text) as Saved & { version: number };
    return version === VERSION ? { ...checked(content), isDeleted } : undefined;
  } catch {
    return undefined;
  }
}

export class ItemStorage {
  /** The text under each id, as this tab last read or wrote it. */
  private readonly known = new Map<string, string>();
  /** The ids whose text is damaged, or was saved by a later version. */
  readonly unreadable = new Set<string>();

  /** What other tabs have saved since the last call. `undefined` stands for an item that is gone. */
  news(): [string, Saved | undefined][] {
    const changed = [...new Set([...savedIds(), ...this.known.keys()])].filter((id) =>
      this.isStale(id),
    );
    return changed.map((id) => {
      const text = readKey(PREFIX + id);
      const saved = text === null ? undefined : parse(text);
      if (text === null) this.known.delete(id);
      else this.known.set(id, text);
      if (text !== null && !saved) this.unreadable.add(id);
      else this.unreadable.delete(id);
      return [id, saved];
    });
  }

  /** Whether another tab has written under this id since this one looked. */
  isStale(id: string): boolean {
    return (readKey(PREFIX + id) ?? undefined) !== this.known.get(id);
  }

  /** Says whether the browser took it. */
  save(id: string, { kind, data, isDeleted }: Saved): boolean {
    const text = JSON.stringify({ version: VERSION, kind, data, isDeleted });
    if (!writeKey(PREFIX + id, text)) return false;
    this.known.set(id, text);
    return true;
  }

  erase(id: string): void {
    if (this.known.delete(id)) localStorage.removeItem(PREFIX + id);
  }
}
