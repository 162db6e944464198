/** Lights Out: entering a board and following its plan, or playing it. */

import {
  ask,
  type Lights,
  type LightsMode,
  type LightsState,
  type Position,
  type Tool,
} from "../core";
import { byId, fill, notify, onClick, say, sentence, showOnly, watch } from "../dom";
import type { Solver } from "../solver";
import type { Store } from "../store";
import { Board, drawButtons, type Marks } from "./board";
import { edited, filled, remaining, restarted, withMove, withPuzzle } from "./changes";
import { gameOf, withGame } from "./games";
import { offerImports } from "./imports";
import { Busy, FIRST_SEARCH_SECONDS, Search } from "./search";
import { drawSettings, withSetting } from "./settings";
import { folded, visible } from "./tables";
import { drawWiring, withGain } from "./wiring";
import { describe } from "./wording";
import { turnedTo } from "./work";

function marksOf(lights: LightsState): Marks {
  const { mode, outcome, hint, isSettled } = lights;
  // A plan is shown only once its search is over, so it never changes under a finger.
  if (mode !== "follow" || !outcome || !isSettled) return { hint };
  return outcome.kind === "plan"
    ? { presses: remaining(outcome, lights) }
    : { weights: outcome.weights };
}

class LightsView {
  private readonly busy = new Busy();
  private readonly search: Search;
  private readonly board = new Board(byId("board"), (cell) => this.tap(cell));
  /** What the settings last showed. They are left alone while only the answer changes. */
  private drawn: Lights | undefined;

  /** `helper` makes puzzles and hints while `solver` searches. */
  constructor(
    private readonly store: Store,
    solver: Solver,
    private readonly helper: Solver,
  ) {
    this.search = new Search(store, solver, this.busy, () => this.drawWords(this.position));
    offerImports(store, helper, (puzzle) => this.take(puzzle, "follow"));
    byId("paste").onclose = () => this.draw();
    watch(byId("rules"), "change", (name, value) => this.set(name, value));
    watch(byId("lights-stage"), "change", (name, value) => this.choose(name, String(value)));
    onClick("clear", () => this.take(filled(this.lights.puzzle, 0), "enter", false));
    onClick("all-on", () => this.take(filled(this.lights.puzzle, 1)));
    onClick("follow", () => {
      this.enter("follow");
      this.search.stop();
    });
    onClick("edit", () => this.enter("enter"));
    onClick("restart", () => store.change("lights", restarted(this.lights)));
    onClick("search-on", () =>
      store.change("lights", { ...restarted(this.lights), isSettled: false }),
    );
    onClick("hint", () => void this.giveHint().catch((error) => notify(sentence(error))));
    onClick("new-puzzle", () => void this.make(this.lights.puzzle));
  }

  private get lights(): LightsState {
    return this.store.state.lights;
  }

  private get position(): Position {
    return ask("position", { puzzle: this.lights.puzzle, moves: this.lights.moves });
  }

  draw(): void {
    // Each key of a paste changes the state, and a large board is slow to draw.
    if (byId<HTMLDialogElement>("paste").open) return;
    const { lights, position } = this;
    const { mode, puzzle, outcome, tool, difficulty, isSettled } = lights;
    const stage = byId("lights-stage");
    showOnly(stage, "mode", mode);
    fill(stage, { purpose: mode === "play" ? "play" : "enter", game: gameOf(puzzle), tool });
    if (document.activeElement !== byId("difficulty")) fill(stage, { difficulty });
    byId("tools").hidden ||= puzzle.layout !== "grid";
    byId("follow").textContent = outcome?.kind === "unsolvable" ? "Show why" : "Show the presses";
    const isOpen = !outcome || (outcome.kind === "plan" && outcome.lowerBound < outcome.presses);
    byId("search-on").hidden ||= !(isSettled && isOpen);

    const marks = marksOf(lights);
    const showsHoles = position.indents.length === 0 || (mode === "enter" && tool === "hole");
    this.board.draw(
      { ...puzzle, ...position, goal: visible(puzzle).goal.flat(), showsHoles },
      marks,
    );
    drawButtons(puzzle, marks, mode === "enter" ? undefined : (button) => this.press(button));
    this.search.keepUp();
    this.drawWords(position);
    if (puzzle !== this.drawn) this.drawForms();
  }

  private drawWords(position: Position): void {
    const words = describe(this.lights, position, this.search.presses);
    if (words) say("lights", words);
    else byId("lights-answer").ariaBusy = "true";
  }

