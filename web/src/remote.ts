/** The remote: click keys to break them, and see the keys to press. */

import { ask, type Remote, type Route } from "./core";
import { byId, counted, element, fill, say, sentence, watch } from "./dom";
import type { Solver } from "./solver";
import type { View } from "./view";

const KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "down", "0", "up"];
const FACES: Record<string, string> = { up: "+", down: "−" };
const MAX_DRAWN_KEYS = 40;

export class RemoteView implements View {
  state: Remote = {
    target: "5457",
    from: "100",
    broken: ["6", "7", "8"],
    min: "",
    max: "",
    channels: "",
    width: "",
    wrap: false,
    confirm: false,
  };
  private readonly keys = new Map(KEYS.map((key) => [key, this.makeKey(key)]));

  constructor(
    private readonly solver: Solver,
    private readonly changed: () => void,
  ) {
    byId("keypad").append(...this.keys.values());
    watch(byId("remote"), "input", (name, value) => this.update({ [name]: value }));
  }

  load(state: unknown): void {
    this.state = ask("checkRemote", { state });
  }

  show(): void {
    fill(byId("remote"), this.state);
    for (const [key, button] of this.keys)
      button.ariaPressed = String(this.state.broken.includes(key));
    this.solver.run("remote", { state: this.state }).then(
      (route) => route && this.draw(route),
      (error) => {
        say("remote", "Check the settings", sentence(error));
        byId("route").replaceChildren();
      },
    );
  }

  private update(change: Partial<Remote>): void {
    this.state = { ...this.state, ...change };
    this.show();
    this.changed();
  }

  private makeKey(key: string): HTMLButtonElement {
    const onclick = (): void => {
      const { broken } = this.state;
      this.update({
        broken: broken.includes(key) ? broken.filter((other) => other !== key) : [...broken, key],
      });
    };
    return element(
      "button",
      { type: "button", ariaLabel: `Key ${key} is broken`, onclick },
      FACES[key] ?? key,
    );
  }

  private draw({ presses, digits, steps, direction, words, reason }: Route): void {
    if (presses === null) say("remote", "Unreachable", sentence(reason));
    else say("remote", counted(presses, "press", "presses"), `Press ${words}.`);

    const faces = [...(digits ?? "")];
    if (digits && this.state.confirm) faces.push("OK");
    const keys: HTMLElement[] = faces.map((face) => element("kbd", {}, face));
    if (direction) {
      keys.push(
        element("kbd", { className: "step" }, FACES[direction] ?? ""),
        element("span", {}, `× ${steps}`),
      );
    }
    byId("route").replaceChildren(...(keys.length <= MAX_DRAWN_KEYS ? keys : []));
  }
}
