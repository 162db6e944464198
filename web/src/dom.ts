/** Small helpers for the document. Text only ever goes in as text, never as markup. */

import { messageOf } from "./core";

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as E;
}

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Keeps the first children, so that focus survives a redraw, and makes or drops the rest. */
export function resize<E extends HTMLElement>(
  parent: HTMLElement,
  count: number,
  make: (index: number) => E,
): E[] {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  for (let index = parent.childElementCount; index < count; index++) parent.append(make(index));
  return [...parent.children] as E[];
}

export function onClick(id: string, clicked: () => void): void {
  byId(id).onclick = clicked;
}

function fieldsOf(form: HTMLElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>("[name]")];
}

/** Shows each value in the fields of its name. */
export function fill(form: HTMLElement, values: object): void {
  for (const field of fieldsOf(form)) {
    const value = (values as Record<string, string | number | boolean | undefined>)[field.name];
    if (value === undefined) continue;
    if (field.type === "radio") field.checked = field.value === String(value);
    else if (field.type === "checkbox") field.checked = value === true;
    else if (field.value !== String(value)) field.value = String(value);
  }
}

/** Calls back when a field changes. `typed` names a field that changes with every key. */
export function watch(
  form: HTMLElement,
  event: "input" | "change",
  changed: (name: string, value: string | boolean, typed?: string) => void,
): void {
  form.addEventListener(event, ({ target }) => {
    const { name, type, checked, value } = target as HTMLInputElement;
    if (name)
      changed(name, type === "checkbox" ? checked : value, type === "text" ? name : undefined);
  });
}

/** Shows only those parts whose `data-KIND` attribute lists this case. */
export function showOnly(root: HTMLElement, kind: string, shown: string): void {
  for (const part of root.querySelectorAll<HTMLElement>(`[data-${kind}]`))
    part.hidden = !part.dataset[kind]?.split(" ").includes(shown);
}

/** A message of the core as a sentence. */
export function sentence(error: unknown): string {
  const text = messageOf(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** A headline, and sentences of which the false ones are left out. */
export type Words = [string, ...(string | false)[]];

export function say(view: string, [headline, ...sentences]: Words): void {
  byId(`${view}-answer`).ariaBusy = "false";
  byId(`${view}-headline`).textContent = headline;
  byId(`${view}-detail`).textContent = sentences.filter(Boolean).join(" ");
}

/** Shows a message, perhaps with a button. An empty message takes it away. */
export function notify(message: string, action?: { label: string; run: () => void }): void {
  const notice = byId("notice");
  const onclick = (): void => {
    notify("");
    action?.run();
  };
  const buttons = action ? [element("button", { type: "button", onclick }, action.label)] : [];
  if (notice.textContent !== message)
    notice.replaceChildren(...(message ? [message] : []), ...buttons);
}

/** For the `catch` of work that the user asked for. */
export function notifyOf(error: unknown): void {
  notify(sentence(error));
}