  private drawForms(): void {
    this.drawn = this.lights.puzzle;
    drawSettings(this.drawn);
    drawWiring(this.drawn, (button, light) =>
      this.take(withGain(this.lights.puzzle, button, light)),
    );
  }

  private refuse(error: unknown): void {
    this.drawn = undefined;
    this.draw();
    notify(`${sentence(error)} The puzzle is unchanged.`);
  }

  /** Takes a new puzzle if the core does. */
  private take(puzzle: Lights, mode?: LightsMode, isVisit = mode !== undefined): void {
    try {
      ask("position", { puzzle, moves: [] });
      this.helper.cancel();
      this.store.change("lights", withPuzzle(this.lights, puzzle, mode), { isVisit });
    } catch (error) {
      this.refuse(error);
    }
  }

  private set(name: string, value: string | boolean): void {
    try {
      this.take(withSetting(this.lights, name, value));
    } catch (error) {
      this.refuse(error);
    }
  }

  private enter(mode: LightsMode): void {
    this.store.change("lights", restarted(this.lights, mode), { isVisit: true });
    // The button that was used is now hidden.
    byId("lights-answer").focus({ preventScroll: true });
  }

  private choose(name: string, value: string): void {
    const { lights } = this;
    if (name === "purpose")
      this.store.change("lights", turnedTo(lights, value as LightsMode), { isVisit: true });
    else if (name === "tool") this.store.amend("lights", { tool: value as Tool });
    else if (name === "difficulty" && byId<HTMLInputElement>(name).checkValidity())
      this.store.amend("lights", { [name]: Number(value) });
    else if (name === "game" && lights.mode === "play")
      void this.make(withGame(lights, value), true);
    else if (name === "game") this.take(withGame(lights, value), "enter");
  }

  private tap(cell: number): void {
    const { mode, puzzle, tool } = this.lights;
    if (mode === "enter")
      this.take(edited(puzzle, cell, puzzle.layout === "grid" ? tool : "light"));
    else if (puzzle.layout !== "wiring") this.press(cell);
  }

  private press(button: number): void {
    const { mode, outcome, isSettled } = this.lights;
    const { canPress, isSolved } = this.position;
    if (mode === "follow" && !isSettled) this.search.stop();
    else if (canPress[button] && !isSolved && (mode === "play" || outcome))
      this.store.change("lights", withMove(this.lights, button));
  }

  private async help<T>(headline: string, job: Promise<T>): Promise<T> {
    try {
      return await this.busy.during(
        job,
        () => this.helper.cancel(),
        () => say("lights", [headline]),
      );
    } finally {
      this.draw();
    }
  }

  /** A game that is picked may have no board of the wanted difficulty, and then takes any. */
  private async make(like: Lights, mayTakeAny = false): Promise<void> {
    if (!mayTakeAny && !byId<HTMLInputElement>("difficulty").reportValidity()) return;
    const { puzzle, difficulty } = this.lights;
    const generate = (presses: number | null): Promise<Lights | undefined> => {
      const request = { like, presses, seed: Math.floor(Math.random() * 2 ** 53) };
      return this.help("Making a puzzle…", this.helper.run("generate", request));
    };
    try {
      const made = await generate(difficulty).catch((error) => {
        if (!mayTakeAny) throw error;
        notify(
          `No board of this game was found that needs ${difficulty} presses, so this is a random one.`,
        );
        return generate(null);
      });
      if (made && puzzle === this.lights.puzzle) this.take(made, "play");
    } catch (error) {
      this.refuse(error);
    }
  }

  private async giveHint(): Promise<void> {
    const { puzzle, moves, hint } = this.lights;
    if (hint !== null) return;
    const cells = folded(this.position.cells, puzzle.columns);
    const request = { puzzle: { ...puzzle, cells }, seconds: FIRST_SEARCH_SECONDS };
    const found = await this.help("Looking for a hint…", this.helper.run("solve", request));
    if (found?.kind !== "plan" || found.presses === 0 || moves !== this.lights.moves) return;
    this.store.change("lights", {
      hint: found.counts.findIndex(Boolean),
      hintsUsed: this.lights.hintsUsed + 1,
    });
  }
}

/** Returns the function that draws it. */
export function lightsView(store: Store, solver: Solver, helper: Solver): () => void {
  const view = new LightsView(store, solver, helper);
  return () => view.draw();
}
