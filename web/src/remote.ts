/** The remote: click keys to break them, and see the keys to press. */

import type { Journey } from "./core";
import { byId, counted, element, fill, say, sentence, watch } from "./dom";
import type { Solver } from "./solver";
import type { Store } from "./store";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "down", "0", "up"];
const FACES: Record<string, string> = { up: "+", down: "−" };
const MAX_DRAWN_KEYS = 9;

function drawJourney(journey: Journey, confirms: boolean): void {
  if (journey.kind === "unreachable") return drawRefusal("Unreachable", journey.reason);
  const { presses, digits, steps, up, words } = journey;
  say("remote", [counted(presses, "press", "presses"), `Press ${words}.`]);
  const faces = [...digits, ...(digits && confirms ? ["OK"] : [])];
  const keys: HTMLElement[] = faces.map((face) => element("kbd", {}, face));
  if (steps !== "0")
    keys.push(
      element("kbd", { className: "step" }, up ? "+" : "−"),
      element("span", {}, `× ${steps}`),
    );
  byId("route").replaceChildren(...(keys.length <= MAX_DRAWN_KEYS ? keys : []));
}

function drawRefusal(headline: string, cause: unknown): void {
  say("remote", [headline, sentence(cause)]);
  byId("route").replaceChildren();
}

/** Returns the function that draws it. */
export function remoteView(store: Store, solver: Solver): () => void {
  const toggle = (key: string): void => {
    const { broken } = store.state.remote;
    const others = broken.filter((other) => other !== key);
    store.change("remote", { broken: broken.includes(key) ? others : [...broken, key] });
  };
  const button = (key: string): HTMLButtonElement =>
    element(
      "button",
      { type: "button", ariaLabel: `Key ${key} is broken`, onclick: () => toggle(key) },
      FACES[key] ?? key,
    );
  const keys = new Map(KEYS.map((key) => [key, button(key)]));
  byId("keypad").append(...keys.values());
  watch(byId("remote"), "input", (name, value, field) =>
    store.change("remote", { [name]: value }, { field }),
  );

  return () => {
    const { remote } = store.state;
    fill(byId("remote"), remote);
    for (const [key, button] of keys) button.ariaPressed = String(remote.broken.includes(key));
    byId("remote-answer").ariaBusy = "true";
    solver.run("remote", remote).then(
      (journey) => journey && drawJourney(journey, remote.confirm),
      (error) => drawRefusal("Check the settings", error),
    );
  };
}
