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

function fieldsOf(form: HTMLElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>("[name]")];
}

/** Shows each value in the field of its name. */
export function fill(form: HTMLElement, values: object): void {
  for (const field of fieldsOf(form)) {
    const value = (values as Record<string, string | number | boolean>)[field.name];
    if (field.type === "radio") field.checked = field.value === value;
    else if (field.type === "checkbox") field.checked = value === true;
    else if (field.value !== String(value)) field.value = String(value);
  }
}

/** Calls back with the name and value of a field, on its `input` or `change` event. */
export function watch(
  form: HTMLElement,
  event: "input" | "change",
  changed: (name: string, value: string | boolean) => void,
): void {
  for (const field of fieldsOf(form)) {
    field.addEventListener(event, () => {
      if (field.reportValidity())
        changed(field.name, field.type === "checkbox" ? field.checked : field.value);
    });
  }
}

/** Shows only those parts marked `data-for` that are for this case. */
export function showOnly(root: HTMLElement, shown: string): void {
  for (const part of root.querySelectorAll<HTMLElement>("[data-for]"))
    part.hidden = part.dataset.for !== shown;
}

export function counted(count: number | string, one: string, many: string): string {
  return `${BigInt(count).toLocaleString("en")} ${String(count) === "1" ? one : many}`;
}

/** A message of the core as a sentence. */
export function sentence(error: unknown): string {
  const text = messageOf(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export function say(view: string, headline: string, detail: string): void {
  byId(`${view}-headline`).textContent = headline;
  byId(`${view}-detail`).textContent = detail;
}

export function notify(message: string): void {
  const notice = byId("notice");
  if (notice.textContent !== message) notice.textContent = message;
}
