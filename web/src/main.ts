/** Starts the page, and draws whichever item is in view. */

import { Address } from "./address";
import { copyButton } from "./copy";
import { messageOf } from "./core";
import { displayView } from "./display/view";
import { byId, notify, onClick, sentence } from "./dom";
import { EXAMPLES } from "./initial";
import type { ViewName } from "./items/content";
import { convertEarlier } from "./items/earlier";
import { itemList } from "./items/list";
import { Store, type Item } from "./items/store";
import { dictionary, language, switchLanguage, t, translateDocument } from "./language";
import { offerImports } from "./lights/imports";
import { lightsView } from "./lights/view";
import { load } from "./modules";
import { remoteView } from "./remote";

function showViews(store: Store): void {
  const views = {
    lights: lightsView(store),
    display: displayView(store),
    remote: remoteView(store),
  };
  const drawList = itemList(store, offerImports(store));
  let drawn: Item | undefined;
  const draw = (): void => {
    const { shown } = store;
    for (const name of Object.keys(views)) {
      byId(name).hidden = name !== shown.kind;
      byId(`${name}-tab`).ariaCurrent = name === shown.kind ? "page" : null;
    }
    byId("undo").ariaDisabled = String(!store.canUndo);
    byId("redo").ariaDisabled = String(shown.future.length === 0);
    drawList();
    if (shown.id === drawn?.id && shown.data === drawn.data) return;
    drawn = shown;
    views[shown.kind]();
  };
  for (const name of Object.keys(views) as ViewName[])
    onClick(`${name}-tab`, () => store.showOrAdd(({ kind }) => kind === name, EXAMPLES[name]));
  store.listen(draw);
  draw();
}

function offerUndo(store: Store): void {
  onClick("undo", () => store.undo());
  onClick("redo", () => store.redo());
  addEventListener("keydown", (event) => {
    const isTyping =
      document.querySelector("dialog[open]") !== null ||
      (event.target as Element).matches("input:not([type=radio], [type=checkbox])");
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) store.undo();
    else store.redo();
  });
}

function offerLanguage(): void {
  translateDocument();
  // The core looks its labels up in the page's dictionary.
  Object.assign(globalThis, { translate: (english: string) => dictionary[english] ?? english });
  const [lang, textContent, title] =
    language === "ko" ? ["en", "EN", "English"] : ["ko", "KO", "한국어"];
  Object.assign(byId("language"), { lang, textContent, title });
  onClick("language", () => {
    try {
      switchLanguage();
    } catch {
      notify(t("The browser would not save this choice."));
    }
  });
}

/** A message stays until the user's next action. That begins before a change that may bring a new one. */
function clearNoticeOnAction(): void {
  for (const event of ["pointerdown", "keydown"])
    addEventListener(
      event,
      ({ target }) => byId("notice").contains(target as Node) || notify(""),
      true,
    );
}

async function start(): Promise<void> {
  offerLanguage();
  await load("first");
  const store = new Store(EXAMPLES.lights);
  byId("unreadable").hidden = convertEarlier(store);
  const address = new Address(store);
  showViews(store);
  offerUndo(store);
  copyButton(byId("copy-link"), () => address.link(), t("The link is in the address bar."));
  addEventListener(
    "submit",
    (event) => (event.target as HTMLFormElement).method === "dialog" || event.preventDefault(),
  );
  clearNoticeOnAction();
  // Only a secure page has service workers, and the page works without.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

start().catch((error) => notify(sentence(t("the page cannot start: {0}", messageOf(error)))));
