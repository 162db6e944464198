/** Starts the page, and draws whichever view the store names. */

import { initSync } from "../generated/core";
import { Address } from "./address";
import { copyButton } from "./copy";
import { messageOf, type State, type ViewName } from "./core";
import { displayView } from "./display/view";
import { byId, notify, onClick } from "./dom";
import { INITIAL } from "./initial";
import { lightsView } from "./lights/view";
import { remoteView } from "./remote";
import { Solver } from "./solver";
import { keep, load } from "./storage";
import { Store } from "./store";

function showViews(store: Store, module: WebAssembly.Module): void {
  const views = {
    lights: lightsView(store, new Solver(module), new Solver(module)),
    display: displayView(store, new Solver(module)),
    remote: remoteView(store, new Solver(module)),
  };
  const draw = (before?: State): void => {
    const { view } = store.state;
    for (const name of Object.keys(views)) {
      byId(name).hidden = name !== view;
      byId(`${name}-tab`).ariaCurrent = name === view ? "page" : null;
    }
    byId("undo").ariaDisabled = String(store.timeline.past.length === 0);
    byId("redo").ariaDisabled = String(store.timeline.future.length === 0);
    if (before?.view !== view || before[view] !== store.state[view]) views[view]();
  };
  for (const name of Object.keys(views))
    onClick(`${name}-tab`, () => store.visit(name as ViewName));
  store.listen(draw);
  draw();
}

function offerHistory(store: Store): void {
  onClick("undo", () => store.undo());
  onClick("redo", () => store.redo());
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).matches(
      "dialog *, input:not([type=radio], [type=checkbox])",
    );
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) store.undo();
    else store.redo();
  });
}

async function loadCore(): Promise<WebAssembly.Module> {
  if (location.protocol === "file:")
    throw new Error(
      "browsers do not let a page that is opened from disk load its solver. Put its folder on a web server, or run “python -m http.server” in it",
    );
  const url = new URL("core_bg.wasm", document.querySelector("script")?.src);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || response.headers.get("content-type")?.includes("html"))
    throw new Error(
      `its solver, ${url.pathname}, is missing or did not load. Reload, or check that the whole folder was copied`,
    );
  return WebAssembly.compile(await response.arrayBuffer()).catch(() => {
    throw new Error("its solver is damaged, or this browser is too old for WebAssembly SIMD");
  });
}

async function start(): Promise<void> {
  const module = await loadCore();
  initSync({ module });
  const ofThisTab = load("sessionStorage");
  const store = new Store(
    ofThisTab ?? load("localStorage") ?? { past: [], present: INITIAL, future: [] },
  );
  const address = new Address(store);
  // After a reload the tab's own state is newer than its address.
  if (!ofThisTab || !history.state) address.follow();
  keep(store);
  showViews(store, module);
  offerHistory(store);
  copyButton(byId("copy-link"), () => address.link(), "The link is in the address bar.");
  addEventListener("submit", (event) => event.preventDefault());
  // These come before the change that a message may be about, where a click comes after it.
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => notify(""), true);
  // Only a secure page has service workers, and the page works without.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

start().catch((error) => notify(`The page cannot start: ${messageOf(error)}.`));
