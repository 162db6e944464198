/** The remote: click keys to break them, and see the keys to press. */

import type { Journey } from "./core";
import { byId, element, fill, say, sentence, watch } from "./dom";
import type { Store } from "./items/store";
import { counted, t } from "./language";
import { Solver } from "./solver";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "down", "0", "up"];
const FACES: Record<string, string> = { up: "+", down: "−" };
const MAX_DRAWN_KEYS = 9;

function drawJourney(journey: Journey, confirms: boolean): void {
  if (journey.kind === "unreachable") return drawRefusal(t("Unreachable"), journey.reason);
  const { presses, digits, steps, up, words } = journey;
  say("remote", [counted(presses, "press", "{0} presses"), t("Press {0}.", words)]);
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
export function remoteView(store: Store): () => void {
  const solver = new Solver();
  const toggle = (key: string): void => {
    const { broken } = store.data("remote");
    const others = broken.filter((other) => other !== key);
    store.change("remote", { broken: broken.includes(key) ? others : [...broken, key] });
  };
  const button = (key: string): HTMLButtonElement =>
    element(
      "button",
      {
        type: "button",
        ariaLabel: t("Key {0} is broken", key === "up" || key === "down" ? t(key) : key),
        onclick: () => toggle(key),
      },
      FACES[key] ?? key,
    );
  const keys = new Map(KEYS.map((key) => [key, button(key)]));
  byId("keypad").append(...keys.values());
  watch(byId("remote"), "input", (name, value, field) =>
    store.change("remote", { [name]: value }, { field }),
  );

  return () => {
    const remote = store.data("remote");
    fill(byId("remote"), remote);
    for (const [key, button] of keys) button.ariaPressed = String(remote.broken.includes(key));
    byId("remote-answer").ariaBusy = "true";
    solver.run("remote", remote).then(
      (journey) => journey && drawJourney(journey, remote.confirm),
      (error) => drawRefusal(t("Check the settings"), error),
    );
  };
}
