/** Starts the page, switches between its views, and keeps the URL in step. */

import start from "../generated/core";
import { messageOf } from "./core";
import { DisplayView } from "./display/view";
import { byId, notify } from "./dom";
import { LightsView } from "./lights/view";
import { decode, encode } from "./link";
import { RemoteView } from "./remote";
import { Solver } from "./solver";
import type { View } from "./view";

/** Browsers limit how often the URL may change. */
const SAVE_AFTER_MS = 120;
const COPIED_FOR_MS = 2000;

function run(solver: Solver): void {
  const views = new Map<string, View>([
    ["lights", new LightsView(solver, changed)],
    ["display", new DisplayView(solver, changed)],
    ["remote", new RemoteView(solver, changed)],
  ]);
  const tabs = document.querySelectorAll<HTMLElement>("[data-view]");
  let current = "lights";
  let saving: number | undefined;

  function save(): void {
    history.replaceState(
      null,
      "",
      `#${encode({ view: current, state: views.get(current)?.state })}`,
    );
  }

  function changed(): void {
    notify("");
    clearTimeout(saving);
    saving = window.setTimeout(save, SAVE_AFTER_MS);
  }

  function show(name: string): void {
    current = name;
    for (const tab of tabs) tab.ariaCurrent = tab.dataset.view === name ? "page" : null;
    for (const other of views.keys()) byId(other).hidden = other !== name;
    views.get(name)?.show();
  }

  function follow(): boolean {
    if (location.hash.length <= 1) return false;
    try {
      const { view, state } = decode(location.hash.slice(1));
      const target = views.get(view);
      if (!target) throw new Error("it names no puzzle of this page");
      target.load(state);
      notify("");
      show(view);
      return true;
    } catch (error) {
      notify(`This link cannot be opened: ${messageOf(error)}. The puzzle below is unchanged.`);
      return false;
    }
  }

  for (const tab of tabs) {
    tab.onclick = () => {
      show(tab.dataset.view ?? current);
      changed();
    };
  }
  const copy = byId("copy-link");
  copy.onclick = async () => {
    save();
    try {
      await navigator.clipboard.writeText(location.href);
      copy.textContent = "Copied";
      setTimeout(() => (copy.textContent = "Copy link"), COPIED_FOR_MS);
    } catch {
      notify("The browser would not copy the link. It is in the address bar.");
    }
  };
  addEventListener("submit", (event) => event.preventDefault());
  addEventListener("hashchange", follow);
  if (!follow()) show(current);
}

try {
  const module = await WebAssembly.compile(await (await fetch("core_bg.wasm")).arrayBuffer());
  await start({ module_or_path: module });
  run(new Solver(module));
} catch (error) {
  notify(`The solver could not start: ${messageOf(error)}. It needs a current browser.`);
}
