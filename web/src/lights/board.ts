/** Draws the lights and the buttons, and lets arrow keys move among the cells. */

import type { Lights } from "../core";
import { byId, counted, element, resize } from "../dom";

/** A wiring's lights are one list, which is folded into rows of this many. */
const LIST_COLUMNS = 8;
/** Boards wider than this drop their finer ornament. */
const DENSE_COLUMNS = 16;

export interface Marks {
  /** How often to press each button. */
  presses?: (number | null)[];
  /** A certificate's weight for each light. */
  weights?: (number | null)[];
  /** The button that a hint points at. */
  hint?: number;
}

export class Board {
  private readonly root = byId("board");
  private cells: HTMLElement[] = [];
  private columns = 0;
  private focused = 0;

  constructor(
    private readonly onCell: (cell: number) => void,
    private readonly onButton: (button: number) => void,
  ) {
    this.root.onkeydown = (event) => this.onKey(event);
  }

  draw(lights: Lights, marks: Marks): void {
    this.layOut(
      lights.cells.length,
      lights.isGrid ? lights.columns : Math.min(lights.columns, LIST_COLUMNS),
    );
    this.root.classList.toggle("numbered", lights.states > 2);
    this.cells.forEach((cell, index) => this.drawCell(cell, index, lights, marks));

    const makeButton = (index: number): HTMLElement =>
      element("button", { type: "button", onclick: () => this.onButton(index) });
    resize(byId("buttons"), lights.isGrid ? 0 : (lights.buttons?.length ?? 0), makeButton).forEach(
      (button, index) => {
        const presses = marks.presses?.[index];
        button.className = marks.hint === index ? "hinted" : "";
        button.replaceChildren(
          `Button ${index + 1}`,
          ...(presses ? [" ", element("strong", {}, `press ×${presses}`)] : []),
        );
      },
    );
  }

  private layOut(count: number, columns: number): void {
    if (count === this.cells.length && columns === this.columns) return;
    this.columns = columns;
    this.focused = 0;
    this.cells = Array.from({ length: count }, (_, index) => {
      const onclick = (): void => {
        this.focus(index);
        this.onCell(index);
      };
      return element("div", { role: "gridcell", tabIndex: index === 0 ? 0 : -1, onclick });
    });
    const rows = Math.ceil(count / columns);
    const row = (index: number): HTMLElement =>
      element("div", { role: "row" }, ...this.cells.slice(index * columns, (index + 1) * columns));
    this.root.replaceChildren(...Array.from({ length: rows }, (_, index) => row(index)));
    this.root.style.setProperty("--columns", String(columns));
    this.root.style.setProperty("--rows", String(rows));
    this.root.classList.toggle("dense", Math.max(rows, columns) > DENSE_COLUMNS);
  }

  private drawCell(
    cell: HTMLElement,
    index: number,
    { cells, states, isGrid }: Lights,
    marks: Marks,
  ): void {
    const state = cells[index] ?? null;
    const presses = (isGrid && marks.presses?.[index]) || 0;
    const weight = marks.weights?.[index] ?? 0;
    const isHinted = isGrid && marks.hint === index;
    const look = state === null ? "hole" : state > 0 ? "lit" : "dark";
    const isNumbered = states > 2 && state !== null;

    const label = [
      isGrid
        ? `Row ${Math.floor(index / this.columns) + 1}, column ${(index % this.columns) + 1}`
        : `Light ${index + 1}`,
      isNumbered ? `state ${state} of ${states}` : look,
      presses > 0 && `press ${counted(presses, "time", "times")}`,
      weight > 0 && (states > 2 ? `marked with weight ${weight}` : "marked"),
      isHinted && "hint",
    ]
      .filter(Boolean)
      .join(", ");
    // The label says all that is drawn, so an equal one means that nothing has changed.
    if (cell.ariaLabel === label) return;
    cell.ariaLabel = label;
    cell.className = [
      "cell",
      look,
      (presses || (isHinted && !isNumbered)) && "press",
      weight && "marked",
      isHinted && "hinted",
    ]
      .filter(Boolean)
      .join(" ");
    cell.style.setProperty("--level", String((state ?? 0) / (states - 1)));
    cell.dataset.count = `×${presses || weight}`;
    cell.replaceChildren(...(isNumbered ? [element("span", {}, String(state))] : []));
  }

  private focus(index: number): void {
    const [from, to] = [this.cells[this.focused], this.cells[index]];
    if (!from || !to) return;
    [from.tabIndex, to.tabIndex, this.focused] = [-1, 0, index];
    to.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const { focused, columns } = this;
    const column = focused % columns;
    const moves: Record<string, number> = {
      ArrowUp: -columns,
      ArrowDown: columns,
      ArrowLeft: column > 0 ? -1 : 0,
      ArrowRight: column < columns - 1 ? 1 : 0,
      Home: -column,
      End: columns - 1 - column,
    };
    const move = moves[event.key];
    if (move !== undefined) this.focus(focused + move);
    else if (event.key === " " || event.key === "Enter") this.onCell(focused);
    else return;
    event.preventDefault();
  }
}
