/**
 * Keeps the address a link to the item in view. An entry of the browser's history holds only an
 * item's id, so Back and Forward cannot change any data.
 */

import { messageOf } from "./core";
import { notify } from "./dom";
import type { Content, ViewName } from "./items/content";
import type { Item, Store } from "./items/store";
import { t } from "./language";
import { decode, encode } from "./link";

/** Browsers limit how often the address may change. */
const WRITE_AFTER_MS = 150;

function idInHistory(): string | undefined {
  return (history.state as { id?: string } | null)?.id;
}

export class Address {
  private timer: number | undefined;
  /** While the page follows the address, what it shows belongs to the present entry. */
  private isFollowing = false;

  constructor(private readonly store: Store) {
    this.follow();
    store.listen(() => this.keepUp());
    addEventListener("popstate", () => {
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      notify("");
      this.follow();
    });
  }

  link(): string {
    this.write("replaceState");
    return location.href;
  }

  private write(method: "pushState" | "replaceState"): void {
    const { shown } = this.store;
    clearTimeout(this.timer);
    history[method]({ id: shown.id }, "", `#${encode(shown)}`);
  }

  private keepUp(): void {
    if (this.isFollowing) return;
    if (this.store.shown.id !== idInHistory()) return this.write("pushState");
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.link(), WRITE_AFTER_MS);
  }

  private follow(): void {
    const item = this.store.items.find(({ id }) => id === idInHistory());
    this.isFollowing = true;
    try {
      if (item) this.store.show(item);
      else if (location.hash.length > 1)
        decode(location.hash.slice(1)).forEach((own) => this.open(own));
    } catch (error) {
      notify(
        t("This link cannot be opened: {0}. Nothing on the page was changed.", messageOf(error)),
      );
    }
    this.isFollowing = false;
    this.link();
  }

  /** A link that is opened twice, with no change in between, adds one item. */
  private open(content: Content<ViewName>): void {
    const link = encode(content);
    this.store.showOrAdd((item: Item) => item.kind !== "paste" && encode(item) === link, content);
  }
}
