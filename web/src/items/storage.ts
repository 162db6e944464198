/** Keeps a tab's history over a reload, and the latest state for the next visit. */

import { ask, type Lights, type State } from "./core";
import { INITIAL } from "./initial";
import type { Store, Timeline } from "./store";

const KEY = "fewest";
const SAVE_AFTER_MS = 200;
const KEPT_STEPS = 30;

type Shelf = "sessionStorage" | "localStorage";

/** A state from an earlier release lacks the newer fields, and has one board in place of a shelf. */
export function completed({ view, lights, display, remote }: State): State {
  const { shelved } = lights as { shelved?: Lights };
  const paste = { ...INITIAL.lights.paste, isTaken: Boolean(shelved), ...(lights.paste as object) };
  return ask("check", {
    view,
    lights: { ...INITIAL.lights, ...(shelved && { shelf: [shelved] }), ...lights, paste },
    display: { ...INITIAL.display, ...display },
    remote: { ...INITIAL.remote, ...remote },
  });
}

export function load(shelf: Shelf): Timeline | undefined {
  try {
    const { past, present, future } = JSON.parse(window[shelf].getItem(KEY) ?? "") as Timeline;
    return {
      past: past.map(completed),
      present: completed(present),
      future: future.map(completed),
    };
  } catch {
    return undefined;
  }
}

function save(shelf: Shelf, { past, present, future }: Timeline, steps: number): void {
  const last = (states: State[]): State[] => states.slice(Math.max(0, states.length - steps));
  try {
    window[shelf].setItem(KEY, JSON.stringify({ past: last(past), present, future: last(future) }));
  } catch {
    // The storage is full or forbidden. The address still holds the puzzle.
  }
}

export function keep(store: Store): void {
  let timer: number | undefined;
  const saveState = (): void => {
    timer = undefined;
    save("sessionStorage", store.timeline, 0);
    save("localStorage", store.timeline, 0);
  };
  store.listen(() => {
    clearTimeout(timer);
    timer = window.setTimeout(saveState, SAVE_AFTER_MS);
  });
  addEventListener("pagehide", () => {
    // Another tab may have saved newer work, so only an unsaved change goes to the shared storage.
    if (timer !== undefined) saveState();
    save("sessionStorage", store.timeline, KEPT_STEPS);
  });
}
