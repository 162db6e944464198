/**
 * The user's list of items, and which of them is in view.
 *
 * Only the item in view can be changed, so whatever brings in another puzzle has to add an item.
 * Every step of the user's is saved at once. Data is never changed in place, only replaced.
 */

import { notify } from "../dom";
import { t } from "../language";
import type { Content, Data, Kind, ViewName } from "./content";
import { ItemStorage, readKey, writeKey, type Saved } from "./storage";

const SHOWN_KEY = "fewest.shown";
const STEPS_KEY = "fewest.steps";
/** So many steps of each item's undo and redo outlast a reload. */
const KEPT_STEPS = 30;

interface Steps {
  past: Data[Kind][];
  future: Data[Kind][];
}

export type Item<K extends Kind = Kind> = Content<K> & Steps & { id: string; isDeleted: boolean };

export interface Manner {
  /** Changes in a row that name the same field, as in typing, are undone together. */
  field?: string;
  /** A choice such as the tool is saved, and is no step to undo. */
  isChoice?: boolean;
}

export class Store {
  private readonly storage = new ItemStorage();
  private readonly byId = new Map<string, Item>();
  /** The ids that were in view, the latest first. */
  private visited = [readKey(SHOWN_KEY) ?? ""];
  private readonly listeners: (() => void)[] = [];
  private lastField: string | undefined;
  private lastTime = 0;
  /** The item that was deleted by the user's last step, and whether it was in view. */
  private justDeleted: { item: Item; wasShown: boolean } | undefined;
  /** Whether the browser has taken all that this tab gave it. */
  isAllSaved = true;

  /** `blank` is added and shown whenever there is nothing else to show. */
  constructor(private readonly blank: Content<ViewName>) {
    this.takeNews();
    this.restoreSteps();
    for (const event of ["storage", "pageshow"])
      addEventListener(event, () => this.takeNews() && this.announce());
    addEventListener("pagehide", () => this.saveSteps());
  }

