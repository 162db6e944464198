/** The ways in for a board from elsewhere: buttons, the clipboard, and dropping. */

import type { Paste } from "../core";
import { byId, notifyOf, onClick } from "../dom";
import { NO_PASTE } from "../initial";
import type { Store } from "../items/store";
import { t } from "../language";
import { load } from "../modules";
import { PasteDialog } from "./paste";
import { PictureDialog } from "./picture";

const MAX_TEXT_BYTES = 2_000_000;

/** Unlike `file.text()`, this knows UTF-16, which Excel and PowerShell write. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(t("the browser cannot read this file")));
    reader.readAsText(file);
  });
}

/** Returns the function that opens the Paste dialog with a text from the list. */
export function offerImports(store: Store): (paste: Paste) => void {
  const [paste, picture] = [new PasteDialog(store), new PictureDialog(store)];
  const openText = (text: string): void => paste.open({ ...NO_PASTE, text });
  const open = async (file: File): Promise<void> => {
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    await load("whole");
    if (file.type.startsWith("image/") && !file.type.includes("portable")) await picture.open(file);
    else if (file.size <= MAX_TEXT_BYTES) openText(await textOf(file));
    else throw new Error(t("this is too long for the page; the command line takes larger puzzles"));
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const isForField = (event.target as Element).matches?.("input:not([type=radio]), textarea");
    // A spreadsheet copies its cells both as text and as a picture.
    if (file && !(text && event.type === "paste" && text.includes("\t")))
      open(file).catch(notifyOf);
    else if (text && !isForField && store.shown.kind === "lights") openText(text);
    else return;
    event.preventDefault();
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());

  const chooser = byId<HTMLInputElement>("picture-file");
  onClick("open-paste", () => openText(""));
  onClick("open-picture", () => chooser.click());
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) open(file).catch(notifyOf);
    chooser.value = "";
  };
  return (kept) => paste.open(kept);
}
