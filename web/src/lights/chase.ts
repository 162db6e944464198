/** The dialog with the table for chasing the lights by hand. */

import type { Chase, Lights } from "../core";
import { byId, element } from "../dom";
import { t } from "../language";

/** A row of cells, in which each column is marked as often as it is listed. */
function strip(columns: number, marked: number[], look: "lit" | "press"): HTMLElement {
  const cell = (_: unknown, index: number): HTMLElement => {
    const count = marked.filter((column) => column === index + 1).length;
    return element("span", { className: count > 0 ? look : "" }, count > 1 ? String(count) : "");
  };
  const cells = element(
    "span",
    { className: "strip", ariaHidden: "true" },
    ...Array.from({ length: columns }, cell),
  );
  return element("td", {}, cells, marked.join(", "));
}

export function showChase(table: Chase, { columns, states }: Lights): void {
  const row = ([bottom, top]: Chase[number]): HTMLElement =>
    element("tr", {}, strip(columns, [bottom], "lit"), strip(columns, top, "press"));
  byId("chase-rows").replaceChildren(...table.map(row));
  byId("chase-table").hidden = table.length === 0;
  byId("chase-then").textContent =
    table.length === 0
      ? t("That is all: if any light stays on, the board is impossible.")
      : states > 2
        ? t(
            "Then, for each state that one of these bottom cells is above dark, press its top cells once, and chase again. If any light stays on, the board is impossible.",
          )
        : t(
            "Then, for each of these bottom cells that is lit, press its top cells, and chase again. If any light stays on, the board is impossible.",
          );
  byId<HTMLDialogElement>("chase").showModal();
}
