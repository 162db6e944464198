/** A board from a picture: the grid that was found, what its colours mean, and corrections. */

import { ask, type Colours, type Grid, type Lights } from "../core";
import { byId, element, fill, onClick, resize, sentence, watch } from "../dom";
import { board } from "../initial";
import type { Store } from "../items/store";
import { t } from "../language";
import { Solver } from "../solver";
import { Board } from "./board";
import { CLASSIC, hasSquareCells } from "./games";
import { Photo, type Point } from "./photo";
import { folded, table } from "./tables";
import { ruleInWords } from "./wording";

const NOTHING_SEEN: Colours = {
  colours: [],
  cells: [],
  doubtful: [],
  middles: [],
  lines: [],
  isLitSure: false,
};
const MAX_SIDE = 100;
const MAX_COLOURS = 8;

function swatch(colour: number[] | undefined): HTMLElement {
  const made = element("span", { className: "swatch" });
  if (colour) made.style.background = `rgb(${colour.join()})`;
  return made;
}

export class PictureDialog {
  private readonly dialog = byId<HTMLDialogElement>("picture");
  private readonly photo = new Photo(
    (corner, to) => this.look({ corners: this.grid.corners.with(corner, to) as Grid["corners"] }),
    (corners) => void this.find(corners),
  );
  private pixels: ImageData | undefined;
  private readonly board = new Board(byId("picture-board"), (cell) => this.correct(cell));
  private grid!: Grid;
  private seen = NOTHING_SEEN;
  /** How many colours the user says there are. */
  private count: number | null = null;
  /** The state that each colour stands for. `null` is a hole. */
  private meanings: (number | null)[] = [];
  private corrections = new Map<number, number>();
  private goal = 0;
  /** Whether a grid was found, or the user has placed one. */
  private isPlaced = false;

  private readonly solver = new Solver();
  /** The game that was in view, whose rule and number of states the new board takes. */
  private game = CLASSIC;

  constructor(private readonly store: Store) {
    this.dialog.onclose = () => this.dialog.open || this.solver.cancel();
    for (const button of this.dialog.querySelectorAll<HTMLElement>("[data-resizes]")) {
      const { resizes, by } = button.dataset as { resizes: "rows" | "columns"; by: string };
      button.onclick = () => this.set(resizes, this.grid[resizes] + Number(by));
    }
    for (const button of this.dialog.querySelectorAll<HTMLElement>("[data-area]"))
      button.onclick = () => this.findIn(button.dataset.area?.split(" ").map(Number) ?? []);
    watch(this.dialog, "change", (name, value) =>
      this.set(name, value === "" ? null : Number(value)),
    );
    onClick("cancel-picture", () => this.dialog.close());
    onClick("use-picture", () => {
      this.dialog.close();
      store.add(board(this.puzzle(), "follow"));
    });
  }

  async open(file: File): Promise<void> {
    this.pixels = await this.photo.load(file);
    const { kind, data } = this.store.shown;
    this.game = kind === "lights" && hasSquareCells(data.puzzle) ? data.puzzle : CLASSIC;
    this.goal = 0;
    const found = this.find(null);
    this.dialog.showModal();
    await found;
  }

  /** Looks in a part of the picture, whose edges are given as shares of its width and height. */
  private findIn([left = 0, top = 0, right = 1, bottom = 1]: number[]): void {
    const { width = 0, height = 0 } = this.pixels ?? {};
    void this.find([
      [left * width, top * height],
      [right * width, bottom * height],
    ]);
  }

  private async find(within: [Point, Point] | null): Promise<void> {
    this.photo.draw(undefined, []);
    this.photo.mark([], [], 0);
    this.dialog.dataset.stage = "looking";
    byId<HTMLButtonElement>("use-picture").disabled = true;
    byId("picture-result").textContent = t("Looking for a grid…");
    const grid = await this.solver.run("grid", { within }, { picture: this.pixels });
    if (!grid) return;
    [this.grid, this.count, this.meanings] = [grid, null, []];
    this.isPlaced = grid.isFound;
    this.corrections.clear();
    this.look({});
  }

  private set(name: string, value: number | null): void {
    if (name === "rows" || name === "columns")
      return this.look({ [name]: Math.min(Math.max(Math.round(value ?? 1), 1), MAX_SIDE) });
    if (name === "count") {
      this.count = value;
      return this.look({});
    }
    if (name === "lit") this.meanings = this.meanings.map((_, colour) => Number(colour === value));
    else if (name === "goal") this.goal = value ?? 0;
    else this.meanings[Number(name.replace("colour", ""))] = value;
    this.draw();
  }

  /** Reads the cells anew, unless the corners would cross. */
  private look(change: Partial<Grid>): void {
    const grid = { ...this.grid, ...change };
    try {
      this.seen = ask("colours", { grid, count: this.count });
      // More colours than the game has states are shades of its states, unless the user says otherwise.
      if (this.count === null && this.seen.colours.length > this.game.states)
        this.seen = ask("colours", { grid, count: Math.min(this.game.states, MAX_COLOURS) });
    } catch (error) {
      byId("picture-result").textContent = sentence(error);
      return;
    }
    if (grid.rows !== this.grid.rows || grid.columns !== this.grid.columns)
      this.corrections.clear();
    this.isPlaced ||= Object.keys(change).length > 0;
    this.grid = grid;
    // Nobody asks about a board that is all dark, so a lone colour is lit.
    const { colours } = this.seen;
    if (this.meanings.length !== colours.length)
      this.meanings = colours.map((_, colour) => (colours.length === 1 ? 1 : colour));
    this.draw();
  }

