/** Draws the list of the user's items. */

import type { DisplayState, Lights, LightsState, Paste, Question } from "../core";
import { byId, element, notify, onClick, resize } from "../dom";
import { BLANK_DISPLAY, board, NEW_REMOTE } from "../initial";
import { counted, t, type Text } from "../language";
import { BLANK, CUBES, gameOf, GAME_NAMES } from "../lights/games";
import { visible } from "../lights/tables";
import type { Content } from "./content";
import type { Item, Store } from "./store";

const QUESTIONS: Record<Question, Text> = {
  diagnose: "Diagnosis",
  recover: "True reading",
  misread: "Misreadings",
};

/** A title, and a line that tells it from others of its kind. */
type Caption = [string, string];

function lightsCaption({ mode, puzzle, moves }: LightsState): Caption {
  const size =
    puzzle.layout === "wiring"
      ? counted(puzzle.columns, "light", "{0} lights")
      : `${puzzle.rows}×${puzzle.columns}`;
  const rules = `${size}, ${t(GAME_NAMES[gameOf(puzzle)])}`;
  if (mode === "play")
    return [`${t("Game")}, ${counted(moves.length, "move", "{0} moves")}`, rules];
  return [t(puzzle.layout === "wiring" ? "Wiring" : "Board"), rules];
}

function displayCaption({ mode, reading, frames, tests }: DisplayState): Caption {
  const details = {
    diagnose: tests.map(({ sent, seen }) => `${sent} → ${seen}`).join(", "),
    recover: counted(frames[0]?.length ?? 0, "digit", "{0} digits"),
    misread: reading,
  };
  return [t(QUESTIONS[mode]), details[mode]];
}

function captionOf({ kind, data }: Content): Caption {
  if (kind === "lights") return lightsCaption(data);
  if (kind === "display") return displayCaption(data);
  if (kind === "remote") return [t("Remote"), `${data.from} → ${data.target}`];
  return [t("Pasted text"), data.text.trim().slice(0, 60)];
}

/** The canvas has a pixel for each cell. */
function drawThumbnail(canvas: HTMLCanvasElement, puzzle: Lights | undefined): void {
  [canvas.width, canvas.height] = [puzzle?.columns ?? 1, puzzle?.rows ?? 1];
  const context = canvas.getContext("2d");
  if (!context || !puzzle) return;
  visible(puzzle).cells.forEach((cells, row) =>
    cells.forEach((state, column) => {
      context.fillStyle = state ? "#ffc247" : "#2b3352";
      if (state !== null) context.fillRect(column, row, 1, 1);
    }),
  );
}

function makeRow(): HTMLElement {
  const words = element("span", {}, element("strong"), " ", element("span"));
  return element(
    "li",
    {},
    element(
      "button",
      { type: "button", className: "item" },
      element("canvas", { ariaHidden: "true" }),
      words,
    ),
    element("button", { type: "button", className: "remove" }, "×"),
  );
}

/** Returns the function that draws it. */
export function itemList(store: Store, openPaste: (paste: Paste) => void): () => void {
  const pictured = new WeakMap<HTMLElement, Lights | undefined>();
  const open = (item: Item): void => {
    if (item.isDeleted) store.setDeleted(item.id, false);
    if (item.kind === "paste") return openPaste(item.data);
    store.show(item);
    scrollTo(0, 0);
  };
  const remove = (item: Item): void => {
    store.setDeleted(item.id, true);
    notify(t("Deleted."), { label: t("Undo"), run: () => store.undo() });
  };
  const drawRows = (list: HTMLElement, items: Item[]): void =>
    resize(list, items.length, makeRow).forEach((row, index) => {
      const item = items[index] as Item;
      const [opener, remover] = [...row.children] as [HTMLElement, HTMLElement];
      const [[title, detail], puzzle] = [
        captionOf(item),
        item.kind === "lights" ? item.data.puzzle : undefined,
      ];
      row.dataset.id = item.id;
      row.classList.toggle("pictured", puzzle !== undefined);
      row.querySelector("strong")?.replaceChildren(title);
      row.querySelector("span span")?.replaceChildren(detail);
      opener.ariaCurrent = item.id === store.shown.id ? "true" : null;
      opener.onclick = () => open(item);
      remover.ariaLabel = t("Delete {0}", `${title} ${detail}`);
      remover.hidden = item.isDeleted;
      remover.onclick = () => remove(item);
      if (pictured.get(row) !== puzzle)
        drawThumbnail(opener.firstChild as HTMLCanvasElement, puzzle);
      pictured.set(row, puzzle);
    });

  const blanks: Record<string, Content> = {
    "new-board": board(BLANK),
    "new-wiring": board(CUBES),
    "new-display": { kind: "display", data: { ...BLANK_DISPLAY, mode: "diagnose" } },
    "new-remote": { kind: "remote", data: NEW_REMOTE },
  };
  for (const [id, content] of Object.entries(blanks))
    onClick(id, () => {
      store.add(content);
      scrollTo(0, 0);
    });
  onClick(
    "erase-deleted",
    () => confirm(t("Erase the deleted puzzles for good?")) && store.eraseDeleted(),
  );
  onClick("to-items", () => byId("items").focus());

  return () => {
    const newestFirst = store.items.reverse();
    const [kept, deleted] = [false, true].map((is) =>
      newestFirst.filter((item) => item.isDeleted === is),
    ) as [Item[], Item[]];
    drawRows(byId("kept"), kept);
    drawRows(byId("deleted"), deleted);
    byId("bin").hidden = deleted.length === 0;
    byId("to-items").textContent = t("List ({0})", kept.length);
    if (store.unreadable > 0) byId("unreadable").hidden = false;
  };
}
