/** A board from a picture: the grid that was found, what its colours mean, and corrections. */

import { ask, type Colours, type Grid, type Lights } from "../core";
import { byId, element, fill, onClick, resize, sentence, watch } from "../dom";
import { Board } from "./board";
import { CLASSIC } from "./games";
import { Photo } from "./photo";
import { folded, table } from "./tables";

function swatch(colour: number[] | undefined): HTMLElement {
  const made = element("span", { className: "swatch" });
  if (colour) made.style.background = `rgb(${colour.join()})`;
  return made;
}

export class PictureDialog {
  private readonly dialog = byId<HTMLDialogElement>("picture");
  private readonly photo = new Photo((corner, to) =>
    this.look({ corners: this.grid.corners.with(corner, to) as Grid["corners"] }),
  );
  private readonly board = new Board(byId("picture-board"), (cell) => this.correct(cell));
  private grid!: Grid;
  private seen: Colours = { colours: [], cells: [], lines: [] };
  /** How many colours the user says there are. */
  private count: number | null = null;
  /** The state that each colour stands for. `null` is a hole. */
  private meanings: (number | null)[] = [];
  private corrections = new Map<number, number>();
  private goal = 0;

  constructor(take: (puzzle: Lights) => void) {
    watch(this.dialog, "change", (name, value) =>
      this.set(name, value === "" ? null : Number(value)),
    );
    onClick("cancel-picture", () => this.dialog.close());
    onClick("use-picture", () => {
      this.dialog.close();
      take(this.puzzle());
    });
  }

  async open(file: File): Promise<void> {
    await this.photo.load(file);
    [this.count, this.goal, this.meanings] = [null, 0, []];
    this.grid = ask("grid", {});
    this.look({});
    this.dialog.showModal();
  }

  private set(name: string, value: number | null): void {
    if (name === "rows" || name === "columns")
      return this.look({ [name]: Math.min(Math.max(Math.round(value ?? 1), 1), 100) });
    if (name === "count") {
      this.count = value;
      return this.look({});
    }
    if (name === "goal") this.goal = value ?? 0;
    else this.meanings[Number(name.replace("colour", ""))] = value;
    this.draw();
  }

  /** Reads the cells anew, unless the corners would cross. */
  private look(change: Partial<Grid>): void {
    const grid = { ...this.grid, ...change };
    try {
      this.seen = ask("colours", { grid, count: this.count });
    } catch (error) {
      byId("picture-result").textContent = sentence(error);
      return;
    }
    this.grid = grid;
    this.corrections.clear();
    if (this.meanings.length !== this.seen.colours.length)
      this.meanings = this.seen.colours.map((_, colour) => colour);
    this.draw();
  }

  private puzzle(): Lights {
    const { rows, columns } = this.grid;
    const states = Math.max(1, ...this.meanings.map(Number)) + 1;
    const cells = this.seen.cells.map(
      (colour, cell) => this.corrections.get(cell) ?? this.meanings[colour] ?? null,
    );
    const goal = this.goal % states;
    const target = goal === 0 ? "off" : goal === 1 ? "on" : "own";
    return {
      ...CLASSIC,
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
    this.photo.draw(grid, seen.lines);
    this.board.draw(
      {
        ...puzzle,
        cells,
        canPress: cells.map(() => true),
        indents: [],
        goal: [],
        showsHoles: true,
      },
      {},
    );
    this.drawMeanings();
    this.drawGoals(puzzle.states);
    const colours = Object.fromEntries(
      meanings.map((state, colour) => [`colour${colour}`, state ?? ""]),
    );
    fill(this.dialog, { ...grid, ...colours, count: count ?? "", goal: this.goal % puzzle.states });
    byId("picture-result").textContent = grid.isFound
      ? "Drag the corners if they are off, and tap any light that is wrong."
      : "No grid was found. Drag the corners to the board’s, and give its size.";
  }

  private drawMeanings(): void {
    const { colours } = this.seen;
    const make = (colour: number): HTMLElement =>
      element(
        "label",
        { className: "check" },
        swatch(undefined),
        element("select", { name: `colour${colour}`, ariaLabel: `Colour ${colour + 1} is` }),
      );
    const option = (index: number): HTMLElement =>
      index === 0
        ? new Option("no light", "")
        : new Option(`state ${index - 1}`, String(index - 1));
    resize(byId("meanings"), colours.length, make).forEach((label, colour) => {
      label.firstChild?.replaceWith(swatch(colours[colour]));
      resize(label.lastChild as HTMLElement, Math.max(2, colours.length) + 1, option);
    });
  }

  private drawGoals(states: number): void {
    const make = (state: number): HTMLElement =>
      element(
        "label",
        {},
        swatch(undefined),
        element("input", { type: "radio", name: "goal", value: String(state) }),
        `All ${state}`,
      );
    resize(byId("goals"), states, make).forEach((label, state) =>
      label.firstChild?.replaceWith(swatch(this.seen.colours[this.meanings.indexOf(state)])),
    );
  }
}