  private puzzle(): Lights {
    const { rows, columns } = this.grid;
    const states = Math.max(this.game.states - 1, ...this.meanings.map(Number)) + 1;
    const cells = this.seen.cells.map(
      (colour, cell) => this.corrections.get(cell) ?? this.meanings[colour] ?? null,
    );
    const goal = this.goal % states;
    const target = goal === 0 ? "off" : goal === 1 ? "on" : "own";
    const { rule, wrap } = this.game;
    return {
      ...CLASSIC,
      rule,
      wrap,
      rows,
      columns,
      states,
      cells: folded(
        cells.map((cell) => cell && cell % states),
        columns,
      ),
      target,
      goal: table(rows, columns, () => goal),
    };
  }

  private correct(cell: number): void {
    const { cells, states } = this.puzzle();
    this.corrections.set(cell, ((cells.flat()[cell] ?? -1) + 1) % states);
    this.draw();
  }

  private draw(): void {
    const { grid, seen, meanings, count } = this;
    const puzzle = this.puzzle();
    const cells = puzzle.cells.flat();
    const slips = cells.map((_, cell) =>
      Number(seen.doubtful.includes(cell) && !this.corrections.has(cell)),
    );
    const middlesOf = (marks: (number | null)[]): Point[] =>
      seen.middles.filter((_, cell) => marks[cell]);
    const [[left, top], [right, topRight]] = grid.corners;
    this.photo.draw(grid, seen.lines);
    this.photo.mark(
      middlesOf(cells),
      middlesOf(slips),
      Math.hypot(right - left, topRight - top) / grid.columns,
    );
    this.board.draw(
      {
        ...puzzle,
        cells,
        canPress: cells.map(() => true),
        indents: [],
        goal: [],
        showsHoles: true,
      },
      { slips },
    );
    this.paint(cells);
    this.drawMeanings();
    this.drawQuestion(puzzle.states);
    this.drawGoals(puzzle.states);
    const colours = Object.fromEntries(
      meanings.map((state, colour) => [`colour${colour}`, state ?? ""]),
    );
    fill(this.dialog, {
      ...grid,
      ...colours,
      count: count ?? "",
      lit: meanings.indexOf(1),
      goal: this.goal % puzzle.states,
    });
    this.dialog.dataset.stage = this.isPlaced ? "placed" : "open";
    byId<HTMLButtonElement>("use-picture").disabled = !this.isPlaced;
    const advice = grid.isFound
      ? t("Does this match your picture? Tap any light that is wrong.")
      : t("No grid was found. Drag a box round the board, or move the corners and give its size.");
    const doubt = slips.includes(1) && t("Check each light that has a question mark.");
    byId("picture-result").textContent = [advice, doubt, ruleInWords(puzzle)]
      .filter(Boolean)
      .join(" ");
  }

  /** Gives each light the colour that its state has in the picture. */
  private paint(cells: (number | null)[]): void {
    byId("picture-board")
      .querySelectorAll<HTMLElement>(".cell")
      .forEach(({ style }, cell) => {
        const colour = this.seen.colours[this.meanings.indexOf(cells[cell] ?? -1)];
        style.background = colour ? `rgb(${colour.join()})` : "";
      });
  }

  private drawQuestion(states: number): void {
    const { colours, isLitSure } = this.seen;
    const make = (): HTMLElement =>
      element("label", {}, swatch(undefined), element("input", { type: "radio", name: "lit" }), "");
    const answers =
      colours.length === 1 ? [t("All are lit"), t("None is lit")] : [t("First"), t("Second")];
    resize(byId("lit-colours"), 2, make).forEach((label, colour) => {
      label.firstChild?.replaceWith(swatch(colours[colour] ?? colours[0]));
      label.lastChild?.replaceWith(answers[colour] ?? "");
      label
        .querySelector("input")
        ?.setAttribute("value", String(colour < colours.length ? colour : -1));
    });
    byId("lit-question").hidden = colours.length > 2 || states > 2;
    byId("lit-question").classList.toggle("doubt", !isLitSure);
    byId("lit-doubt").hidden = isLitSure;
  }

  private drawMeanings(): void {
    const { colours } = this.seen;
    const make = (colour: number): HTMLElement =>
      element(
        "label",
        { className: "check" },
        swatch(undefined),
        element("select", { name: `colour${colour}`, ariaLabel: t("Colour {0} is", colour + 1) }),
      );
    const option = (index: number): HTMLElement =>
      index === 0
        ? new Option(t("no light"), "")
        : new Option(t("state {0}", index - 1), String(index - 1));
    resize(byId("meanings"), colours.length, make).forEach((label, colour) => {
      label.firstChild?.replaceWith(swatch(colours[colour]));
      resize(
        label.lastChild as HTMLElement,
        Math.max(Math.min(this.game.states, MAX_COLOURS), colours.length) + 1,
        option,
      );
    });
  }

  private drawGoals(states: number): void {
    const make = (state: number): HTMLElement =>
      element(
        "label",
        {},
        swatch(undefined),
        element("input", { type: "radio", name: "goal", value: String(state) }),
        t("All {0}", state),
      );
    resize(byId("goals"), states, make).forEach((label, state) =>
      label.firstChild?.replaceWith(swatch(this.seen.colours[this.meanings.indexOf(state)])),
    );
  }
}
