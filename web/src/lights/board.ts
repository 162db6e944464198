/** Draws the lights and the buttons, and lets arrow keys move among the cells. */

import type { Lights, Position } from "../core";
import { byId, element, resize } from "../dom";
import { counted, t } from "../language";

/** A wiring's lights are one list, which is folded into rows of this many. */
const LIST_COLUMNS = 6;
/** Boards wider than this drop their finer ornament. */
const DENSE_COLUMNS = 16;
/** So many cells of a finger's size fit the width of a phone. */
const FEW_COLUMNS = 6;

export interface Scene
  extends Pick<Lights, "layout" | "columns" | "states" | "lightNames">, Omit<Position, "isSolved"> {
  /** The state that each light must reach, if they differ. */
  goal: number[];
  showsHoles: boolean;
}

export interface Marks {
  /** How often to press each button. */
  presses?: number[];
  /** A certificate's weight for each light. */
  weights?: number[];
  /** A 1 for each light that may have been copied or read wrongly. */
  slips?: number[];
  /** The button that a hint points at. */
  hint?: number | null;
}

/** The buttons of a wiring. Without `press` they cannot be pressed. */
export function drawButtons(
  { layout, buttons, buttonNames }: Lights,
  { presses, hint }: Marks,
  press?: (button: number) => void,
): void {
  const make = (): HTMLButtonElement => element("button", { type: "button" });
  resize(byId("buttons"), layout === "wiring" ? buttons : 0, make).forEach((button, index) => {
    const count = presses?.[index];
    button.disabled = !press;
    button.onclick = () => press?.(index);
    button.className = hint === index ? "hinted" : "";
    button.replaceChildren(
      `${buttonNames?.[index] ?? t("Button {0}", index + 1)} `,
      element("strong", {}, count ? t("press ×{0}", count) : ""),
    );
  });
}

export class Board {
  private cells: HTMLElement[] = [];
  private columns = 0;
  private focused = 0;

  constructor(
    private readonly root: HTMLElement,
    private readonly onCell: (cell: number) => void,
  ) {
    root.onkeydown = (event) => this.onKey(event);
  }

  draw(scene: Scene, marks: Marks): void {
    const { layout, columns, states, cells, indents, showsHoles } = scene;
    const { classList, style, children } = this.root;
    this.layOut(cells.length, layout === "wiring" ? Math.min(columns, LIST_COLUMNS) : columns);
    classList.toggle("numbered", states > 2);
    classList.toggle("hex", indents.length > 0);
    classList.toggle("bare", !showsHoles);
    style.setProperty("--digits", String(String(states - 1).length));
    [...children].forEach((row, index) =>
      row.classList.toggle("indented", indents[index] === true),
    );
    this.cells.forEach((cell, index) => this.drawCell(cell, index, scene, marks));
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
    this.root.classList.toggle("many", Math.max(rows, columns) > FEW_COLUMNS);
    this.root.classList.toggle("dense", Math.max(rows, columns) > DENSE_COLUMNS);
  }

  private drawCell(
    cell: HTMLElement,
    index: number,
    { cells, states, layout, canPress, goal, lightNames }: Scene,
    marks: Marks,
  ): void {
    const state = cells[index] ?? null;
    const isGrid = layout !== "wiring";
    const isLocked = isGrid && state !== null && !canPress[index];
    const wanted = state === null ? undefined : goal[index];
    const presses = (isGrid && marks.presses?.[index]) || 0;
    const weight = marks.weights?.[index] ?? 0;
    const isDoubtful = Boolean(marks.slips?.[index]);
    const isHinted = isGrid && marks.hint === index;
    const look = state === null ? "hole" : state > 0 ? "lit" : "dark";
    const isNumbered = states > 2 && state !== null;

    const label = [
      isGrid
        ? t("Row {0}, column {1}", Math.floor(index / this.columns) + 1, (index % this.columns) + 1)
        : (lightNames?.[index] ?? t("Light {0}", index + 1)),
      isNumbered ? t("state {0} of {1}", state, states) : t(look),
      wanted !== undefined && t("target {0}", wanted),
      isLocked && t("locked"),
      presses > 0 && t("press {0}", counted(presses, "time", "{0} times")),
      weight > 0 && (states > 2 ? t("marked with weight {0}", weight) : t("marked")),
      isDoubtful && t("may be wrong"),
      isHinted && t("hint"),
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
    const parts = {
      state: isNumbered && String(state),
      goal: wanted !== undefined && `→${wanted}`,
      count: isNumbered && presses + weight > 0 && String(presses || weight),
      lock: isLocked && " ",
      doubt: isDoubtful && "?",
      name: lightNames?.[index],
    };
    // The style sheet draws these texts, as the label already says them in full.
    cell.replaceChildren(
      ...Object.entries(parts).flatMap(([className, text]) => {
        if (!text) return [];
        const part = element("span", { className });
        part.dataset.text = text;
        return part;
      }),
    );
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