  /** The oldest first. Deleted ones are among them. */
  get items(): Item[] {
    return [...this.byId.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
  }

  get unreadable(): number {
    return this.storage.unreadable.size;
  }

  get shown(): Item<ViewName> {
    const item = this.latest(({ kind }) => kind !== "paste") ?? this.insert(this.blank);
    if (this.visited[0] !== item.id) this.visited.unshift(item.id);
    return item as Item<ViewName>;
  }

  /** The data of the item in view, which must be of this kind. */
  data<V extends ViewName>(view: V): Data[V] {
    const { kind, data } = this.shown;
    if (kind !== view) throw new Error(`a ${kind} is in view, and not a ${view}`);
    return data as Data[V];
  }

  /** Of the items that suit and are not deleted, the one that was in view last, or else the newest. */
  latest(suits: (item: Item) => boolean): Item | undefined {
    const isOpen = (item?: Item): item is Item =>
      item !== undefined && !item.isDeleted && suits(item);
    return this.visited.map((id) => this.byId.get(id)).find(isOpen) ?? this.items.findLast(isOpen);
  }

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  show({ id }: Item): void {
    this.visited = [id, ...this.visited.filter((other) => other !== id)];
    [this.lastField, this.justDeleted] = [undefined, undefined];
    writeKey(SHOWN_KEY, id);
    this.announce();
  }

  /** Adds an item, and shows it if it has a view. */
  add(content: Content): void {
    const item = this.insert(content);
    if (item.kind === "paste") this.announce();
    else this.show(item);
  }

  /** Shows the latest item that suits, or else adds one. */
  showOrAdd(suits: (item: Item) => boolean, content: Content): void {
    const item = this.latest(suits);
    if (!item) this.add(content);
    else if (item.kind !== "paste") this.show(item);
  }

  /** Changes the item in view, as a step that can be undone. */
  change<V extends ViewName>(
    view: V,
    fields: Partial<Data[V]>,
    { field, isChoice }: Manner = {},
  ): void {
    const [item, before] = [this.shown, this.data(view)];
    const isStep = !isChoice && (!field || field !== this.lastField);
    [this.lastField, this.justDeleted] = [field, undefined];
    const steps = isStep && { past: [...item.past, before], future: [] };
    this.replace(item, { data: { ...before, ...fields }, ...steps });
  }

  /**
   * Notes what the page worked out, such as an answer. It is saved only with the user's next step,
   * so a tab that merely shows an item never writes over the tab that edits it.
   */
  amend<V extends ViewName>(view: V, fields: Partial<Data[V]>): void {
    const item = this.shown;
    const data: Data[Kind] = { ...this.data(view), ...fields };
    this.byId.set(item.id, { ...item, data } as Item);
    this.announce();
  }

  get canUndo(): boolean {
    return this.justDeleted !== undefined || this.shown.past.length > 0;
  }

  undo(): void {
    if (this.justDeleted) {
      const { item, wasShown } = this.justDeleted;
      this.setDeleted(item.id, false);
      return wasShown ? this.show(item) : undefined;
    }
    const item = this.shown;
    const data = item.past.at(-1);
    this.lastField = undefined;
    if (data)
      this.replace(item, {
        data,
        past: item.past.slice(0, -1),
        future: [...item.future, item.data],
      });
  }

  redo(): void {
    const item = this.shown;
    const data = item.future.at(-1);
    this.lastField = undefined;
    if (data)
      this.replace(item, {
        data,
        past: [...item.past, item.data],
        future: item.future.slice(0, -1),
      });
  }

  setDeleted(id: string, isDeleted: boolean): void {
    const item = this.byId.get(id);
    this.justDeleted = item && isDeleted ? { item, wasShown: id === this.shown.id } : undefined;
    if (item) this.replace(item, { isDeleted });
  }

  /** Frees the room of the deleted items, which cannot be restored after this. */
  eraseDeleted(): void {
    this.justDeleted = undefined;
    this.takeNews();
    for (const { id } of this.items.filter((item) => item.isDeleted)) {
      this.storage.erase(id);
      this.byId.delete(id);
    }
    this.announce();
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }

  /** Ids sort by age. The random end keeps those of two tabs apart. */
  private newId(): string {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    return `${this.lastTime.toString(36)}-${crypto.getRandomValues(new Uint32Array(1)).join()}`;
  }

  private insert(content: Content): Item {
    return this.put({ ...content, id: this.newId(), isDeleted: false, past: [], future: [] });
  }

  private put(item: Item): Item {
    this.byId.set(item.id, item);
    if (!this.storage.save(item.id, item)) {
      this.isAllSaved = false;
      notify(
        t("The browser would not save this. Erase deleted puzzles to make room, or copy its link."),
      );
    }
    return item;
  }

  /** If another tab changed the item and this one has not heard yet, both versions are kept. */
  private replace(item: Item, change: Partial<Steps & Pick<Item, "data" | "isDeleted">>): void {
    const id = this.storage.isStale(item.id) ? this.newId() : item.id;
    this.put({ ...item, ...change, id } as Item);
    if (id !== item.id) {
      this.visited = this.visited.map((own) => (own === item.id ? id : own));
      this.takeNews();
    }
    this.announce();
  }

  /** Another tab's step can be undone here too. Says whether there was any. */
  private takeNews(): boolean {
    const news = this.storage.news();
    for (const [id, saved] of news) this.take(id, saved);
    return news.length > 0;
  }

  private take(id: string, saved: Saved | undefined): void {
    const known = this.byId.get(id);
    const isStep = known !== undefined && known.isDeleted === saved?.isDeleted;
    const past = isStep ? [...known.past, known.data] : (known?.past ?? []);
    if (saved) this.byId.set(id, { ...saved, id, past, future: [] });
    // What is cleared or spoilt from outside is not lost while this tab has it.
    else if (known && this.byId.delete(id) && !known.isDeleted) this.insert(known);
  }

  private saveSteps(): void {
    const steps = this.items.map(({ id, past, future }) => [
      id,
      { past: past.slice(-KEPT_STEPS), future: future.slice(-KEPT_STEPS) },
    ]);
    if (!writeKey(STEPS_KEY, JSON.stringify(steps), "sessionStorage"))
      writeKey(STEPS_KEY, "[]", "sessionStorage");
  }

  private restoreSteps(): void {
    const kept = JSON.parse(readKey(STEPS_KEY, "sessionStorage") ?? "[]") as [string, Steps][];
    for (const [id, steps] of kept) Object.assign(this.byId.get(id) ?? {}, steps);
  }
}
