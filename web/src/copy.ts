/** Buttons that copy text. */

import { notify } from "./dom";
import { t } from "./language";

const COPIED_FOR_MS = 2000;

export function copyButton(
  button: HTMLElement,
  text: () => string,
  instead = t("Select it, and copy it yourself."),
): HTMLElement {
  const label = button.textContent;
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text());
    button.textContent = t("Copied");
    setTimeout(() => (button.textContent = label), COPIED_FOR_MS);
  };
  button.onclick = () =>
    void copy().catch(() => notify(`${t("The browser would not copy.")} ${instead}`));
  return button;
}
