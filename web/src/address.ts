/** Keeps the address a link to the present view, and follows Back, Forward and other links. */

import { messageOf, type State, type ViewName } from "./core";
import { notify } from "./dom";
import { decode, encode } from "./link";
import { completed } from "./storage";
import type { Store } from "./store";

/** Browsers limit how often the address may change. */
const WRITE_AFTER_MS = 150;

/** An entry of the browser's history holds one view, so going back leaves the others alone. */
interface Entry {
  view: ViewName;
  part: State[ViewName];
}

function write(method: "pushState" | "replaceState", state: State): void {
  const entry: Entry = { view: state.view, part: state[state.view] };
  history[method](entry, "", `#${encode(state)}`);
}

export class Address {
  private timer: number | undefined;

  constructor(private readonly store: Store) {
    store.listen((before, { isVisit }) => {
      clearTimeout(this.timer);
      if (isVisit) {
        write("replaceState", before);
        write("pushState", store.state);
      } else this.timer = window.setTimeout(() => this.link(), WRITE_AFTER_MS);
    });
    addEventListener("popstate", () => {
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      this.follow();
    });
  }

  link(): string {
    write("replaceState", this.store.state);
    return location.href;
  }

  follow(): void {
    const { store } = this;
    const entry = history.state as Entry | null;
    if (!entry && location.hash.length <= 1) return;
    try {
      const next = completed(
        entry
          ? { ...store.state, view: entry.view, [entry.view]: entry.part }
          : decode(location.hash.slice(1), store.state),
      );
      const { view } = next;
      const isSame = JSON.stringify(next[view]) === JSON.stringify(completed(store.state)[view]);
      notify("");
      store.visit(view, false);
      if (!isSame) store.change(view, next[view]);
    } catch (error) {
      notify(`This link cannot be opened: ${messageOf(error)}. Nothing on the page was changed.`);
    }
  }
}
