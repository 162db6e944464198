/** English or Korean. The source is in English, and `korean.ts` has each of its texts. */

import { KOREAN } from "./korean";

export type Text = keyof typeof KOREAN;

const KEY = "fewest.language";
const TRANSLATED_ATTRIBUTES = ["aria-label", "title", "placeholder"];

function chosen(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export const language = (chosen() ?? navigator.language).startsWith("ko") ? "ko" : "en";
export const dictionary: Record<string, string> = language === "ko" ? KOREAN : {};

/** A text in the user's language, with the values in place of {0}, {1} and so on. */
export function t(text: Text, ...values: (string | number)[]): string {
  return (dictionary[text] ?? text).replace(/\{(\d)\}/g, (_, index) =>
    String(values[Number(index)]),
  );
}

/** A number with its noun, as in "1 press" and "1,200 presses". */
export function counted(count: number | string, one: string, many: Text): string {
  const number = BigInt(count).toLocaleString("en");
  return number === "1" && language === "en" ? `1 ${one}` : t(many, number);
}

/** Translates the document as it was written, before any of the user's own text is in it. */
export function translateDocument(): void {
  document.documentElement.lang = language;
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode())
    node.nodeValue =
      dictionary[node.nodeValue?.trim().replace(/\s+/g, " ") ?? ""] ?? node.nodeValue;
  for (const name of TRANSLATED_ATTRIBUTES)
    for (const element of document.querySelectorAll(`[${name}]`)) {
      const english = element.getAttribute(name) ?? "";
      element.setAttribute(name, dictionary[english] ?? english);
    }
}

/** Every item and its undo outlast the reload. It throws if the browser forbids storage. */
export function switchLanguage(): void {
  localStorage.setItem(KEY, language === "ko" ? "en" : "ko");
  location.reload();
}
