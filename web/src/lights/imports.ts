/** The ways in for a board from elsewhere: buttons, the clipboard, and dropping. */

import type { Lights } from "../core";
import { byId, notify, onClick, sentence } from "../dom";
import type { Solver } from "../solver";
import type { Store } from "../store";
import { PasteDialog } from "./paste";
import { PictureDialog } from "./picture";

const MAX_TEXT_BYTES = 2_000_000;

/** Unlike `file.text()`, this knows UTF-16, which Excel and PowerShell write. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("the browser cannot read this file"));
    reader.readAsText(file);
  });
}

export function offerImports(store: Store, helper: Solver, take: (puzzle: Lights) => void): void {
  const [paste, picture] = [
    new PasteDialog(store, helper, take),
    new PictureDialog(store, helper, take),
  ];
  const open = async (file: File): Promise<void> => {
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    store.visit("lights");
    if (file.type.startsWith("image/") && !file.type.includes("portable")) await picture.open(file);
    else if (file.size <= MAX_TEXT_BYTES) paste.open(await textOf(file));
    else throw new Error("this is too long for the page; the command line takes larger puzzles");
  };
  const receive = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const isForField = (event.target as Element).matches?.("input:not([type=radio]), textarea");
    // A spreadsheet copies its cells both as text and as a picture.
    if (file && !(text && event.type === "paste" && text.includes("\t")))
      open(file).catch((error) => notify(sentence(error)));
    else if (text && !isForField && store.state.view === "lights") paste.open(text);
    else return;
    event.preventDefault();
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());

  const chooser = byId<HTMLInputElement>("picture-file");
  onClick("open-paste", () => paste.open());
  onClick("open-picture", () => chooser.click());
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    if (file) open(file).catch((error) => notify(sentence(error)));
    chooser.value = "";
  };
}
