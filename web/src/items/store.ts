/** The state of all views, with its history. A state is never changed, only replaced. */

import type { State, ViewName } from "./core";

export interface Timeline {
  past: State[];
  present: State;
  future: State[];
}

export interface Manner {
  /** Changes in a row that name the same field, as in typing, are undone together. */
  field?: string;
  /** Whether the browser's Back button returns from it. */
  isVisit?: boolean;
}

type Listener = (before: State, manner: Manner) => void;

export class Store {
  private readonly listeners: Listener[] = [];
  private lastField: string | undefined;

  constructor(readonly timeline: Timeline) {}

  get state(): State {
    return this.timeline.present;
  }

  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Shows a view with some of its state changed, as a step that can be undone. */
  change<V extends ViewName>(view: V, change: Partial<State[V]>, manner: Manner = {}): void {
    if (!manner.field || manner.field !== this.lastField) this.timeline.past.push(this.state);
    this.lastField = manner.field;
    this.timeline.future = [];
    this.show({ ...this.with(view, change), view }, manner);
  }

  /** Notes something that is no step of the user's, such as an answer. */
  amend<V extends ViewName>(view: V, change: Partial<State[V]>): void {
    this.show(this.with(view, change), {});
  }

  visit(view: ViewName, isVisit = true): void {
    this.lastField = undefined;
    if (view !== this.state.view) this.show({ ...this.state, view }, { isVisit });
  }

  undo(): void {
    this.travel(this.timeline.past, this.timeline.future);
  }

  redo(): void {
    this.travel(this.timeline.future, this.timeline.past);
  }

  private travel(from: State[], to: State[]): void {
    const next = from.pop();
    if (!next) return;
    // Going the other way again must show the view that changed.
    to.push({ ...this.state, view: next.view });
    this.lastField = undefined;
    this.show(next, {});
  }

  private with<V extends ViewName>(view: V, change: Partial<State[V]>): State {
    return { ...this.state, [view]: { ...this.state[view], ...change } };
  }

  private show(next: State, manner: Manner): void {
    const before = this.state;
    this.timeline.present = next;
    for (const listener of this.listeners) listener(before, manner);
  }
}
