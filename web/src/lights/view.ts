/** Lights Out: a board to play and edit, whose answer stays current. */

import { ask, type Certificate, type Lights, type Plan } from "../core";
import { byId, notify, say, sentence, watch } from "../dom";
import type { Solver } from "../solver";
import type { View } from "../view";
import { Board } from "./board";
import { CLASSIC, drawSettings, withSetting } from "./settings";
import { drawWiring, withWire } from "./wiring";
import { describe, nameOf } from "./wording";

/** A short first search gives a plan to keep if the long one is stopped. */
const FIRST_SEARCH_SECONDS = 0.3;
/** Quicker answers never show that they were being worked on. */
const BUSY_AFTER_MS = 150;
/** Pastes are read on the main thread. */
const MAX_PASTED_CHARACTERS = 2_000_000;

export class LightsView implements View {
  state = CLASSIC;
  private answer: Plan | Certificate | undefined;
  private hint: number | undefined;
  /** Stands for the latest job. Older ones find it changed, and keep quiet. */
  private job = {};
  private readonly showPresses = byId<HTMLInputElement>("show-presses");
  private readonly board = new Board(
    (cell) => this.update(() => this.clicked(cell)),
    (button) => this.update(() => this.pressed(button)),
  );

  constructor(
    private readonly solver: Solver,
    private readonly changed: () => void,
  ) {
    watch(byId("game"), "change", (name, value) =>
      this.update(() => withSetting(this.state, name, value)),
    );
    for (const [id, state] of [
      ["all-off", 0],
      ["all-on", 1],
    ] as const) {
      byId(id).onclick = () =>
        this.update(() => ({
          ...this.state,
          cells: this.state.cells.map((cell) => (cell === null ? null : state)),
        }));
    }
    byId("paste").onsubmit = () => this.replace(() => this.pasted());
    byId("new-puzzle").onsubmit = () => void this.work("Making a puzzle…", () => this.generate());
    byId("stop").onclick = () => this.solver.stop();
    byId("hint").onclick = () => this.giveHint();
    this.showPresses.onchange = () => this.drawAnswer();
  }

  load(state: unknown): void {
    this.state = ask("checkLights", { state });
  }

  show(): void {
    this.answer = this.hint = undefined;
    drawSettings(this.state);
    drawWiring(this.state, (button, light) =>
      this.update(() => withWire(this.state, button, light)),
    );
    this.drawAnswer();
    void this.work("Solving…", () => this.solve());
  }

  /** Takes the new puzzle if the core does. Otherwise says why not, and keeps the old one. */
  private update(make: () => Lights): void {
    try {
      this.load(make());
      this.show();
      this.changed();
    } catch (error) {
      drawSettings(this.state);
      notify(`${sentence(error)} The puzzle is unchanged.`);
    }
  }

  /** Updates from a control that may be far below the board, and brings the answer into view. */
  private replace(make: () => Lights): void {
    const before = this.state;
    this.update(make);
    if (this.state !== before) byId("lights-headline").scrollIntoView({ block: "nearest" });
  }

  private pressed(button: number): Lights {
    return ask("press", { state: this.state, button });
  }

  private clicked(cell: number): Lights {
    const { cells, states, isGrid } = this.state;
    const tool = isGrid ? new FormData(byId<HTMLFormElement>("tools")).get("tool") : "edit";
    if (tool === "play") return this.pressed(cell);
    if (tool === "hole" && this.state.buttons)
      throw new Error("a board with its own wiring cannot have holes");
    const state = cells[cell] ?? null;
    const next = state === null ? 0 : tool === "hole" ? null : (state + 1) % states;
    return { ...this.state, cells: cells.with(cell, next) };
  }

  private pasted(): Lights {
    const text = byId<HTMLTextAreaElement>("pasted").value;
    if (text.length > MAX_PASTED_CHARACTERS)
      throw new Error("this is too long for the page; the command line takes larger puzzles");
    return ask("read", {
      state: this.state,
      text,
      lit: byId<HTMLInputElement>("lit-symbols").value.trim(),
    });
  }

  private async solve(): Promise<void> {
    const { state, job } = this;
    const bar = byId<HTMLProgressElement>("progress");
    for (const seconds of [FIRST_SEARCH_SECONDS, undefined]) {
      const answer = await this.solver.run(
        "solve",
        { state, seconds },
        (fraction) => (bar.value = fraction),
      );
      if (job !== this.job) return;
      if (!answer)
        return this.answer
          ? undefined
          : say("lights", "Stopped", "Change the board to start again.");
      this.answer = answer;
      this.drawAnswer();
      if (answer.kind !== "bestSoFar") return;
    }
  }

  private async generate(): Promise<void> {
    const presses = byId<HTMLInputElement>("difficulty").valueAsNumber;
    const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    const made = await this.solver.run("generate", { state: this.state, presses, seed });
    if (made) this.replace(() => made);
  }

  /** Runs a job with the progress bar and the Stop button. */
  private async work(headline: string, run: () => Promise<void>): Promise<void> {
    const job = (this.job = {});
    const working = byId("working");
    byId("progress").removeAttribute("value");
    const timer = setTimeout(() => {
      if (job !== this.job) return;
      working.hidden = false;
      if (!this.answer) say("lights", headline, "");
    }, BUSY_AFTER_MS);
    await run().catch((error) => notify(sentence(error)));
    clearTimeout(timer);
    if (job !== this.job) return;
    if (working.contains(document.activeElement)) byId("hint").focus();
    working.hidden = true;
  }

  private giveHint(): void {
    if (!this.answer || this.answer.kind === "unsolvable" || this.answer.presses === 0) return;
    this.hint = this.answer.marks.findIndex(Boolean);
    this.drawAnswer();
  }

  private drawAnswer(): void {
    const { state, answer, hint } = this;
    const showsPresses = this.showPresses.checked;
    const marks =
      answer?.kind === "unsolvable"
        ? { weights: answer.marks }
        : { presses: showsPresses ? answer?.marks : undefined, hint };
    this.board.draw(state, marks);
    if (!answer) return;
    const [headline, detail] = describe(answer, state, showsPresses);
    say("lights", headline, hint === undefined ? detail : `Next, press ${nameOf(hint, state)}.`);
  }
}
