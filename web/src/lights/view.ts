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
import { board, EXAMPLES, UNSOLVED } from "../initial";
import type { Item, Store } from "../items/store";
import { t } from "../language";
import { encode } from "../link";
import { Board, drawButtons, type Marks } from "./board";
import { edited, filled, remaining, restarted, withMove } from "./changes";
import { boardOf, gameOf, type GameName } from "./games";
import { Helper } from "./helper";
import { Busy, Search } from "./search";
import { drawSettings, withSetting } from "./settings";
import { visible } from "./tables";
import { drawWiring, withGain } from "./wiring";
import { describe } from "./wording";

function marksOf(lights: LightsState): Marks {
  const { mode, outcome, nearest, hint, isSettled } = lights;
  // A plan is shown only once its search is over, so it never changes under a finger.
  if (mode !== "follow" || !outcome || !isSettled) return { hint };
  if (outcome.kind === "plan") return { presses: remaining(outcome, lights) };
  return nearest
    ? { presses: remaining(nearest, lights), slips: nearest.slips }
    : { weights: outcome.weights };
}

class LightsView {
  private readonly busy = new Busy();
  private readonly search: Search;
  private readonly helper: Helper;
  private readonly board = new Board(byId("board"), (cell) => this.tap(cell));
  /** What the settings last showed. They are left alone while only the answer changes. */
  private drawn: Lights | undefined;

  constructor(private readonly store: Store) {
    this.search = new Search(store, this.busy, () => this.drawWords(this.position));
    this.helper = new Helper(store, this.busy, () => store.shown.kind === "lights" && this.draw());
    watch(byId("rules"), "change", (name, value) =>
      this.edit((puzzle) => withSetting(puzzle, name, value)),
    );
    watch(byId("lights-stage"), "change", (name, value) => this.choose(name, String(value)));
    onClick("clear", () => this.edit((puzzle) => filled(puzzle, 0), "enter"));
    onClick("all-on", () => this.edit((puzzle) => filled(puzzle, 1)));
    onClick("follow", () => {
      this.enter("follow");
      this.search.stop();
    });
    onClick("edit", () => this.enter("enter"));
    onClick("restart", () => store.change("lights", restarted(this.lights)));
    onClick("search-on", () =>
      store.change("lights", { ...restarted(this.lights), isSettled: false }),
    );
    onClick("new-puzzle", () => this.helper.makeGame(this.lights.puzzle, "exactly"));
  }

  private get lights(): LightsState {
    return this.store.data("lights");
  }

  private get position(): Position {
    return ask("position", { puzzle: this.lights.puzzle, moves: this.lights.moves });
  }

  draw(): void {
    const { lights, position } = this;
    const { mode, puzzle, outcome, nearest, tool, difficulty, isSettled } = lights;
    const stage = byId("lights-stage");
    showOnly(stage, "mode", mode);
    fill(stage, { purpose: mode === "play" ? "play" : "enter", game: gameOf(puzzle), tool });
    if (document.activeElement !== byId("difficulty")) fill(stage, { difficulty });
    byId("tools").hidden ||= puzzle.layout !== "grid";
    byId("follow").textContent =
      outcome?.kind === "unsolvable" ? t("Show why") : t("Show the presses");
    byId("closest").hidden ||= outcome?.kind !== "unsolvable" || nearest !== null;
    byId("restart").hidden ||= !byId("closest").hidden;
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
      this.edit((puzzle) => withGain(puzzle, button, light)),
    );
  }

  /** Changes the puzzle in view, if the core takes the result. */
  private edit(change: (puzzle: Lights) => Lights, mode = this.lights.mode): void {
    try {
      const puzzle = change(this.lights.puzzle);
      ask("position", { puzzle, moves: [] });
      if (puzzle === this.lights.puzzle) return;
      // Other rules make another game, and the one in progress stays in the list.
      if (mode === "play" && this.lights.moves.length > 0) this.store.add(board(puzzle, mode));
      else this.store.change("lights", { ...UNSOLVED, puzzle, mode });
    } catch (error) {
      this.drawForms();
      notify(`${sentence(error)} ${t("The puzzle is unchanged.")}`);
    }
  }

  private enter(mode: LightsMode): void {
    this.store.change("lights", { ...restarted(this.lights, mode), nearest: null });
    // The button that was used is now hidden.
    byId("lights-answer").focus({ preventScroll: true });
  }

  private choose(name: string, value: string): void {
    const { mode, puzzle } = this.lights;
    if (name === "purpose") this.turnTo(value === "play");
    else if (name === "tool")
      this.store.change("lights", { tool: value as Tool }, { isChoice: true });
    else if (name === "difficulty" && byId<HTMLInputElement>(name).checkValidity())
      this.store.change("lights", { [name]: Number(value) }, { isChoice: true });
    else if (name === "game" && mode === "play")
      this.helper.makeGame(boardOf(value as GameName, puzzle), "if possible");
    else if (name === "game") this.store.add(board(boardOf(value as GameName, puzzle)));
  }

  /** Goes to the game of the board in view, or from a game back to the user's latest board. */
  private turnTo(isPlaying: boolean): void {
    const puzzle = visible(this.lights.puzzle);
    const suits = ({ kind, data }: Item): boolean =>
      kind === "lights" &&
      (data.mode === "play") === isPlaying &&
      (!isPlaying || encode(board(data.puzzle)) === encode(board(puzzle)));
    this.store.showOrAdd(suits, isPlaying ? board(puzzle, "play") : EXAMPLES.lights);
  }

  private tap(cell: number): void {
    const { mode, puzzle, tool } = this.lights;
    if (mode === "enter")
      this.edit(() => edited(puzzle, cell, puzzle.layout === "grid" ? tool : "light"));
    else if (puzzle.layout !== "wiring") this.press(cell);
  }

  private press(button: number): void {
    const { mode, outcome, isSettled } = this.lights;
    const { canPress, isSolved } = this.position;
    if (mode === "follow" && !isSettled) this.search.stop();
    else if (canPress[button] && !isSolved && (mode === "play" || outcome))
      this.store.change("lights", withMove(this.lights, button));
  }
}

/** Returns the function that draws it. */
export function lightsView(store: Store): () => void {
  const view = new LightsView(store);
  return () => view.draw();
}
